import type { Random } from '../../engine/random.js';
import type { Ship } from '../../engine/ship.js';
import type { Evidence } from '../../solver/evidence.js';
import { addToCells, type PlacementTable, placementIndex, placementTable } from '../../solver/placements.js';

/**
 * When a searcher that always shoots where most placements cross would reach each cell. Cells that it never needs get
 * the time at which it has run out of placements.
 */
export function searchTimes({ size, lengths, afloat, weights }: Evidence, random: Random): Float64Array {
	const counts = new Float64Array(size * size);
	const ships = lengths.flatMap((length, ship) =>
		afloat[ship] ? [{ table: placementTable(size, length), left: weights[ship].slice() }] : [],
	);
	for (const { table, left } of ships)
		for (let placement = 0; placement < left.length; placement++) addToCells(table, placement, counts, left[placement]);
	const times = new Float64Array(size * size).fill(-1);
	const jitter = counts.map(() => 1 + random.fraction() / 50);
	const ruleOut = (cell: number): void => {
		for (const { table, left } of ships) {
			for (const placement of table.through[cell]) {
				if (left[placement] > 0) addToCells(table, placement, counts, -left[placement]);
				left[placement] = 0;
			}
		}
	};
	let time = 0;
	for (; ; time++) {
		const cell = densest(counts, jitter);
		if (cell < 0) break;
		times[cell] = time;
		ruleOut(cell);
	}
	return times.map((reached) => (reached < 0 ? time : reached));
}

function densest(counts: Float64Array, jitter: Float64Array): number {
	let best = -1;
	let most = 1e-6;
	for (let cell = 0; cell < counts.length; cell++) {
		if (counts[cell] * jitter[cell] <= most) continue;
		most = counts[cell] * jitter[cell];
		best = cell;
	}
	return best;
}

/** When that searcher would find a ship in this placement. */
export function timeToFind({ cells, length }: PlacementTable, placement: number, times: Float64Array): number {
	let first = Infinity;
	for (let at = placement * length; at < (placement + 1) * length; at++) first = Math.min(first, times[cells[at]]);
	return first;
}

export function timeToFindShip(size: number, ship: Ship, times: Float64Array): number {
	return timeToFind(placementTable(size, ship.length), placementIndex(size, ship), times);
}
