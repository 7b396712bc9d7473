import { strategyOf } from '../agents/create-player.js';
import type { Player } from '../agents/player.js';
import { playerAgent } from '../agents/player-agent.js';
import { startGame } from '../engine/game.js';
import { type GameRecord, ownOddsOf, recordOf } from '../engine/record.js';
import { InputError, unwrap } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { type Agent, Disqualification } from '../match/agent.js';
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
	return referee(agents, names);
}

/** The same for any two agents. */
export async function referee(agents: readonly Agent[], names: readonly string[]): Promise<Verdict> {
	const { classic } = ruleSets;
	const labels = { names, ...ownOddsOf(agents) };
	let model: BattleshipModel | undefined;
	let verdict: Verdict;
	try {
		model = BattleshipModel.of(unwrap(startGame(classic, await placeFleets(classic, agents, names))));
		await runMatch(model, agents);
		const { winner, reason } = endingOf(model.viewOf(0));
		verdict = { winner: winner as number, reason, record: { ...recordOf(model.game), ...labels } };
	} catch (error) {
		if (!(error instanceof Disqualification)) throw error;
		// An offence while placing, or on hearing the winning shot, which it then takes the place of.
		const played: GameRecord = model
			? recordOf(model.game)
			: { version: 1, rules: classic, fleets: [], humans: [], actions: [] };
		const actions = [...played.actions.slice(0, -1), error.resignation];
		verdict = { winner: 1 - error.seat, reason: error.message, record: { ...played, actions, ...labels } };
	}
	await endMatch(agents, verdict, model);
	return verdict;
}
