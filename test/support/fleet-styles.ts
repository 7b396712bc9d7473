// Ways in which a person might hide, for admiral to be tried against. They share no code with the styles that it expects.
import { isOnEdge } from '../../source/engine/cell.js';
import { obstacleTo } from '../../source/engine/fleet.js';
import { randomFleet, randomShip } from '../../source/engine/random-fleet.js';
import { cellsOf, overlaps } from '../../source/engine/ship.js';

/** Draws each ship until `suits` takes it, and starts again if it clashes. */
function fleetWhere(rules, random, suits) {
	for (;;) {
		const fleet = [];
		for (const length of rules.ships) {
			let ship = randomShip(rules.size, length, random);
			while (!suits(ship, fleet)) ship = randomShip(rules.size, length, random);
			if (obstacleTo(rules, fleet, fleet.length, ship) >= 0) break;
			fleet.push(ship);
		}
		if (fleet.length === rules.ships.length) return fleet;
	}
}

const apart = (rules) => ({ ...rules, noTouch: true });
const edgeCells = ({ size }, ship) => cellsOf(ship).filter((cell) => isOnEdge(size, cell)).length;
const onRim = (rules, random) => fleetWhere(rules, random, (ship) => edgeCells(rules, ship) === ship.length);

function inCorner({ size }, ship) {
	return cellsOf(ship).some(({ row, column }) => row % (size - 1) === 0 && column % (size - 1) === 0);
}

export const fleetStyles = {
	uniform: randomFleet,
	'never touching': (rules, random) => randomFleet(apart(rules), random),
	rim: onRim,
	'rim, not touching': (rules, random) => onRim(apart(rules), random),
	'reaching the edge': (rules, random) => fleetWhere(apart(rules), random, (ship) => edgeCells(rules, ship) > 0),
	'off the edge': (rules, random) => fleetWhere(rules, random, (ship) => edgeCells(rules, ship) === 0),
	clustered(rules, random) {
		const [top, left] = [random.below(rules.size - 5), random.below(rules.size - 5)];
		const isInside = ({ row, column }) => row >= top && row < top + 6 && column >= left && column < left + 6;
		return fleetWhere(rules, random, (ship) => cellsOf(ship).every(isInside));
	},
	'all touching': (rules, random) =>
		fleetWhere(
			rules,
			random,
			(ship, fleet) =>
				fleet.length === 0 || (fleet.some((it) => overlaps(ship, it, 1)) && !fleet.some((it) => overlaps(ship, it))),
		),
	'short ships in corners': (rules, random) =>
		fleetWhere(rules, random, (ship) => ship.length > 3 || inCorner(rules, ship)),
	'shortest ship on the rim': (rules, random) =>
		fleetWhere(rules, random, (ship) => ship.length > 2 || edgeCells(rules, ship) === ship.length),
};
