import type { Action } from './action.js';
import { type Hider, personUnder } from './fleet.js';
import { type Game, type Opening, startGame } from './game.js';
import { formatVersionFor } from './house-rules.js';
import { entriesOf } from './log.js';
import { type Result, refuse } from './result.js';
import { applyAction } from './turns.js';

/** All that is needed to play a game over again. It survives `JSON.stringify`. */
export type GameRecord = Opening & {
	readonly version: 1;
	readonly actions: readonly Action[];
	/** Who sat at each seat. */
	readonly names?: readonly string[];
	/** What the rules are called. It is only a title. */
	readonly ruleSet?: string;
	/** A hint or the odds were shown. */
	readonly assisted?: boolean;
	/** The seats that admiral played. It fires by odds of its own. */
	readonly ownOdds?: readonly number[];
	/** Who or what laid out each seat's fleet. */
	readonly hiders?: readonly Hider[];
};

export function recordOf(game: Game): GameRecord {
	return { version: 1, ...game.opening, actions: entriesOf(game.actions) };
}

/** Plays a record through the engine. A refusal says which action was at fault. */
export function replay(record: GameRecord): Result<Game> {
	return replayWatched(record, () => {});
}

/** Replays a record, and shows `watch` the game before each action. */
export function replayWatched(record: GameRecord, watch: (game: Game, step: number) => void): Result<Game> {
	if (record.version !== 1 && record.version !== formatVersionFor(record.rules ?? {}))
		return refuse('bad-text', `This release cannot read a record of version ${record.version}.`);
	const [first] = record.actions;
	if (record.fleets.length === 0 && first?.type === 'resign')
		return refuse('bad-fleet', `The game ended before the fleets were placed. ${first.reason ?? ''}`);
	let result = startGame(record.rules, record.fleets, record.humans);
	for (const [step, action] of record.actions.entries()) {
		if (!result.ok) return result;
		watch(result.value, step);
		result = applyAction(result.value, action);
		if (!result.ok) return refuse(result.code, `Action ${step + 1} is illegal. ${result.message}`);
	}
	return result;
}

/** The part of a record that says which of these seats have odds of their own. It is empty if none has. */
export function ownOddsOf(seats: readonly { readonly hasOwnOdds?: boolean }[]): Pick<GameRecord, 'ownOdds'> {
	const ownOdds = seats.flatMap(({ hasOwnOdds }, seat) => (hasOwnOdds ? [seat] : []));
	return ownOdds.length > 0 ? { ownOdds } : {};
}

/** Where a record doesn't say, a person is taken to have placed the fleet, and any bot but admiral to have drawn one. */
export function hidersIn(record: GameRecord): Hider[] {
	const { rules, fleets, humans, ownOdds, hiders } = record;
	// Only a game across machines has an audit, and its `humans` leave out the other person.
	const isPerson = (seat: number): boolean => humans.includes(seat) || 'audit' in record;
	return fleets.map((_, seat) => {
		const ofBot = ownOdds?.includes(seat) ? 'balanced' : 'random';
		return hiders?.[seat] ?? (isPerson(seat) ? personUnder(rules) : ofBot);
	});
}

export function namesIn({ fleets, names }: GameRecord): string[] {
	return fleets.map((_, seat) => names?.[seat] || `Player ${seat + 1}`);
}
