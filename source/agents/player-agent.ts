import type { Shoot } from '../engine/action.js';
import { checkPlacement } from '../engine/fleet.js';
import { isShootable } from '../engine/legality.js';
import { classicShipNames } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import type { Direction, Fleet, Ship } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import type { Agent, Disqualification } from '../match/agent.js';
import { callerOf } from './caller.js';
import {
	type Call,
	cellNamed,
	coordinatesOf,
	defaultTimeout,
	disqualificationFor,
	type GameResult,
	type Player,
	placementCalls,
	shown,
} from './player.js';

/**
 * Seats a `Player` and holds it to its contract: each method makes the calls, checks the answers, and throws a
 * `Disqualification` for a violation. `timeout` is the seconds that one call may take.
 */
export function playerAgent(player: Player, timeout: number = defaultTimeout): Agent {
	let seat = 0;
	let name = '';

	const disqualification = (call: string, what: string): Disqualification =>
		disqualificationFor(seat, name, call, what);
	const ask = callerOf(player, timeout, disqualification);

	function readPlacement(rules: Rules, call: Call, answer: unknown, fleet: Fleet): Ship {
		const parts = typeof answer === 'string' ? /^(\w+) (horizontal|vertical)$/i.exec(answer) : null;
		const cell = cellNamed(parts?.[1].toUpperCase());
		if (!parts || !cell)
			throw disqualification(call, `returned ${shown(answer)}, not a placement such as "F5 vertical".`);
		const direction = parts[2].toLowerCase() as Direction;
		const ship = { row: cell.row, column: cell.column, direction, length: rules.ships[fleet.length] };
		const refusal = checkPlacement(rules, fleet, fleet.length, ship);
		if (refusal) throw disqualification(call, `returned ${shown(answer)}. ${refusal.message}`);
		return ship;
	}

	function readTarget(answer: unknown, view: View): Shoot {
		const cell = cellNamed(answer);
		if (!cell) throw disqualification('nextTarget', `returned ${shown(answer)}, not a cell from "A1" to "J10".`);
		if (isShootable(view, 1 - seat, cell)) return { type: 'shoot', target: 1 - seat, cell };
		throw disqualification('nextTarget', `repeated ${shown(answer)}, which it had already shot.`);
	}

	return {
		async begin(ownSeat, names) {
			[seat, name] = [ownSeat, names[ownSeat]];
			await ask('newGame', names.toSpliced(seat, 1).join(', '));
		},
		async place(rules) {
			const fleet: Ship[] = [];
			for (const call of placementCalls) fleet.push(readPlacement(rules, call, await ask(call), fleet));
			return fleet;
		},
		act(view) {
			const answer = ask('nextTarget');
			return answer instanceof Promise ? answer.then((late) => readTarget(late, view)) : readTarget(answer, view);
		},
		observe(seen) {
			if (seen.type !== 'shot') return undefined;
			if (seen.by !== seat) return ask('enemyTargeting', coordinatesOf(seen.cell));
			const sunk = seen.ship === null ? null : classicShipNames[seen.ship];
			return ask('targetResult', coordinatesOf(seen.cell), seen.answer !== 'miss', sunk);
		},
		async end({ winner, reason }) {
			const result: GameResult = winner === seat ? 'victory' : reason === null ? 'defeat' : 'disqualified';
			try {
				await ask('gameOver', result, reason);
			} catch {
				// The game is already decided, so a failure here changes nothing.
			}
		},
	};
}
