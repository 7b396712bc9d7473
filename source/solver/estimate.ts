import { createRandom } from '../engine/random.js';
import { Backtracking, type Finish } from './backtracking.js';
import { addFootprint, conflictWeight, pointCount } from './placements.js';
import { type CountingProblem, clearTallies, type UnplacedShip } from './problem.js';

const coverBudget = 200_000;

/** Where a ship would lie if it covered no occupied cell, and no other ship were in its way. */
type Marginal = {
	/** The chance that the ship covers each point. */
	readonly grid: Float64Array;
	/** The chance that it keeps clear of each earlier ship. */
	readonly clearance: Map<UnplacedShip, number>;
	/** The weight of the layouts in which it covers no occupied cell. */
	whileFree: number;
	/** The other ships' placements in those layouts, as footprints. */
	readonly others: Float64Array;
};

/**
 * Tallies the problem as if the ships that cover no hit got in each other's way only two at a time. On a classic board
 * that is close to the truth, and a thousand times as quick. It gives the estimated weight of all the layouts.
 */
export function estimateLayouts(problem: CountingProblem): number {
	const marginals = marginalsOf(problem);
	const finish: Finish = (search, free, weight) => {
		let product = weight;
		for (const ship of free) {
			const { grid, clearance } = marginals.get(ship) as Marginal;
			product *= ship.freeWeight;
			for (const other of free) product *= clearance.get(other) ?? 1;
			for (const { ship: placed, placement } of search.placed)
				product *= share(1 - conflictWeight(placed.table, placement, grid));
		}
		for (const ship of free) {
			const marginal = marginals.get(ship) as Marginal;
			marginal.whileFree += product;
			for (const { ship: placed, placement } of search.placed)
				addFootprint(placed.table, placement, marginal.others, product);
		}
		search.work += 10 * free.length * search.placed.length;
		return product;
	};

	const search = new Backtracking(problem, finish, coverBudget);
	let total = search.run();
	let samples = 1;
	if (search.isOverBudget) {
		clearTallies(problem);
		for (const marginal of marginals.values()) {
			marginal.whileFree = 0;
			marginal.others.fill(0);
		}
		const sampler = new Backtracking(problem, finish, coverBudget, createRandom('covers'));
		for (total = 0, samples = 0; !sampler.isOverBudget; samples++) total += sampler.run();
	}
	if (total > 0) tallyOffHits(marginals, total);
	return total / samples;
}

/** Clears away what rounding leaves where the answer is 0. */
function share(value: number): number {
	return value > 1e-9 ? value : 0;
}

function marginalsOf({ size, ships }: CountingProblem): Map<UnplacedShip, Marginal> {
	const marginals = new Map<UnplacedShip, Marginal>();
	for (const ship of ships) {
		const { table, weights, offHits, freeWeight } = ship;
		const grid = new Float64Array(pointCount(size));
		for (const placement of offHits) addFootprint(table, placement, grid, weights[placement] / freeWeight);
		const clearance = new Map<UnplacedShip, number>();
		for (const [other, marginal] of marginals) clearance.set(other, share(1 - conflictBetween(grid, marginal.grid)));
		marginals.set(ship, { grid, clearance, whileFree: 0, others: new Float64Array(grid.length) });
	}
	return marginals;
}

/** The grid is an odd number of points wide, so signs alternate along it as they do within a footprint. */
function conflictBetween(one: Float64Array, other: Float64Array): number {
	let sum = 0;
	for (let point = 0; point < one.length; point++) sum = one[point] * other[point] - sum;
	return sum;
}

/** Shares each ship's free weight among its placements off the hits, by how likely the others are to leave them clear. */
function tallyOffHits(marginals: Map<UnplacedShip, Marginal>, total: number): void {
	for (const [{ table, weights, offHits, tally }, own] of marginals) {
		if (own.whileFree === 0) continue;
		const others = [...marginals.values()].filter((marginal) => marginal !== own && marginal.whileFree > 0);
		let sum = 0;
		for (const placement of offHits) {
			let chance = weights[placement] * share(1 - conflictWeight(table, placement, own.others) / own.whileFree);
			for (const { grid, whileFree } of others)
				chance *= share(1 - (conflictWeight(table, placement, grid) * whileFree) / total);
			tally[placement] = chance;
			sum += chance;
		}
		for (const placement of offHits) tally[placement] *= own.whileFree / (sum || 1);
	}
}
