import { peakOf, type Quarry } from './outlook.js';

// A net is a set of cells that no berth of a ship slips through. The smaller it is, the sooner a search must end.

/** For each cell, how surely it lies on the set of diagonals, `spacing` apart, that has the fewest cells left to try. */
export function diagonalNet(size: number, heat: Float64Array, spacing: number): (cell: number) => number {
	const costs = new Array<number>(2 * spacing).fill(0);
	const worthTrying = peakOf(heat) / 8 || 1;
	for (let row = 0; row < size; row++) {
		for (let column = 0; column < size; column++) {
			const cost = Math.min(1, heat[row * size + column] / worthTrying);
			costs[(row + column) % spacing] += cost;
			costs[spacing + ((row + size - column) % spacing)] += cost;
		}
	}
	const least = Math.min(...costs);
	const appeal = costs.map((cost) => 1 / (1 + (cost - least) * (cost - least)));
	const total = appeal.reduce((sum, part) => sum + part);
	return (cell) => {
		const column = cell % size;
		const row = (cell - column) / size;
		return (appeal[(row + column) % spacing] + appeal[spacing + ((row + size - column) % spacing)]) / total;
	};
}

/** The odds on a cell being in the net before any berth pleads for it. */
const reluctance = 0.08;
const sweeps = 6;
const mostLengths = 3;

/**
 * For each cell, how many of the small nets of any shape include it, by belief propagation. A ship with less at stake
 * may slip through more often, and ships of one length are taken as one.
 */
export function tailoredNet(
	size: number,
	quarries: readonly Quarry[],
	stakes: readonly number[],
): (cell: number) => number {
	const odds = new Float64Array(size * size).fill(reluctance);
	const highest = Math.max(...stakes);
	const meshes = quarries
		.map((quarry, place) => ({ quarry, need: Math.sqrt(stakes[place] / highest) }))
		.filter(({ quarry, need }, place) => need > 0.15 && quarry.chart !== quarries[place - 1]?.chart)
		.slice(0, mostLengths)
		.map((mesh) => ({ ...mesh, pleas: new Array<number>(mesh.quarry.chart.cells.length).fill(1) }));
	for (let sweep = 0; sweep < sweeps; sweep++) {
		for (const { quarry, need, pleas } of meshes) plead(quarry, need, pleas, odds, sweep % 2 === 0);
	}
	return (cell) => odds[cell] / (1 + odds[cell]);
}

/** Each berth in turn raises the odds of its cells, by as much as it would otherwise slip through. */
function plead(
	{ chart: { length, cells }, berths }: Quarry,
	need: number,
	pleas: number[],
	odds: Float64Array,
	forwards: boolean,
): void {
	const absent = new Array<number>(length).fill(0.5);
	const likeliest = peakOf(berths);
	for (let step = 0; step < berths.length; step++) {
		const berth = forwards ? step : berths.length - 1 - step;
		if (berths[berth] === 0) continue;
		const first = berth * length;
		// An unlikely berth may slip through.
		let slips = 0.98 * need * Math.min(1, (3 * berths[berth]) / likeliest);
		for (let part = 0; part < length; part++) {
			odds[cells[first + part]] *= pleas[first + part];
			absent[part] = 1 / (1 + odds[cells[first + part]]);
			slips *= absent[part];
		}
		for (let part = 0; part < length; part++) {
			pleas[first + part] = 1 - slips / absent[part];
			odds[cells[first + part]] /= pleas[first + part];
		}
	}
}
