import { pickWeighted, type Random } from '../../engine/random.js';
import { randomFleet } from '../../engine/random-fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, turned } from '../../engine/ship.js';
import { balancedWeights } from '../../solver/hiders.js';
import { addFootprint, isClear, placementIndex, placementTable, pointCount } from '../../solver/placements.js';
import type { Habits } from './habits.js';
import { leaningFrom } from './leaning.js';

/** How many times each ship is drawn again, given the others. */
const rounds = 10;

/** Draws a fleet from the balanced mix, or sometimes one that leans away from this opponent's past searches. */
export function hide(rules: Rules, random: Random, habits?: Habits): Fleet {
	const leaning = habits && leaningFrom(rules, habits.searches, random);
	const leans = leaning !== undefined && random.fraction() < leaning.chance;
	const weights = rules.ships.map((length) => (leans ? leaning.weightsFor(length) : balancedWeights(rules, length)));
	return drawFleet(rules, weights, random);
}

/** A fleet is as likely as the product of its ships' weights. Gibbs sampling keeps it legal on any board, however full. */
function drawFleet(rules: Rules, weights: readonly Float64Array[], random: Random): Fleet {
	const { size, ships, noTouch } = rules;
	const tables = ships.map((length) => placementTable(size, length, noTouch));
	const fleet = randomFleet(rules, random).map((ship) => placementIndex(size, ship));
	const taken = new Float64Array(pointCount(size));
	for (const [ship, table] of tables.entries()) addFootprint(table, fleet[ship], taken, 1);
	// With sharp weights the first ship to take a place keeps it, so the shortest ships choose first.
	const shortestFirst = [...tables.entries()].sort(([, one], [, other]) => one.length - other.length);
	for (let round = 0; round < rounds; round++) {
		for (const [ship, table] of shortestFirst) {
			addFootprint(table, fleet[ship], taken, -1);
			const open = weights[ship].map((weight, placement) => (isClear(table, placement, taken) ? weight : 0));
			fleet[ship] = pickWeighted(random, open);
			addFootprint(table, fleet[ship], taken, 1);
		}
	}
	return fleet.map((placement, ship) => {
		const hull = tables[ship].ships[placement];
		// The table lists a ship of one cell once, but its direction decides which way it can move.
		return hull.length === 1 && random.below(2) === 0 ? turned(hull) : { ...hull };
	});
}
