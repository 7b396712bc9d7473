import { type Chart, chartOf, flaggedIn, isClear, pointsOn, stamp } from './chart.js';
import type { Evidence } from './evidence.js';

/** A ship whose berth is still in doubt. */
export type Piece = {
	readonly chart: Chart;
	/** By berth; 0 for one that is ruled out. */
	readonly weights: Float64Array;
	/** Its berths that cover no occupied cell, and their total weight. */
	readonly loose: readonly number[];
	readonly room: number;
	/** Its berths that cover one. */
	readonly anchored: readonly number[];
	/** By berth: the weight of the layouts found so far that put it there. */
	readonly tally: Float64Array;
};

/** The evidence made ready for counting. Ships that have only one berth left are put there and set aside. */
export type Puzzle = {
	readonly size: number;
	readonly pieces: readonly Piece[];
	/** The occupied cells that the pieces have yet to cover. */
	readonly occupied: readonly number[];
	/** The product of the weights of the ships that were set aside. */
	readonly weight: number;
	/** One for each ship, set aside or not. */
	readonly tallies: readonly Float64Array[];
};

export function puzzleOf({ size, lengths, apart, weights, occupied }: Evidence): Puzzle {
	const charts = lengths.map((length) => chartOf(size, length, apart));
	const tallies = weights.map(({ length }) => new Float64Array(length));
	const taken = new Float64Array(pointsOn(size));
	const uncovered = occupied.slice();
	const berths = weights.map(berthsIn);
	const open = lengths.map((_, ship) => ship);
	let weight = 1;
	for (let at = 0; at < open.length; at++) {
		const ship = open[at];
		if (berths[ship].length !== 1) continue;
		const [berth] = berths[ship];
		stamp(charts[ship], berth, taken, 1);
		for (let part = 0; part < lengths[ship]; part++) uncovered[charts[ship].cells[berth * lengths[ship] + part]] = 0;
		weight *= weights[ship][berth];
		tallies[ship][berth] = 1;
		open.splice(at, 1);
		for (const other of open) berths[other] = berths[other].filter((it) => isClear(charts[other], it, taken));
		at = -1;
	}
	const pieces = open.map((ship) => pieceOf(charts[ship], berths[ship], weights[ship], uncovered, tallies[ship]));
	const cells: number[] = [];
	for (let cell = 0; cell < uncovered.length; cell++) if (uncovered[cell]) cells.push(cell);
	return { size, pieces, occupied: cells, weight, tallies };
}

/** The berths that have any weight. */
function berthsIn(weights: Float64Array): number[] {
	const berths: number[] = [];
	for (let berth = 0; berth < weights.length; berth++) if (weights[berth] > 0) berths.push(berth);
	return berths;
}

function pieceOf(
	chart: Chart,
	berths: readonly number[],
	given: Float64Array,
	occupied: Uint8Array,
	tally: Float64Array,
): Piece {
	const weights = new Float64Array(given.length);
	const loose: number[] = [];
	const anchored: number[] = [];
	let room = 0;
	for (const berth of berths) {
		weights[berth] = given[berth];
		if (flaggedIn(chart, berth, occupied) > 0) anchored.push(berth);
		else {
			loose.push(berth);
			room += given[berth];
		}
	}
	return { chart, weights, loose, room, anchored, tally };
}

export function clearTallies({ pieces }: Puzzle): void {
	for (const { tally } of pieces) tally.fill(0);
}

export function byFewestBerths(one: Piece, other: Piece): number {
	return one.loose.length - other.loose.length;
}
