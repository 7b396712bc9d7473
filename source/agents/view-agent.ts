import * as v from 'valibot';
import type { Action } from '../engine/action.js';
import { checkFleet } from '../engine/fleet.js';
import { legalMoves, refusalOf, shootableCells, shotsDue } from '../engine/legality.js';
import { entriesOf } from '../engine/log.js';
import type { Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { limits, roundLimitOf } from '../engine/rules.js';
import * as schemas from '../engine/schemas.js';
import { printable } from '../engine/text.js';
import { disqualificationOf, scansLeft, targetsOf, type View } from '../engine/view.js';
import type { Agent, Disqualification, Ending } from '../match/agent.js';
import { callerOf } from './caller.js';
import { disqualificationFor, shown, Violation } from './player.js';
import type { BotView, ViewPlayer } from './view-player.js';

const fleetSchema = schemas.listOf(schemas.ship, limits.ships);

type Send = (call: keyof ViewPlayer, ...params: unknown[]) => Promise<unknown>;

/** Seats a `ViewPlayer` that runs in this process, for one game. */
export function localViewAgent(
	player: ViewPlayer,
	timeout: number,
	seat: number,
	names: readonly string[],
	random: Random,
): Agent {
	const call = callerOf(player, timeout, (_, what) => new Violation(what));
	// The player gets copies, as it would over the wire, so it can't change the game.
	const send: Send = async (name, ...params) => call(name, ...JSON.parse(JSON.stringify(params)));
	return {
		...viewAgent(send, seat, names, random),
		async begin() {
			await send('newGame', names.toSpliced(seat, 1).join(', ')).catch((error: Error) =>
				Promise.reject(disqualificationFor(seat, names[seat], 'newGame', error.message)),
			);
		},
	};
}

/** Seats a `ViewPlayer` that `send` reaches, and holds it to its contract. It has heard `newGame` already. */
export function viewAgent(send: Send, seat: number, names: readonly string[], random: Random): Agent {
	const violation = (call: string, what: string): Disqualification =>
		disqualificationFor(seat, names[seat], call, what);

	function ask(call: keyof ViewPlayer, param: unknown): Promise<unknown> {
		return send(call, param).catch((error: Error) => Promise.reject(violation(call, error.message)));
	}

	function read<Value>(call: string, what: string, schema: v.GenericSchema<unknown, Value>, answer: unknown): Value {
		const result = v.safeParse(schema, answer, { abortEarly: true });
		if (result.success) return result.output;
		const [issue] = result.issues;
		const fault = issue.path ? `${what} in which ${schemas.describeIssue(issue)}` : `${shown(answer)}, not ${what}`;
		throw violation(call, `returned ${fault}.`);
	}

	return {
		async place(rules) {
			const answer = await ask('place', rules);
			if (answer === null || answer === undefined) return randomFleet(rules, random);
			const fleet = read('place', 'a list of ships', fleetSchema, answer);
			const refusal = checkFleet(rules, fleet);
			if (refusal) throw violation('place', `returned an illegal fleet. ${refusal.message}`);
			return fleet;
		},
		async act(view): Promise<Action> {
			const most = roundLimitOf(view.rules);
			if (view.round > most) throw violation('act', `has not ended the game in ${most} rounds.`);
			const action = read('act', 'an action', schemas.action, await ask('act', botViewOf(view, names)));
			const refusal = refusalOf(view, action);
			if (refusal) throw violation('act', `returned ${printable(JSON.stringify(action), 100)}. ${refusal.message}`);
			// Only the referee gives a reason, since that marks a disqualification.
			return action.type === 'resign' ? { type: 'resign', seat } : action;
		},
		async end(ending, view) {
			const { result, reason } = resultFor(seat, ending, view);
			// The game is already decided, so a failure here changes nothing.
			await send('gameOver', result, reason, view ? botViewOf(view, names) : null).catch(() => {});
		},
	};
}

/** A view as a bot for any rules gets it. The seats are called `Player 1` and so on, unless `names` are given. */
export function botViewOf(
	view: View,
	names: readonly string[] = view.sides.map((_, seat) => `Player ${seat + 1}`),
): BotView {
	const targets = (view.outcome ? [] : targetsOf(view)).map((seat) => ({
		seat,
		shots: shotsDue(view, seat),
		cells: shootableCells(view, seat),
	}));
	const legal = { targets, moves: legalMoves(view), scans: view.outcome ? 0 : scansLeft(view) };
	return { ...view, log: entriesOf(view.log), names, legal };
}

/** With more than two seats, the game goes on after a disqualification, and the ending may be about another seat. */
function resultFor(
	seat: number,
	{ winner, reason, offender = seat }: Ending,
	view?: View,
): { result: string; reason: string | null } {
	if (winner === seat || offender !== seat) return { result: 'victory', reason };
	if (!view || view.rules.seats === 2) {
		if (reason !== null) return { result: 'disqualified', reason };
		return { result: winner === null ? 'draw' : 'defeat', reason };
	}
	const own = disqualificationOf(view, seat);
	if (own !== null) return { result: 'disqualified', reason: own };
	return { result: winner === null && view.contenders.includes(seat) ? 'draw' : 'defeat', reason: null };
}
