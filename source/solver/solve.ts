import { createRandom } from '../engine/random.js';
import { countLayouts, sampleLayouts } from './count.js';
import { estimateLayouts } from './estimate.js';
import type { Evidence } from './evidence.js';
import { addToCells, placementTable } from './placements.js';
import { type CountingProblem, problemOf } from './problem.js';

/** How much work each method may take, in cells looked at. Time never decides, so every machine agrees. */
export type Effort = { readonly counting: number; readonly sampling: number };

export const efforts = {
	/** Counts every position of `classic` and `quick`. */
	thorough: { counting: 120_000_000, sampling: 20_000_000 },
	/** For an answer that a player is waiting for. */
	interactive: { counting: 4_000_000, sampling: 0 },
	/** For what is solved many times over. */
	fast: { counting: 25_000, sampling: 0 },
} as const satisfies Record<string, Effort>;

export type Solution = {
	readonly method: 'exact' | 'sampled' | 'estimated';
	/** The weight of all the layouts that fit the evidence: their number, when it is exact. 0 if none was found. */
	readonly layouts: number;
	/** For each ship, the chance of each placement. */
	readonly placements: readonly Float64Array[];
};

/** Where the ships may be, if every layout that fits the evidence is as likely as its weight. */
export function solve(evidence: Evidence, effort: Effort): Solution {
	const problem = problemOf(evidence);
	const [method, layouts] = tallied(problem, effort);
	// Even a fleet too hard to lay out must leave a bot somewhere to shoot.
	for (const { tally, weights, onHits } of problem.ships) {
		if (sumOf(tally) > 0) continue;
		tally.set(weights);
		for (const placement of onHits) tally[placement] *= 100;
	}
	const isGuess = method === 'exact' && evidence.hasMoved;
	return { method: isGuess ? 'estimated' : method, layouts, placements: problem.tallies.map(normalised) };
}

function tallied(problem: CountingProblem, { counting, sampling }: Effort): [Solution['method'], number] {
	const counted = countLayouts(problem, counting);
	if (counted !== null) return ['exact', counted];
	const sampled = sampling > 0 ? sampleLayouts(problem, sampling, createRandom('samples')) : null;
	return sampled === null ? ['estimated', estimateLayouts(problem)] : ['sampled', sampled];
}

export function sumOf(values: Float64Array): number {
	let sum = 0;
	for (let at = 0; at < values.length; at++) sum += values[at];
	return sum;
}

function normalised(tally: Float64Array): Float64Array {
	const sum = sumOf(tally) || 1;
	for (let placement = 0; placement < tally.length; placement++) tally[placement] /= sum;
	return tally;
}

/** For each cell, row after row, the chance that a shot there strikes a ship afloat. */
export function oddsOf({ size, lengths, afloat, struck }: Evidence, placements: Solution['placements']): Float64Array {
	const odds = new Float64Array(size * size);
	for (const [ship, chances] of placements.entries()) {
		if (!afloat[ship]) continue;
		const table = placementTable(size, lengths[ship]);
		for (let placement = 0; placement < chances.length; placement++)
			if (chances[placement] > 0) addToCells(table, placement, odds, chances[placement]);
	}
	for (let cell = 0; cell < odds.length; cell++) odds[cell] = struck[cell] ? 0 : odds[cell] > 1 - 1e-9 ? 1 : odds[cell];
	return odds;
}
