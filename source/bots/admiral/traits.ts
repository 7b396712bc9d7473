import { cellAt } from '../../engine/cell.js';
import { diagonalNet, tailoredNet } from './nets.js';
import { type Outlook, peakOf, type Quarry } from './outlook.js';

/** What is measured about a shot. A shot's merit is a weighted sum of these. */
export const traitNames = [
	'logOdds',
	'sinking',
	'gain',
	'gainSquared',
	'shortestHeat',
	'shortestDiagonals',
	'shortestNet',
	'shortestNeglect',
	'nextHeat',
	'nextDiagonals',
	'nextNet',
	'nextNeglect',
	'netAndGain',
	'sharedNet',
	'bothNets',
	'onRim',
	'besideRim',
	'neighboursGain',
	'closedBeside',
	'closedDiagonally',
	'closedTwoAway',
	'closedThreeAway',
	'closedTwoDiagonally',
	'closedLeap',
	'closedLongLeap',
] as const;

type Measure = (cell: number) => number;

/** Steps down and across. Each stands for its four turns, and their mirror images. */
const closedSteps = [
	[0, 1],
	[1, 1],
	[0, 2],
	[0, 3],
	[2, 2],
	[1, 2],
	[1, 3],
] as const;

/** Gives the traits of a cell that may hold a ship, in the order of `traitNames`. */
export function traitsIn(outlook: Outlook): (cell: number) => number[] {
	const { size, odds, sinking, quarries, gain } = outlook;
	const [bestOdds, bestGain] = [peakOf(odds), peakOf(gain) || 1];
	const next = quarries.find(({ chart }) => chart.length > quarries[0].chart.length);
	const measures = [...measuresOf(outlook, quarries[0]), ...measuresOf(outlook, next)];
	const stakes = quarries.map((quarry) => stakeOf(outlook, quarry));
	const sharedNet = tailoredNet(size, quarries, stakes);
	const [shortestNet, nextNet] = [traitNames.indexOf('shortestNet'), traitNames.indexOf('nextNet')];
	return (cell) => {
		const share = gain[cell] / bestGain;
		const traits = [Math.log(odds[cell] / bestOdds), sinking[cell], share, (1 - share) * (1 - share)];
		for (const measure of measures) traits.push(measure(cell));
		const { row, column } = cellAt(size, cell);
		const ring = Math.min(row, column, size - 1 - row, size - 1 - column);
		traits.push((1 - share) * traits[shortestNet], sharedNet(cell), 4 * traits[shortestNet] * traits[nextNet]);
		traits.push(Number(ring === 0) / 2, Number(ring === 1) / 2);
		traits.push(sumAround(size, gain, cell) / bestGain / 4);
		for (const [down, across] of closedSteps) {
			traits.push((closedAround(size, odds, cell, down, across) + closedAround(size, odds, cell, across, down)) / 8);
		}
		return traits;
	};
}

/** The traits that concern the ships of one length, each scaled by how much the search turns on them. */
function measuresOf(outlook: Outlook, quarry: Quarry | undefined): Measure[] {
	if (!quarry) return new Array<Measure>(4).fill(() => 0);
	const { chart, heat, horizon, unfound } = quarry;
	const { size, gain } = outlook;
	const stake = stakeOf(outlook, quarry);
	const measures: Measure[] = [
		(cell) => (heat[cell] * horizon) / unfound,
		diagonalNet(size, heat, chart.length),
		tailoredNet(size, [quarry], [1]),
		neglectOf(quarry, gain),
	];
	return measures.map((measure) => (cell) => stake * measure(cell));
}

/** About the chance that a ship of this length is the last to be found. */
function stakeOf({ quarries, savings }: Outlook, { chart }: Quarry): number {
	return quarries.reduce(
		(sum, other, place) => sum + (other.chart === chart ? (2 * savings[place] * other.unfound) / other.horizon : 0),
		0,
	);
}

function sumAround(size: number, values: Float64Array, cell: number): number {
	const column = cell % size;
	const beside = (column > 0 ? values[cell - 1] : 0) + (column < size - 1 ? values[cell + 1] : 0);
	return beside + (cell >= size ? values[cell - size] : 0) + (cell + size < values.length ? values[cell + size] : 0);
}

/** How many of the four cells this step away can hold no ship. Just past the edge counts, as no ship crosses it. */
function closedAround(size: number, odds: Float64Array, cell: number, down: number, across: number): number {
	const column = cell % size;
	const row = (cell - column) / size;
	const isClosed = (y: number, x: number): number => {
		if (y >= 0 && x >= 0 && y < size && x < size) return odds[y * size + x] === 0 ? 1 : 0;
		return y >= -1 && x >= -1 && y <= size && x <= size ? 1 : 0;
	};
	return (
		isClosed(row + down, column + across) +
		isClosed(row - across, column + down) +
		isClosed(row - down, column - across) +
		isClosed(row + across, column - down)
	);
}

/** How much a cell does for the berths whose other cells are poor shots, and so would be left until last. */
function neglectOf({ chart: { through, cells, length }, berths, heat }: Quarry, gain: Float64Array): Measure {
	const [bestGain, bestHeat] = [peakOf(gain), peakOf(heat)];
	return (cell) => {
		let neglect = 0;
		for (const berth of through[cell]) {
			if (berths[berth] === 0) continue;
			let rival = 0;
			for (let at = berth * length; at < (berth + 1) * length; at++) {
				if (cells[at] !== cell && gain[cells[at]] > rival) rival = gain[cells[at]];
			}
			neglect += berths[berth] * (1 - rival / bestGain);
		}
		return neglect / bestHeat;
	};
}
