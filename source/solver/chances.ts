import { type Evidence, isCrowded } from './evidence.js';
import { cellsAfloat, type Proofs, proofsOf } from './proofs.js';
import { type Effort, oddsOf, type Solution, solve, solveByGibbs } from './solve.js';

export type CellChances = { readonly solution: Solution; readonly odds: Float64Array };

/** How close a cell may come to 0 or 1 without a proof. */
const leastDoubt = 1e-6;
/** This is less than one classic layout's share, so that a single exception still shows. */
const roundingOfCounts = 1e-12;

/** Odds that are fit to show: only a count or a proof makes one 0 or 1, and they add up to the cells afloat. */
export function chancesOf(evidence: Evidence, effort: Effort): CellChances {
	let solution = solve(evidence, effort);
	if (solution.method === 'exact') return { solution, odds: oddsOf(evidence, solution.placements, roundingOfCounts) };
	let odds = oddsOf(evidence, solution.placements);
	const proofs = proofsOf(evidence, odds, effort.proving);
	// A quick method that is certain without a proof has broken down, so its other odds can't be trusted either.
	const hasFailed = proofs.some((proof, cell) => proof === null && isCertain(odds[cell]));
	if (hasFailed && !isCrowded(evidence)) {
		solution = solveByGibbs(evidence, effort);
		odds = oddsOf(evidence, solution.placements);
	}
	return { solution, odds: reconciled(odds, proofs, cellsAfloat(evidence)) };
}

function isCertain(chance: number): boolean {
	return chance === 0 || chance === 1;
}

/** The proved cells as they are, and the others scaled towards 0 or towards 1 until all add up to the total. */
function reconciled(odds: Float64Array, proofs: Proofs, total: number): Float64Array {
	const doubtful = [...proofs.keys()].filter((cell) => proofs[cell] === null);
	const result = odds.map((chance, cell) => proofs[cell] ?? Math.min(1 - leastDoubt, Math.max(leastDoubt, chance)));
	const wanted = total - proofs.filter((proof) => proof === 1).length;
	const sum = doubtful.reduce((all, cell) => all + result[cell], 0);
	// A mere rounding error is left alone, since correcting it would change which of two equal shots is chosen.
	if (Math.abs(sum - wanted) < 1e-9) return result;
	const missScale = (doubtful.length - wanted) / (doubtful.length - sum);
	for (const cell of doubtful)
		result[cell] = sum > wanted ? (result[cell] * wanted) / sum : 1 - (1 - result[cell]) * missScale;
	return result;
}
