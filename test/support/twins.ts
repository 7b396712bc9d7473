import { checkFleet } from '../../source/engine/fleet.js';
import { entriesOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { randomShip } from '../../source/engine/random-fleet.js';
import { recordOf, replay } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { markAt } from '../../source/engine/view.js';
import { playOut, randomGame } from './games.js';

/** Gives the same game, except that one of seat 1's ships began somewhere else that nobody has looked at. */
function twinOf(game, random) {
	const record = recordOf(game);
	const isUnseen = (ship) => cellsOf(ship).every((cell) => game.seats.every((seat) => !markAt(seat, 1, cell)));
	const hasMoved = (ship) => entriesOf(game.seats[1].log).some((seen) => seen.type === 'move' && seen.ship === ship);
	for (let tries = 0; tries < 500; tries++) {
		const index = random.below(record.rules.ships.length);
		const ship = randomShip(record.rules.size, record.rules.ships[index], random);
		const fleet = record.fleets[1].with(index, ship);
		if (checkFleet(record.rules, fleet) || hasMoved(index) || !isUnseen(ship) || !isUnseen(record.fleets[1][index]))
			continue;
		const twin = replay({ ...record, fleets: record.fleets.with(1, fleet) });
		if (
			twin.ok &&
			String(cellsOf(ship).map(Object.values)) !== String(cellsOf(record.fleets[1][index]).map(Object.values))
		)
			return twin.value;
	}
	return null;
}

/** Gives pairs of open games that seat 0, whose turn it is, cannot tell apart. */
export function twinsIn(name) {
	return Array.from({ length: 12 }, (_, seed) => {
		const states = playOut(randomGame(ruleSets[name], seed), ['hunter', 'random'], seed, 4 + seed);
		const game = states.findLast(({ progress }) => progress.turn === 0 && !progress.outcome);
		return [game, twinOf(game, createRandom(seed))];
	}).filter(([, twin]) => twin);
}
