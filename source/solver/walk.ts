import type { Random } from '../engine/random.js';
import { isClear, pointsOn, stamp } from './chart.js';
import type { Piece, Puzzle } from './puzzle.js';

/** Deals with the pieces that cover no occupied cell. It gives the weight of all the layouts that it completes. */
export type Finish = (walk: Walk, free: readonly Piece[], weight: number) => number;

export type Option = { readonly piece: Piece; readonly berth: number };

/**
 * Goes through the ways to cover the occupied cells, and leaves the rest of each layout to `finish`. With a random
 * stream it follows one branch at each fork instead of all, weighted so that the sums are right on average.
 */
export class Walk {
	/** The footprints of the pieces that have been put down. */
	readonly taken: Float64Array;
	readonly placed: Option[] = [];
	readonly random: Random | null;
	/** Cells looked at, which stands in for time. */
	work = 0;
	readonly #puzzle: Puzzle;
	readonly #finish: Finish;
	readonly #budget: number;

	constructor(puzzle: Puzzle, finish: Finish, budget: number, random: Random | null = null) {
		this.taken = new Float64Array(pointsOn(puzzle.size));
		this.random = random;
		this.#puzzle = puzzle;
		this.#finish = finish;
		this.#budget = budget;
	}

	get isSpent(): boolean {
		return this.work > this.#budget;
	}

	/** The weight of all the layouts, or of as many as the budget reached. */
	run(): number {
		this.work += 20;
		return this.#cover(this.#puzzle.pieces, this.#puzzle.occupied, this.#puzzle.weight);
	}

	/** Puts each option down in turn, and tallies what `next` makes of it. */
	fork(options: readonly Option[], weight: number, next: (option: Option, weight: number) => number): number {
		if (this.random && options.length > 1) {
			// Favouring a berth by its share of its ship's room keeps the samples' weights close together.
			const appeal = options.map(({ piece, berth }) => piece.weights[berth] / (piece.room || 1));
			const total = appeal.reduce((sum, part) => sum + part);
			let chosen = 0;
			for (let left = this.random.fraction() * total; chosen < options.length - 1; chosen++) {
				left -= appeal[chosen];
				if (left < 0) break;
			}
			return this.fork([options[chosen]], (weight * total) / appeal[chosen], next);
		}
		let sum = 0;
		for (const option of options) {
			if (this.isSpent && !this.random) break;
			const { piece, berth } = option;
			stamp(piece.chart, berth, this.taken, 1);
			this.placed.push(option);
			sum += next(option, weight * piece.weights[berth]);
			this.placed.pop();
			stamp(piece.chart, berth, this.taken, -1);
		}
		return sum;
	}

	/** Those of the berths that are possible, and clear of what has been put down. */
	clearOf(piece: Piece, berths: readonly number[]): number[] {
		this.work += berths.length * piece.chart.length;
		const clear: number[] = [];
		for (const berth of berths) {
			if (piece.weights[berth] > 0 && isClear(piece.chart, berth, this.taken)) clear.push(berth);
		}
		return clear;
	}

	#cover(free: readonly Piece[], uncovered: readonly number[], weight: number): number {
		// Wrecks go first: they have the fewest berths, and must all be placed.
		const wreck = free.find(({ loose }) => loose.length === 0);
		if (!wreck && uncovered.length === 0) return this.#finish(this, free, weight);
		if (uncovered.length > free.reduce((cells, { chart }) => cells + chart.length, 0)) return 0;
		const options: Option[] = [];
		for (const piece of wreck ? [wreck] : free) {
			const berths = wreck ? wreck.anchored : piece.chart.through[uncovered[0]];
			for (const berth of this.clearOf(piece, berths)) options.push({ piece, berth });
		}
		return this.fork(options, weight, ({ piece, berth }, product) => {
			const sum = this.#cover(
				free.filter((other) => other !== piece),
				uncovered.filter((cell) => !piece.chart.through[cell].includes(berth)),
				product,
			);
			piece.tally[berth] += sum;
			return sum;
		});
	}
}
