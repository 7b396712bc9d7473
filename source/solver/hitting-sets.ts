import { type Measure, maxOf, type UnfoundShip } from './analysis.js';
import { countFlagged } from './placements.js';

// A hitting set is a set of cells that meets every placement of a ship, as one colour of a chequerboard does for a
// ship of 2. A search that keeps to a small one ends soonest.

/** For each cell, how surely it lies on the set of diagonals, `spacing` apart, that has the fewest cells left to try. */
export function diagonalOdds(size: number, odds: Float64Array, spacing: number): Measure {
	const costs = new Array<number>(2 * spacing).fill(0);
	const worthTrying = maxOf(odds) / 8 || 1;
	for (let row = 0; row < size; row++) {
		for (let column = 0; column < size; column++) {
			const cost = Math.min(1, odds[row * size + column] / worthTrying);
			costs[(row + column) % spacing] += cost;
			costs[spacing + ((row + size - column) % spacing)] += cost;
		}
	}
	const least = Math.min(...costs);
	const weights = costs.map((cost) => 1 / (1 + (cost - least) * (cost - least)));
	const total = weights.reduce((sum, part) => sum + part);
	return (cell) => {
		const column = cell % size;
		const row = (cell - column) / size;
		return (weights[(row + column) % spacing] + weights[spacing + ((row + size - column) % spacing)]) / total;
	};
}

/** The odds on a cell being in the set before any placement needs it. Low odds favour small sets. */
const priorOdds = 0.08;
const iterations = 6;
const mostLengths = 3;

/**
 * For each cell, its chance of being in a small hitting set of any shape, by loopy belief propagation. A less
 * important ship may be missed more often, and ships of one length are taken as one.
 */
export function hittingSetOdds(size: number, ships: readonly UnfoundShip[], importances: readonly number[]): Measure {
	const odds = new Float64Array(size * size).fill(priorOdds);
	const highest = Math.max(...importances);
	const lengths = ships
		.map((ship, place) => ({ ship, need: Math.sqrt(importances[place] / highest) }))
		.filter(({ ship, need }, place) => need > 0.15 && ship.table !== ships[place - 1]?.table)
		.slice(0, mostLengths)
		.map((it) => ({ ...it, messages: new Array<number>(it.ship.table.cells.length).fill(1) }));
	for (let iteration = 0; iteration < iterations; iteration++) {
		for (const { ship, need, messages } of lengths) propagate(ship, need, messages, odds, iteration % 2 === 0);
	}
	return (cell) => odds[cell] / (1 + odds[cell]);
}

/** Each placement divides the odds of each of its cells by a message: 1 - penalty × P(its other cells are all left out). */
function propagate(ship: UnfoundShip, need: number, messages: number[], odds: Float64Array, forwards: boolean): void {
	const { placements } = ship;
	const { length, cells } = ship.table;
	const absent = new Array<number>(length).fill(0.5);
	const likeliest = maxOf(placements);
	for (let step = 0; step < placements.length; step++) {
		const placement = forwards ? step : placements.length - 1 - step;
		if (placements[placement] === 0) continue;
		const first = placement * length;
		// The product starts from the penalty, which is smaller for an unlikely placement.
		let missed = 0.98 * need * Math.min(1, (3 * placements[placement]) / likeliest);
		for (let part = 0; part < length; part++) {
			odds[cells[first + part]] *= messages[first + part];
			absent[part] = 1 / (1 + odds[cells[first + part]]);
			missed *= absent[part];
		}
		for (let part = 0; part < length; part++) {
			messages[first + part] = 1 - missed / absent[part];
			odds[cells[first + part]] /= messages[first + part];
		}
	}
}

/** A placement with less than this share of the chance of a ship's likeliest is not worth a cell of its own. */
const leastShare = 0.03;

/** A small hitting set from which no cell can be spared: each placement names its best cell, and the spare ones go. */
export function minimalHittingSet(size: number, ships: readonly UnfoundShip[]): number[] {
	const equally = ships.map(() => 1);
	const oddsAt = hittingSetOdds(size, ships, equally);
	const chosen = new Uint8Array(size * size);
	const searched = ships.map((ship) => ({ ...ship, least: leastShare * maxOf(ship.placements) }));
	for (const { table, placements, least } of searched) {
		for (let placement = 0; placement < placements.length; placement++) {
			if (placements[placement] < least) continue;
			const cells = table.cells.subarray(placement * table.length, (placement + 1) * table.length);
			chosen[cells.reduce((best, cell) => (oddsAt(cell) > oddsAt(best) ? cell : best))] = 1;
		}
	}
	const isNeeded = (cell: number): boolean =>
		searched.some(({ table, placements, least }) =>
			table.through[cell].some((it) => placements[it] >= least && countFlagged(table, it, chosen) === 1),
		);
	const worstFirst = [...chosen.keys()]
		.filter((cell) => chosen[cell])
		.sort((one, other) => oddsAt(one) - oddsAt(other));
	for (const cell of worstFirst) chosen[cell] = Number(isNeeded(cell));
	return worstFirst.filter((cell) => chosen[cell]);
}
