import { squareOf } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import type { Rules } from '../engine/rules.js';
import { blankEvidence, type Evidence, type FleetShape, keyOf, weighted } from './evidence.js';
import { addToCells, placementTable } from './placements.js';
import { efforts, normalised, solve } from './solve.js';

// Whoever hides a fleet favours some placements. A layout is as likely as the product of its placements' weights.

/** For each ship, the weight of each placement, or null if all are alike. */
export function weightsOf(hider: Hider, rules: Rules): readonly Float64Array[] | null {
	if (hider === 'balanced') return rules.ships.map((length) => balancedWeights(rules, length));
	const { size, ships: lengths, noTouch = false } = rules;
	return hider === 'people' ? peopleWeights({ size, lengths, noTouch }) : null;
}

/** How strongly a ship's weights favour the edge. These values lasted longest against a shooter that knew them. */
function exponentOf({ ships, noTouch }: Rules, length: number): number {
	const shortest = Math.min(...ships);
	if (!noTouch) return length === shortest ? 1.1 : 0.8;
	// Ships that never touch crowd each other to the edge already. Pushing further only pays if it makes room for ships
	// of one cell.
	return shortest === 1 ? 2 : 0.4;
}

/**
 * The weight of each placement of a ship in the balanced mix, which leaves a shooter that knows it nowhere better to
 * look. Few placements cover a cell near the edge, so a uniform fleet leaves the edge safe to search last.
 */
export function balancedWeights(rules: Rules, length: number): Float64Array {
	const { cells, through, ships: placements } = placementTable(rules.size, length);
	const exponent = exponentOf(rules, length);
	return Float64Array.from(placements, (_, placement) => {
		const own = cells.subarray(placement * length, (placement + 1) * length);
		return own.reduce((sum, cell) => sum + 1 / through[cell].length, 0) ** exponent;
	});
}

/**
 * How often a cell held a ship, in percent, in 54,652 classic games from cliambrown/battleship-data. The rows and
 * columns are its distances from the two nearest edges: 0, 1, and more.
 */
const peopleCover = [
	[18.1, 18.3, 19.3],
	[18.3, 16.4, 16.9],
	[19.3, 16.9, 15.2],
];

const scalings = 12;

/** A cache, by board and fleet. */
const fitted = new Map<string, readonly Float64Array[]>();

/**
 * The weights of greatest entropy that spread any fleet over any board as people spread theirs. Each cell has a weight,
 * found by iterative scaling, and a placement's is the product of its cells'.
 */
export function peopleWeights(fleet: FleetShape): readonly Float64Array[] {
	const key = keyOf(fleet);
	const weights = fitted.get(key) ?? fitPeople(blankEvidence(fleet));
	fitted.set(key, weights);
	return weights;
}

function fitPeople(blank: Evidence): Float64Array[] {
	const { size } = blank;
	const distanceOf = (place: number): number => Math.min(place, size - 1 - place, peopleCover.length - 1);
	const wanted = Float64Array.from(squareOf(size), (it) => peopleCover[distanceOf(it.row)][distanceOf(it.column)]);
	const weights = blank.weights.map((own) => normalised(own.slice()));
	scaleTowards(wanted, blank, weights);
	// The scaling takes each ship alone, so it is done again with an allowance for how the ships crowd each other.
	const together = coverOf(blank, solve(weighted(blank, weights), efforts.bot).placements);
	const corrected = coverOf(blank, weights).map((alone, cell) => (wanted[cell] * alone) / (together[cell] || alone));
	scaleTowards(corrected, blank, weights);
	return weights;
}

function scaleTowards(aim: Float64Array, blank: Evidence, weights: readonly Float64Array[]): void {
	// Each cell of a ship changes its weight, so a long ship would overshoot with whole steps.
	const step = 2 / (1 + Math.max(...blank.lengths));
	for (let scaling = 0; scaling < scalings; scaling++) {
		const factors = coverOf(blank, weights).map((cover, cell) => (aim[cell] / cover) ** step);
		for (const [ship, own] of weights.entries()) {
			const { length, cells } = placementTable(blank.size, blank.lengths[ship]);
			for (let at = 0; at < cells.length; at++) own[Math.floor(at / length)] *= factors[cells[at]];
			normalised(own);
		}
	}
}

/** How many ships cover each cell, on average. */
function coverOf({ size, lengths }: Evidence, chances: readonly Float64Array[]): Float64Array {
	const cover = new Float64Array(size * size);
	for (const [ship, own] of chances.entries()) {
		const table = placementTable(size, lengths[ship]);
		for (let placement = 0; placement < own.length; placement++) addToCells(table, placement, cover, own[placement]);
	}
	return cover;
}
