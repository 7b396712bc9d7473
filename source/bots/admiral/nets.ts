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

/** For each cell, how many of the small nets of any shape include it, by belief propagation. */
export function tailoredNet(size: number, { chart: { length, cells }, berths }: Quarry): (cell: number) => number {
	const odds = new Array<number>(size * size).fill(reluctance);
	const pleas = new Array<number>(cells.length).fill(1);
	const absent = new Array<number>(length).fill(0.5);
	const likeliest = peakOf(berths);
	for (let sweep = 0; sweep < sweeps; sweep++) {
		for (let step = 0; step < berths.length; step++) {
			const berth = sweep % 2 === 0 ? step : berths.length - 1 - step;
			if (berths[berth] === 0) continue;
			// An unlikely berth may slip through.
			const urgency = 0.98 * Math.min(1, (3 * berths[berth]) / likeliest);
			const first = berth * length;
			let slips = urgency;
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
	return (cell) => odds[cell] / (1 + odds[cell]);
}
