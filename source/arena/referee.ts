import { startGame } from '../engine/game.js';
import { placesIn } from '../engine/places.js';
import { type GameRecord, ownOddsOf, recordOf } from '../engine/record.js';
import { unwrap } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { type Agent, Disqualification, type Ending } from '../match/agent.js';
import { endingOf, endMatch, placeFleets, runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';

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
