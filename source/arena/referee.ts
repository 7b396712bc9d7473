import { strategyOf } from '../agents/create-player.js';
import type { Player } from '../agents/player.js';
import { playerAgent } from '../agents/player-agent.js';
import { startGame } from '../engine/game.js';
import { placesIn } from '../engine/places.js';
import { type GameRecord, ownOddsOf, recordOf } from '../engine/record.js';
import { InputError, unwrap } from '../engine/result.js';
import { type Rules, ruleSets } from '../engine/rules.js';
import { type Agent, Disqualification, type Ending } from '../match/agent.js';
import { endingOf, endMatch, placeFleets, runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';

export type Verdict = {
	/** The seat that won: 0 or 1. */
	readonly winner: number;
	/** Why the loser was disqualified, or null if it was beaten. */
	readonly reason: string | null;
	/** It has no fleets if the game ended before both were placed. */
	readonly record: GameRecord;
};

/** Referees one classic game. Seat 0 shoots first. `timeout` is the seconds that one call may take: 5 unless set. */
export async function playGame(
	seats: readonly { readonly name: string; readonly player: Player }[],
	{ timeout }: { readonly timeout?: number } = {},
): Promise<Verdict> {
	if (seats.length !== 2) throw new InputError(`A game needs two seats, not ${seats.length}.`);
	const agents = seats.map(({ player }): Agent => {
		const strategy = strategyOf(player);
		// A strategy budgets work and not time, so it is never timed: a busy machine must not change a seeded result.
		return { ...playerAgent(player, strategy ? Infinity : timeout), hasOwnOdds: strategy?.hasOwnOdds };
	});
	const names = seats.map(({ name }) => String(name));
	const { winner, reason, record } = await referee(ruleSets.classic, agents, names);
	return { winner: winner as number, reason, record };
}

/** `ranks` has each seat's place. Lower is better, and equal is a draw. */
export type PlayedGame = Ending & { readonly ranks: readonly number[]; readonly record: GameRecord };

/** Referees one game by any rules, between any agents. */
export async function referee(rules: Rules, agents: readonly Agent[], names: readonly string[]): Promise<PlayedGame> {
	const labels = { names, ...ownOddsOf(agents) };
	let model: BattleshipModel | undefined;
	let played: PlayedGame;
	try {
		model = BattleshipModel.of(unwrap(startGame(rules, await placeFleets(rules, agents, names))));
		await runMatch(model, agents);
		const view = model.viewOf(0);
		const { winner, reason } = endingOf(view);
		// Working out places takes long enough to slow the quickest games, and two seats need none.
		const ranks =
			rules.seats > 2
				? placesIn(view).map((place) => place?.rank ?? 1)
				: agents.map((_, seat) => (seat === winner ? 1 : 2));
		played = { winner, reason, ranks, record: { ...recordOf(model.game), ...labels } };
	} catch (error) {
		if (!(error instanceof Disqualification)) throw error;
		// The violation came while placing, or on hearing the winning shot. The resignation then replaces that shot.
		const record: GameRecord = model
			? recordOf(model.game)
			: { version: 1, rules, fleets: [], humans: [], actions: [] };
		played = {
			...error.endingAmong(rules.seats),
			ranks: agents.map((_, seat) => (seat === error.seat ? 2 : 1)),
			record: { ...record, actions: [...record.actions.slice(0, -1), error.resignation], ...labels },
		};
	}
	await endMatch(agents, played, model);
	return played;
}

/** Why the seat was disqualified, or null if it was not. */
export function violationBy({ record, winner, reason }: PlayedGame, seat: number): string | null {
	if (record.rules.seats === 2) return seat === winner ? null : reason;
	for (const action of record.actions)
		if (action.type === 'resign' && action.seat === seat) return action.reason ?? null;
	return null;
}
