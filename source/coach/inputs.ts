import { canBeDamaged, type Rules } from '../engine/rules.js';
import { maxOf, type ShotAnalysis, type UnfoundShip } from '../solver/analysis.js';
import type { Evidence } from '../solver/evidence.js';
import { featureNames } from '../solver/features.js';
import { addToCells, countFlagged, placementTable } from '../solver/placements.js';
import type { Assessment } from './assessment.js';

// What the coach's networks are told. Any change here calls for `npm run tune -- coach`.

export type Inputs = {
	readonly position: readonly number[];
	/** The position, the best shot, and this one. The cell must have a chance of a hit. */
	shot(cell: number): number[];
};

/** The features of the score that also say something of a poor shot. */
const borrowed = [
	...['odds', 'sinking', 'gain', 'neighboursGain', 'sharedHittingSet'],
	...['shortestOdds', 'shortestDiagonals', 'shortestHittingSet', 'shortestNeglect'],
	...['nextOdds', 'nextHittingSet', 'nextNeglect'],
	...['onEdge', 'closedBeside', 'closedDiagonally', 'closedTwoAway'],
].map((name) => featureNames.indexOf(name));

/** There must be a ship left to hit. */
export function inputsOf(assessment: Assessment): Inputs {
	const { rules, evidence, analysis, advisable, rate } = assessment;
	const { odds } = analysis;
	const [best] = advisable;
	const { following, rivals, doubt } = followUpsIn(assessment);
	const searching = odds.map((chance, cell) => Math.max(0, chance - following[cell]));
	const [bestOdds, bestSearching] = [maxOf(odds), maxOf(searching)];
	const cells = Array.from(odds, (chance, cell) => {
		if (chance === 0) return [];
		const { features, score } = rate(cell);
		return [
			...borrowed.map((at) => features[at]),
			chance / bestOdds,
			bestSearching > 1e-6 ? searching[cell] / bestSearching : 0,
			following[cell],
			following[cell] > 0 ? following[cell] / Math.max(following[cell], rivals[cell]) : 0,
			bestOdds < 1 ? Math.exp(5 * Math.min(0, score - best.score)) : 0,
		];
	});
	const totals = cells[best.cell].map((_, at) => cells.reduce((sum, own) => sum + (own[at] ?? 0), 0));
	const position = [
		...[bestOdds, bestSearching, maxOf(following), doubt, Math.log1p(cells.filter((own) => own.length > 0).length)],
		...shipInputs(rules, evidence, analysis),
		...totals.map(Math.sqrt),
	];
	return { position, shot: (cell) => [...position, ...cells[best.cell], ...cells[cell]] };
}

type FollowUps = {
	/** For each cell, the chance that a ship which is already damaged lies there. */
	readonly following: Float64Array;
	/** For each cell, the best such chance on a cell that the same ship may cover. */
	readonly rivals: Float64Array;
	/** The entropy of where the damaged ships lie. */
	readonly doubt: number;
};

function followUpsIn({ evidence: { size, lengths, afloat, struck }, solution }: Assessment): FollowUps {
	const following = new Float64Array(size * size);
	const hulls: Int16Array[] = [];
	let doubt = 0;
	for (const [ship, chances] of solution.placements.entries()) {
		const table = placementTable(size, lengths[ship]);
		for (let placement = 0; afloat[ship] && placement < chances.length; placement++) {
			const chance = chances[placement];
			if (chance === 0 || countFlagged(table, placement, struck) === 0) continue;
			addToCells(table, placement, following, chance);
			hulls.push(table.cells.subarray(placement * table.length, (placement + 1) * table.length));
			doubt -= chance * Math.log(chance);
		}
	}
	// A follow-up competes only with others of the same hit. The first pass finds each hit's best, and the second gives
	// that to every cell which may share a ship with the hit.
	const rivals = new Float64Array(size * size);
	for (const hull of hulls) {
		const peak = hull.reduce((most, cell) => Math.max(most, struck[cell] ? 0 : following[cell]), 0);
		for (const cell of hull) rivals[cell] = Math.max(rivals[cell], peak);
	}
	for (const hull of hulls) {
		const peak = hull.reduce((most, cell) => Math.max(most, struck[cell] ? rivals[cell] : 0), 0);
		for (const cell of hull) if (!struck[cell]) rivals[cell] = Math.max(rivals[cell], peak);
	}
	return { following: following.map((chance, cell) => (struck[cell] ? 0 : chance)), rivals, doubt };
}

function shipInputs(
	rules: Rules,
	{ noTouch }: Evidence,
	{ unfoundShips, savings, gain, damaged }: ShotAnalysis,
): number[] {
	const total = (measure: (ship: UnfoundShip, place: number) => number): number =>
		unfoundShips.reduce((sum, ship, place) => sum + ship.unfound * measure(ship, place), 0);
	const ofLength = (least: number, most: number): number =>
		total(({ table }) => Number(table.length >= least && table.length <= most));
	const room = unfoundShips.map(({ placements, unfound }) => {
		const entropy = placements.reduce((sum, it) => (it > 0 ? sum - (it / unfound) * Math.log(it / unfound) : sum), 0);
		return Math.exp(entropy);
	});
	return [
		Number(canBeDamaged(rules)),
		Number(noTouch),
		Number(rules.nameHits ?? false),
		damaged,
		maxOf(gain),
		...[ofLength(1, 1), ofLength(2, 2), ofLength(3, 3), ofLength(4, Infinity)],
		total((_, place) => savings[place]),
		total(({ searchLength }) => searchLength),
		Math.sqrt(total(({ searchLength }) => searchLength ** 2)),
		Math.cbrt(total(({ searchLength }) => searchLength ** 3)),
		total((_, place) => Math.log(room[place])),
		Math.sqrt(total(({ table }, place) => (room[place] / table.length ** 2) ** 2)),
	];
}
