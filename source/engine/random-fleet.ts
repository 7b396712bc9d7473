import { checkRules, checkRuleValues } from './check-rules.js';
import { obstacleTo } from './fleet.js';
import { findLayout } from './packing.js';
import type { Random } from './random.js';
import { InputError, unwrap } from './result.js';
import type { Rules } from './rules.js';
import { type Fleet, reflectionsOf, type Ship } from './ship.js';

type WholeNumbers = Pick<Random, 'below'>;

/** A legal russian fleet takes 4,000 tries on average. */
const wholeFleetTries = 60_000;
const completionTries = 200;
const stepsPerShip = 400;

/** Every legal fleet is equally likely, unless the board is so full that rejection sampling keeps failing. */
export function randomFleet(rules: Rules, random: WholeNumbers): Fleet {
	const fault = checkRuleValues(rules);
	if (fault) throw new InputError(fault);
	for (let tries = 0; tries < wholeFleetTries; tries++) {
		const fleet = drawFleet(rules, random);
		if (fleet) return fleet;
	}
	const layout = findLayout(unwrap(checkRules(rules))) as Fleet;
	return perturbed(rules, mirrored(rules.size, layout, random), random);
}

/** Adds the missing ships at random, or gives null if no room was found for them. */
export function completedFleet(rules: Rules, placed: Fleet, random: WholeNumbers): Fleet | null {
	for (let tries = 0; tries < completionTries; tries++) {
		const fleet = [...placed];
		for (let draws = 0; draws < 10 * rules.size ** 2; draws++) {
			const ship = randomShip(rules.size, rules.ships[fleet.length], random);
			if (obstacleTo(rules, fleet, fleet.length, ship) < 0 && fleet.push(ship) === rules.ships.length) return fleet;
		}
	}
	return null;
}

export function randomShip(size: number, length: number, random: WholeNumbers): Ship {
	const along = random.below(size - length + 1);
	const across = random.below(size);
	return random.below(2) === 0
		? { row: across, column: along, direction: 'horizontal', length }
		: { row: along, column: across, direction: 'vertical', length };
}

/** A clash discards the whole fleet: retrying only the last ship would favour some layouts. */
function drawFleet(rules: Rules, random: WholeNumbers): Fleet | null {
	const fleet: Ship[] = [];
	for (const length of rules.ships) {
		const ship = randomShip(rules.size, length, random);
		if (obstacleTo(rules, fleet, fleet.length, ship) >= 0) return null;
		fleet.push(ship);
	}
	return fleet;
}

/** One of the fleet's eight turns and reflections. */
export function mirrored(size: number, fleet: Fleet, random: WholeNumbers): Fleet {
	return reflectionsOf(size).reduce((ships, reflect) => (random.below(2) === 0 ? ships : ships.map(reflect)), fleet);
}

function perturbed(rules: Rules, start: Fleet, random: WholeNumbers): Fleet {
	const fleet = [...start];
	for (let step = 0; step < stepsPerShip * fleet.length; step++) {
		const index = random.below(fleet.length);
		const ship = randomShip(rules.size, rules.ships[index], random);
		if (obstacleTo(rules, fleet, index, ship) < 0) fleet[index] = ship;
	}
	return fleet;
}
