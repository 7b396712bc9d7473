import { createRandom } from '../engine/random.js';
import { clashWith, pointsOn, stamp } from './chart.js';
import { clearTallies, type Piece, type Puzzle } from './puzzle.js';
import { type Finish, Walk } from './walk.js';

const coverBudget = 200_000;

/** A piece's loose berths taken on their own. */
type Cloud = {
	/** The chance that the piece covers each point. */
	readonly grid: Float64Array;
	/** The chance that it keeps clear of each earlier piece. */
	readonly clearance: Map<Piece, number>;
	/** The weight of the layouts in which it covers no occupied cell. */
	whileFree: number;
	/** The other pieces' berths in those layouts, stamped. */
	readonly crowd: Float64Array;
};

/**
 * Tallies the puzzle as if the ships that cover no hit got in each other's way only two at a time. On a classic board
 * that is close to the truth, and a thousand times as quick. It gives the estimated weight of all the layouts.
 */
export function estimateLayouts(puzzle: Puzzle): number {
	const clouds = cloudsOf(puzzle);
	const finish: Finish = (walk, free, weight) => {
		let product = weight;
		for (const piece of free) {
			const { grid, clearance } = clouds.get(piece) as Cloud;
			product *= piece.room;
			for (const other of free) product *= clearance.get(other) ?? 1;
			for (const { piece: placed, berth } of walk.placed) product *= share(1 - clashWith(placed.chart, berth, grid));
		}
		for (const piece of free) {
			const cloud = clouds.get(piece) as Cloud;
			cloud.whileFree += product;
			for (const { piece: placed, berth } of walk.placed) stamp(placed.chart, berth, cloud.crowd, product);
		}
		walk.work += 10 * free.length * walk.placed.length;
		return product;
	};

	const walk = new Walk(puzzle, finish, coverBudget);
	let total = walk.run();
	let samples = 1;
	if (walk.isSpent) {
		clearTallies(puzzle);
		for (const cloud of clouds.values()) {
			cloud.whileFree = 0;
			cloud.crowd.fill(0);
		}
		const sampler = new Walk(puzzle, finish, coverBudget, createRandom('covers'));
		for (total = 0, samples = 0; !sampler.isSpent; samples++) total += sampler.run();
	}
	if (total > 0) tallyLoose(clouds, total);
	return total / samples;
}

/** Clears away what rounding leaves where the answer is 0. */
function share(value: number): number {
	return value > 1e-9 ? value : 0;
}

function cloudsOf({ size, pieces }: Puzzle): Map<Piece, Cloud> {
	const clouds = new Map<Piece, Cloud>();
	for (const piece of pieces) {
		const { chart, weights, loose, room } = piece;
		const grid = new Float64Array(pointsOn(size));
		for (const berth of loose) stamp(chart, berth, grid, weights[berth] / room);
		const clearance = new Map<Piece, number>();
		for (const [other, cloud] of clouds) clearance.set(other, share(1 - clashBetween(grid, cloud.grid)));
		clouds.set(piece, { grid, clearance, whileFree: 0, crowd: new Float64Array(grid.length) });
	}
	return clouds;
}

/** The grid is an odd number of points wide, so signs alternate along it as they do within a footprint. */
function clashBetween(one: Float64Array, other: Float64Array): number {
	let sum = 0;
	for (let point = 0; point < one.length; point++) sum = one[point] * other[point] - sum;
	return sum;
}

/** Shares each piece's free weight among its loose berths, by how likely the others are to leave them clear. */
function tallyLoose(clouds: Map<Piece, Cloud>, total: number): void {
	for (const [{ chart, weights, loose, tally }, own] of clouds) {
		if (own.whileFree === 0) continue;
		const others = [...clouds.values()].filter((cloud) => cloud !== own && cloud.whileFree > 0);
		let sum = 0;
		for (const berth of loose) {
			let chance = weights[berth] * share(1 - clashWith(chart, berth, own.crowd) / own.whileFree);
			for (const { grid, whileFree } of others)
				chance *= share(1 - (clashWith(chart, berth, grid) * whileFree) / total);
			tally[berth] = chance;
			sum += chance;
		}
		for (const berth of loose) tally[berth] *= own.whileFree / (sum || 1);
	}
}
