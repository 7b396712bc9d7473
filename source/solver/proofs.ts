import { cellAt } from '../engine/cell.js';
import { Backtracking, type Finish } from './backtracking.js';
import { searchForLayout } from './count.js';
import { type Evidence, weightsAvoiding } from './evidence.js';
import { addToCells, isClear, placementTable } from './placements.js';
import { placementsIn, problemOf, type UnplacedShip } from './problem.js';

/** For each cell: 1 if a shot there must strike a ship afloat, 0 if it cannot, and null if neither has been proved. */
export type Proofs = readonly (0 | 1 | null)[];

/** Odds this close to 0 or 1 are worth trying to prove. */
const nearness = 0.005;
/** No one cell may take more than this share of the budget. */
const cellShare = 0.2;

/** Proves what it can within the budget, which it spends on the cells where the `odds` leave least doubt. */
export function proofsOf(evidence: Evidence, odds: Float64Array, budget: number): Proofs {
	let proofs = shipByShip(evidence, evidence.weights);
	const doubtAt = (cell: number): number => Math.min(odds[cell], 1 - odds[cell]);
	const suspects = [...odds.keys()].filter((cell) => proofs[cell] === null && doubtAt(cell) < nearness);
	if (suspects.length > 0) proofs = shipByShip(evidence, possiblePlacements(evidence, budget));

	const setupWork = evidence.weights.reduce((sum, { length }, ship) => sum + length * evidence.lengths[ship], 0);
	let work = 0;
	for (const cell of suspects.sort((one, other) => doubtAt(one) - doubtAt(other))) {
		if (proofs[cell] !== null || work > budget) continue;
		// A cell is proved by contradiction, if no layout fits the opposite.
		const isHit = odds[cell] > 0.5;
		const problem = problemOf(supposing(evidence, cell, !isHit));
		// A contradiction is likeliest among the hits close by.
		const occupied = problem.occupied.toSorted(byDistanceFrom(evidence.size, cell));
		const search = searchForLayout({ ...problem, occupied }, budget * cellShare);
		if (search.isImpossible) proofs[cell] = isHit ? 1 : 0;
		work += setupWork + search.work;
	}

	// Counting proves the rest if the ships' remaining cells fill every doubtful cell, or if none remain.
	const left = cellsAfloat(evidence) - proofs.filter((proof) => proof === 1).length;
	if (left >= proofs.filter((proof) => proof === null).length) return proofs.map((proof) => proof ?? 1);
	return left <= 0 ? proofs.map((proof) => proof ?? 0) : proofs;
}

/** The cells of the ships afloat that have not been hit. */
export function cellsAfloat({ lengths, afloat, struck }: Evidence): number {
	const hits = struck.reduce((sum, flag) => sum + flag, 0);
	// If ships can be damaged, `struck` holds every hit, sunk ships' included. If any hit sinks, it holds none.
	return lengths.reduce((sum, length, ship) => sum + (hits > 0 || afloat[ship] ? length : 0), -hits);
}

/** The plain cases: a cell was seen, no placement covers it, or all of one ship's placements do. */
function shipByShip(evidence: Evidence, possible: readonly Float64Array[]): (0 | 1 | null)[] {
	const { size, lengths, afloat, occupied, struck } = evidence;
	const proofs = Array.from(occupied, (flag): 0 | 1 | null => (flag ? 1 : 0));
	for (const [ship, weights] of possible.entries()) {
		if (!afloat[ship]) continue;
		const [table, placements] = [placementTable(size, lengths[ship]), placementsIn(weights)];
		const counts = new Float64Array(size * size);
		for (const placement of placements) addToCells(table, placement, counts, 1);
		for (let cell = 0; cell < counts.length; cell++)
			if (counts[cell] > 0 && proofs[cell] !== 1) proofs[cell] = counts[cell] === placements.length ? 1 : null;
	}
	return proofs.map((proof, cell) => (struck[cell] ? 0 : proof));
}

/** For each ship, 0 for the placements that no way of covering the occupied cells leaves to it. */
function possiblePlacements(evidence: Evidence, budget: number): readonly Float64Array[] {
	const problem = problemOf(evidence);
	const everFree = new Set<UnplacedShip>();
	const finish: Finish = (search, free) => {
		for (const { table, offHits } of free) {
			const tried = offHits.findIndex((placement) => isClear(table, placement, search.taken)) + 1;
			search.work += (tried || offHits.length) * table.length;
			if (tried === 0) return 0;
		}
		for (const ship of free) everFree.add(ship);
		return 1;
	};
	const search = new Backtracking(problem, finish, budget);
	search.run();
	for (const ship of problem.ships) {
		if (search.isOverBudget) ship.tally.set(ship.weights);
		else if (everFree.has(ship)) for (const placement of ship.offHits) ship.tally[placement] = 1;
	}
	return problem.tallies;
}

/** The evidence if a ship afloat lay on the cell, or if none did. */
function supposing(evidence: Evidence, cell: number, isHit: boolean): Evidence {
	const { afloat, occupied } = evidence;
	const weights = evidence.weights.map((own, ship) =>
		afloat[ship] === isHit ? own : weightsAvoiding(evidence, ship, cell),
	);
	return { ...evidence, weights, occupied: isHit ? occupied.with(cell, 1) : occupied };
}

export function byDistanceFrom(size: number, cell: number): (one: number, other: number) => number {
	const { row, column } = cellAt(size, cell);
	const distanceTo = (other: number): number =>
		Math.abs(Math.floor(other / size) - row) + Math.abs((other % size) - column);
	return (one, other) => distanceTo(one) - distanceTo(other);
}
