import { cellAt, isCorner } from '../engine/cell.js';
import { type Measure, maxOf, type ShotAnalysis, type UnfoundShip } from './analysis.js';
import { diagonalOdds, hittingSetOdds } from './hitting-sets.js';

type LengthMeasures = Record<'odds' | 'diagonals' | 'hittingSet' | 'neglect', Measure>;

/** What the features of one position share. `shortest` and `next` are the two shortest lengths that are unfound. */
type FeatureContext = ShotAnalysis & Record<'shortest' | 'next', LengthMeasures> & { readonly gainShare: Measure };

/** What is measured about a shot. Each feature is given the position once, and then the cells one by one. */
const features = {
	logOdds({ odds }) {
		const best = maxOf(odds);
		return (cell) => Math.log(odds[cell] / best);
	},
	sinking: (it) => (cell) => it.sinking[cell],
	gain: (it) => it.gainShare,
	gainSquared: (it) => (cell) => (1 - it.gainShare(cell)) * (1 - it.gainShare(cell)),
	shortestOdds: (it) => it.shortest.odds,
	shortestDiagonals: (it) => it.shortest.diagonals,
	shortestHittingSet: (it) => it.shortest.hittingSet,
	shortestNeglect: (it) => it.shortest.neglect,
	nextOdds: (it) => it.next.odds,
	nextDiagonals: (it) => it.next.diagonals,
	nextHittingSet: (it) => it.next.hittingSet,
	nextNeglect: (it) => it.next.neglect,
	hittingSetAndGain: (it) => (cell) => (1 - it.gainShare(cell)) * it.shortest.hittingSet(cell),
	sharedHittingSet(it) {
		const importances = it.unfoundShips.map((ship) => importanceOf(it, ship));
		return hittingSetOdds(it.size, it.unfoundShips, importances);
	},
	bothHittingSets: (it) => (cell) => 4 * it.shortest.hittingSet(cell) * it.next.hittingSet(cell),
	onEdge: (it) => atDistanceFromEdge(it, 0),
	besideEdge: (it) => atDistanceFromEdge(it, 1),
	neighboursGain({ size, gain }) {
		const best = maxOf(gain) || 1;
		return (cell) => sumAround(size, gain, cell) / best / 4;
	},
	closedBeside: (it) => closedAt(it, 0, 1),
	closedDiagonally: (it) => closedAt(it, 1, 1),
	closedTwoAway: (it) => closedAt(it, 0, 2),
	closedThreeAway: (it) => closedAt(it, 0, 3),
	closedTwoDiagonally: (it) => closedAt(it, 2, 2),
	closedLeap: (it) => closedAt(it, 1, 2),
	closedLongLeap: (it) => closedAt(it, 1, 3),
	odds: (it) => (cell) => it.odds[cell],
	inCorner: (it) => (cell) => Number(isCorner(it.size, cellAt(it.size, cell))),
} satisfies Record<string, (context: FeatureContext) => Measure>;

const measuredNames = Object.keys(features);

/** The worth of each of these features depends on the others, so the product of each pair is a feature too. */
const interacting: readonly (keyof typeof features)[] = [
	'gain',
	'shortestOdds',
	'shortestHittingSet',
	'shortestNeglect',
	'nextOdds',
	'nextHittingSet',
	'sharedHittingSet',
];

const pairs = interacting
	.map((name) => measuredNames.indexOf(name))
	.flatMap((one, place, all) => all.slice(place).map((other) => ({ one, other })));

export const featureNames = [
	...measuredNames,
	...pairs.map(({ one, other }) => `${measuredNames[one]} * ${measuredNames[other]}`),
];

/** Gives the features of a cell that may hold a ship, in the order of `featureNames`. */
export function featuresIn(analysis: ShotAnalysis): (cell: number) => number[] {
	const { unfoundShips, gain } = analysis;
	const bestGain = maxOf(gain) || 1;
	const next = unfoundShips.find(({ table }) => table.length > unfoundShips[0].table.length);
	const context: FeatureContext = {
		...analysis,
		shortest: measuresOf(analysis, unfoundShips[0]),
		next: measuresOf(analysis, next),
		gainShare: (cell) => gain[cell] / bestGain,
	};
	const measures = Object.values(features).map((feature) => feature(context));
	return (cell) => {
		const values = measures.map((measure) => measure(cell));
		for (const { one, other } of pairs) values.push(values[one] * values[other]);
		return values;
	};
}

/** The measures for the ships of one length, each scaled by their importance. */
function measuresOf(analysis: ShotAnalysis, ship?: UnfoundShip): LengthMeasures {
	if (!ship) return { odds: () => 0, diagonals: () => 0, hittingSet: () => 0, neglect: () => 0 };
	const { table, firstHitOdds, searchLength, unfound } = ship;
	const importance = importanceOf(analysis, ship);
	function scaled(measure: Measure): Measure {
		return (cell) => importance * measure(cell);
	}
	return {
		odds: scaled((cell) => (firstHitOdds[cell] * searchLength) / unfound),
		diagonals: scaled(diagonalOdds(analysis.size, firstHitOdds, table.length)),
		hittingSet: scaled(hittingSetOdds(analysis.size, [ship], [1])),
		neglect: scaled(neglectOf(ship, analysis.gain)),
	};
}

/** About the chance that a ship of this length is the last to be found. */
function importanceOf({ unfoundShips, savings }: ShotAnalysis, { table }: UnfoundShip): number {
	return unfoundShips.reduce(
		(sum, other, place) =>
			sum + (other.table === table ? (2 * savings[place] * other.unfound) / other.searchLength : 0),
		0,
	);
}

function atDistanceFromEdge({ size }: ShotAnalysis, distance: number): Measure {
	return (cell) => {
		const { row, column } = cellAt(size, cell);
		return Number(Math.min(row, column, size - 1 - row, size - 1 - column) === distance) / 2;
	};
}

/** The share of the eight cells this step away, turned and mirrored, that can hold no ship. */
function closedAt({ size, odds }: ShotAnalysis, down: number, across: number): Measure {
	// A cell just past the edge counts as closed, since no ship crosses the edge.
	const isClosed = (y: number, x: number): number => {
		if (y >= 0 && x >= 0 && y < size && x < size) return odds[y * size + x] === 0 ? 1 : 0;
		return y >= -1 && x >= -1 && y <= size && x <= size ? 1 : 0;
	};
	const inFourTurns = (y: number, x: number, dy: number, dx: number): number =>
		isClosed(y + dy, x + dx) + isClosed(y - dx, x + dy) + isClosed(y - dy, x - dx) + isClosed(y + dx, x - dy);
	return (cell) => {
		const { row, column } = cellAt(size, cell);
		return (inFourTurns(row, column, down, across) + inFourTurns(row, column, across, down)) / 8;
	};
}

function sumAround(size: number, values: Float64Array, cell: number): number {
	const column = cell % size;
	const beside = (column > 0 ? values[cell - 1] : 0) + (column < size - 1 ? values[cell + 1] : 0);
	return beside + (cell >= size ? values[cell - size] : 0) + (cell + size < values.length ? values[cell + size] : 0);
}

/** How much a cell does for the placements whose other cells are poor shots, and so would be left until last. */
function neglectOf({ table, placements, firstHitOdds }: UnfoundShip, gain: Float64Array): Measure {
	const { through, cells, length } = table;
	const [bestGain, bestOdds] = [maxOf(gain), maxOf(firstHitOdds)];
	return (cell) => {
		let neglect = 0;
		for (const placement of through[cell]) {
			if (placements[placement] === 0) continue;
			let bestOther = 0;
			for (let at = placement * length; at < (placement + 1) * length; at++) {
				if (cells[at] !== cell && gain[cells[at]] > bestOther) bestOther = gain[cells[at]];
			}
			neglect += placements[placement] * (1 - bestOther / bestGain);
		}
		return neglect / bestOdds;
	};
}
