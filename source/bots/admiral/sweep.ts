import type { Random } from '../../engine/random.js';
import type { Ship } from '../../engine/ship.js';
import { berthOf, type Chart, chartOf, spread } from '../../solver/chart.js';
import type { Evidence } from '../../solver/evidence.js';

/**
 * When a searcher would reach each cell, if it began with `opening`, passed over `skipped`, and then always shot
 * where most berths cross.
 * Cells that it never needs get the time at which it has run out of berths.
 */
export function sweep(
	{ size, lengths, afloat, weights }: Evidence,
	opening: readonly number[],
	random: Random,
	skipped: readonly number[] = [],
): Float64Array {
	const counts = new Float64Array(size * size);
	const ships = lengths.flatMap((length, ship) =>
		afloat[ship] ? [{ chart: chartOf(size, length), left: weights[ship].slice() }] : [],
	);
	for (const { chart, left } of ships)
		for (let berth = 0; berth < left.length; berth++) spread(chart, berth, counts, left[berth]);
	const times = new Float64Array(size * size).fill(-1);
	const whims = counts.map(() => 1 + random.fraction() / 50);
	const ruleOut = (cell: number): void => {
		for (const { chart, left } of ships) {
			for (const berth of chart.through[cell]) {
				if (left[berth] > 0) spread(chart, berth, counts, -left[berth]);
				left[berth] = 0;
			}
		}
	};
	for (const cell of skipped) ruleOut(cell);
	let time = 0;
	for (; ; time++) {
		const cell = time < opening.length ? opening[time] : busiest(counts, whims);
		if (cell < 0) break;
		times[cell] = time;
		ruleOut(cell);
	}
	return times.map((reached) => (reached < 0 ? time : reached));
}

function busiest(counts: Float64Array, whims: Float64Array): number {
	let best = -1;
	let most = 1e-6;
	for (let cell = 0; cell < counts.length; cell++) {
		if (counts[cell] * whims[cell] <= most) continue;
		most = counts[cell] * whims[cell];
		best = cell;
	}
	return best;
}

/** When that searcher would find a ship in this berth. */
export function timeToFind({ cells, length }: Chart, berth: number, times: Float64Array): number {
	let first = Infinity;
	for (let at = berth * length; at < (berth + 1) * length; at++) first = Math.min(first, times[cells[at]]);
	return first;
}

export function timeToFindShip(size: number, ship: Ship, times: Float64Array): number {
	return timeToFind(chartOf(size, ship.length), berthOf(size, ship), times);
}
