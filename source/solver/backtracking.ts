import type { Random } from '../engine/random.js';
import { addFootprint, isClear, pointCount } from './placements.js';
import type { CountingProblem, UnplacedShip } from './problem.js';

/** Deals with the ships that cover no occupied cell. It gives the weight of all the layouts that it completes. */
export type Finish = (search: Backtracking, free: readonly UnplacedShip[], weight: number) => number;

export type Assignment = { readonly ship: UnplacedShip; readonly placement: number };

/**
 * Goes through the ways to cover the occupied cells, and leaves the rest of each layout to `finish`. With a random
 * stream it follows one branch at each step instead of all, weighted so that the sums are right on average.
 */
export class Backtracking {
	/** The footprints of the ships that have been put down. */
	readonly taken: Float64Array;
	readonly placed: Assignment[] = [];
	readonly random: Random | null;
	/** The cells looked at so far, which the budget counts in place of time. */
	work = 0;
	readonly problem: CountingProblem;
	readonly #finish: Finish;
	readonly #budget: number;

	constructor(problem: CountingProblem, finish: Finish, budget: number, random: Random | null = null) {
		this.taken = new Float64Array(pointCount(problem.size));
		this.random = random;
		this.problem = problem;
		this.#finish = finish;
		this.#budget = budget;
	}

	get isOverBudget(): boolean {
		return this.work > this.#budget;
	}

	/** The weight of all the layouts, or of as many as the budget reached. */
	run(): number {
		this.work += 20;
		return this.#cover(this.problem.ships, this.problem.occupied, this.problem.weight);
	}

	/** Puts each option down in turn, and tallies what `next` makes of it. */
	branch(options: readonly Assignment[], weight: number, next: (option: Assignment, weight: number) => number): number {
		if (this.random && options.length > 1) {
			// Favouring a placement by its share of its ship's weight keeps the samples' weights close together.
			const shares = options.map(({ ship, placement }) => ship.weights[placement] / (ship.freeWeight || 1));
			const total = shares.reduce((sum, part) => sum + part);
			let chosen = 0;
			for (let left = this.random.fraction() * total; chosen < options.length - 1; chosen++) {
				left -= shares[chosen];
				if (left < 0) break;
			}
			return this.branch([options[chosen]], (weight * total) / shares[chosen], next);
		}
		let sum = 0;
		for (const option of options) {
			if (this.isOverBudget && !this.random) break;
			const { ship, placement } = option;
			addFootprint(ship.table, placement, this.taken, 1);
			this.placed.push(option);
			sum += next(option, weight * ship.weights[placement]);
			this.placed.pop();
			addFootprint(ship.table, placement, this.taken, -1);
		}
		return sum;
	}

	/** Those of the placements that are possible, and clear of what has been put down. */
	clearOf(ship: UnplacedShip, placements: readonly number[]): number[] {
		this.work += placements.length * ship.table.length;
		const clear: number[] = [];
		for (const placement of placements) {
			if (ship.weights[placement] > 0 && isClear(ship.table, placement, this.taken)) clear.push(placement);
		}
		return clear;
	}

	#cover(free: readonly UnplacedShip[], uncovered: readonly number[], weight: number): number {
		// A ship that must lie on hits, such as a wreck, goes first: it has the fewest placements.
		const pinned = free.find(({ offHits }) => offHits.length === 0);
		if (!pinned && uncovered.length === 0) return this.#finish(this, free, weight);
		if (uncovered.length > free.reduce((cells, { table }) => cells + table.length, 0)) return 0;
		const options: Assignment[] = [];
		for (const ship of pinned ? [pinned] : free) {
			const placements = pinned ? pinned.onHits : ship.table.through[uncovered[0]];
			for (const placement of this.clearOf(ship, placements)) options.push({ ship, placement });
		}
		return this.branch(options, weight, ({ ship, placement }, product) => {
			const sum = this.#cover(
				free.filter((other) => other !== ship),
				uncovered.filter((cell) => !ship.table.through[cell].includes(placement)),
				product,
			);
			ship.tally[placement] += sum;
			return sum;
		});
	}
}
