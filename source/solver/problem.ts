import type { Evidence } from './evidence.js';
import { addFootprint, countFlagged, isClear, type PlacementTable, placementTable, pointCount } from './placements.js';

/** A ship whose placement is still in doubt. */
export type UnplacedShip = {
	readonly table: PlacementTable;
	/** By placement; 0 for one that is ruled out. */
	readonly weights: Float64Array;
	/** Its placements that cover no occupied cell, and their total weight. */
	readonly offHits: readonly number[];
	readonly freeWeight: number;
	/** Its placements that cover one. */
	readonly onHits: readonly number[];
	/** By placement: the weight of the layouts found so far that put it there. */
	readonly tally: Float64Array;
};

/** The evidence made ready for counting. Ships that have only one placement left are put there and set aside. */
export type CountingProblem = {
	readonly size: number;
	readonly noTouch: boolean;
	readonly ships: readonly UnplacedShip[];
	/** The occupied cells that the ships have yet to cover. */
	readonly occupied: readonly number[];
	/** The product of the weights of the ships that were set aside. */
	readonly weight: number;
	/** One for each ship, set aside or not. */
	readonly tallies: readonly Float64Array[];
};

export function problemOf({ size, lengths, noTouch, weights, occupied }: Evidence): CountingProblem {
	const tables = lengths.map((length) => placementTable(size, length, noTouch));
	const tallies = weights.map(({ length }) => new Float64Array(length));
	const taken = new Float64Array(pointCount(size));
	const uncovered = occupied.slice();
	const placements = weights.map(placementsIn);
	const open = lengths.map((_, ship) => ship);
	let weight = 1;
	for (let at = 0; at < open.length; at++) {
		const ship = open[at];
		if (placements[ship].length !== 1) continue;
		const [placement] = placements[ship];
		addFootprint(tables[ship], placement, taken, 1);
		for (let part = 0; part < lengths[ship]; part++)
			uncovered[tables[ship].cells[placement * lengths[ship] + part]] = 0;
		weight *= weights[ship][placement];
		tallies[ship][placement] = 1;
		open.splice(at, 1);
		for (const other of open) placements[other] = placements[other].filter((it) => isClear(tables[other], it, taken));
		at = -1;
	}
	const ships = open.map((ship) =>
		unplacedShip(tables[ship], placements[ship], weights[ship], uncovered, tallies[ship]),
	);
	const cells: number[] = [];
	for (let cell = 0; cell < uncovered.length; cell++) if (uncovered[cell]) cells.push(cell);
	return { size, noTouch, ships, occupied: cells, weight, tallies };
}

export function placementsIn(weights: Float64Array): number[] {
	const placements: number[] = [];
	for (let placement = 0; placement < weights.length; placement++)
		if (weights[placement] > 0) placements.push(placement);
	return placements;
}

function unplacedShip(
	table: PlacementTable,
	placements: readonly number[],
	given: Float64Array,
	occupied: Uint8Array,
	tally: Float64Array,
): UnplacedShip {
	const weights = new Float64Array(given.length);
	const offHits: number[] = [];
	const onHits: number[] = [];
	let freeWeight = 0;
	for (const placement of placements) {
		weights[placement] = given[placement];
		if (countFlagged(table, placement, occupied) > 0) onHits.push(placement);
		else {
			offHits.push(placement);
			freeWeight += given[placement];
		}
	}
	return { table, weights, offHits, freeWeight, onHits, tally };
}

/** The ships in groups that nothing tells apart, so that a group can be worked out once. */
export function twinsIn({ ships }: CountingProblem): UnplacedShip[][] {
	const groups: UnplacedShip[][] = [];
	for (const ship of ships) {
		const twins = groups.find(
			([{ table, weights }]) => table === ship.table && weights.every((weight, at) => weight === ship.weights[at]),
		);
		if (twins) twins.push(ship);
		else groups.push([ship]);
	}
	return groups;
}

export function clearTallies({ ships }: CountingProblem): void {
	for (const { tally } of ships) tally.fill(0);
}

export function byFewestPlacements(one: UnplacedShip, other: UnplacedShip): number {
	return one.offHits.length - other.offHits.length;
}
