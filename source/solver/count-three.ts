import { limits } from '../engine/rules.js';
import { pointCount } from './placements.js';
import type { UnplacedShip } from './problem.js';

/** A ship, and those of its placements that are still clear. */
export type Candidates = { readonly ship: UnplacedShip; readonly placements: readonly number[] };

const mostPoints = pointCount(limits.size);
const scratch = (length: number): Float64Array[] => [0, 1, 2].map(() => new Float64Array(length));
/** For each ship: the footprints of its own placements. */
const footprints = scratch(mostPoints);
/** For each ship: the other two's placements, each weighted by how many of the third's it clashes with. */
const pairConflicts = scratch(mostPoints);
/** For each ship and placement: the pairs of placements that it leaves to the other two, conflicting or not. */
const pairsLeft = scratch(2 * limits.size ** 2);
/** For each ship: the weight of all its placements. A ship that is missing has one, which clashes with nothing. */
const totals = new Float64Array(3);

/**
 * Counts the layouts of up to three ships without listing them, by inclusion and exclusion, and adds `scale` times
 * each placement's count to its tally. It relies on three rectangles that meet in pairs all meeting in one place.
 */
export function countThree(size: number, ships: readonly Candidates[], scale: number): number {
	if (ships.length < 2) return ships.length === 0 ? 1 : countOne(ships[0], scale);
	for (let own = 0; own < 3; own++) {
		footprints[own].fill(0, 0, pointCount(size));
		pairConflicts[own].fill(0, 0, pointCount(size));
		totals[own] = own < ships.length ? addFootprints(ships[own], footprints[own]) : 1;
	}
	const conflictingPairs = [0, 0, 0];
	for (let own = 0; own < ships.length; own++) conflictingPairs[(own + 2) % 3] = countConflicts(ships[own], own);
	let total = 0;
	for (let own = 0; own < ships.length; own++) total = tallyAll(ships[own], own, conflictingPairs[own], scale);
	return total;
}

function countOne({ ship: { weights, tally }, placements }: Candidates, scale: number): number {
	let total = 0;
	for (const placement of placements) {
		total += weights[placement];
		tally[placement] += weights[placement] * scale;
	}
	return total;
}

// The three passes below spell out `addFootprint` and `conflictWeight`, because nearly all of an exact count is spent in them.

function addFootprints({ ship: { table, weights }, placements }: Candidates, grid: Float64Array): number {
	const { span, points } = table;
	let freeWeight = 0;
	for (let place = 0; place < placements.length; place++) {
		const placement = placements[place];
		const weight = weights[placement];
		for (let at = placement * span, end = at + span; at < end; at++) grid[points[at]] += weight;
		freeWeight += weight;
	}
	return freeWeight;
}

/** Gives the weight of the pairs in which this ship clashes with the next. */
function countConflicts({ ship: { table, weights }, placements }: Candidates, own: number): number {
	const { span, points } = table;
	const next = footprints[(own + 1) % 3];
	const last = footprints[(own + 2) % 3];
	const nextConflicts = pairConflicts[(own + 1) % 3];
	const lastConflicts = pairConflicts[(own + 2) % 3];
	const nextTotal = totals[(own + 1) % 3];
	const lastTotal = totals[(own + 2) % 3];
	const left = pairsLeft[own];
	let pairs = 0;
	for (let place = 0; place < placements.length; place++) {
		const placement = placements[place];
		const end = (placement + 1) * span;
		let withNext = 0;
		let withLast = 0;
		for (let at = end - span; at < end; at++) {
			const point = points[at];
			withNext = next[point] - withNext;
			withLast = last[point] - withLast;
		}
		left[placement] = (nextTotal - withNext) * (lastTotal - withLast);
		withNext *= weights[placement];
		withLast *= weights[placement];
		pairs += withNext;
		for (let at = end - span; at < end; at++) {
			const point = points[at];
			lastConflicts[point] += withNext;
			nextConflicts[point] += withLast;
		}
	}
	return pairs;
}

function tallyAll({ ship, placements }: Candidates, own: number, conflicting: number, scale: number): number {
	const { table, weights, tally } = ship;
	const { span, points } = table;
	const next = footprints[(own + 1) % 3];
	const last = footprints[(own + 2) % 3];
	const conflicts = pairConflicts[own];
	const left = pairsLeft[own];
	let total = 0;
	for (let place = 0; place < placements.length; place++) {
		const placement = placements[place];
		// The conflicting pairs that this placement rules out anyway, which `left` has not counted.
		let ruledOut = 0;
		for (let at = placement * span, end = at + span; at < end; at++) {
			const point = points[at];
			ruledOut = conflicts[point] - next[point] * last[point] - ruledOut;
		}
		const ways = left[placement] - conflicting + ruledOut;
		// With weights that aren't whole, rounding leaves a trace where the answer is 0.
		if (ways <= 1e-12 * (conflicting + left[placement])) continue;
		total += weights[placement] * ways;
		tally[placement] += weights[placement] * ways * scale;
	}
	return total;
}
