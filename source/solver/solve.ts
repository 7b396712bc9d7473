import { createRandom } from '../engine/random.js';
import { chartOf, spread } from './chart.js';
import { countLayouts, sampleLayouts } from './count.js';
import { estimateLayouts } from './estimate.js';
import type { Evidence } from './evidence.js';
import { type Puzzle, puzzleOf } from './puzzle.js';

/** How much work each method may take, in cells looked at. Time never decides, so every machine agrees. */
export type Effort = { readonly counting: number; readonly sampling: number };

export const efforts = {
	/** Counts every position of `classic` and `quick`. */
	thorough: { counting: 120_000_000, sampling: 20_000_000 },
	/** For an answer that a player is waiting for. */
	prompt: { counting: 4_000_000, sampling: 0 },
	/** For what is solved many times over. */
	brisk: { counting: 25_000, sampling: 0 },
} as const satisfies Record<string, Effort>;

export type Solution = {
	readonly method: 'exact' | 'sampled' | 'estimated';
	/** The weight of all the layouts that fit the evidence: their number, when it is exact. 0 if none was found. */
	readonly layouts: number;
	/** For each ship, the chance of each berth. */
	readonly berths: readonly Float64Array[];
};

/** Where the ships may be, if every layout that fits the evidence is as likely as its weight. */
export function solve(evidence: Evidence, effort: Effort): Solution {
	const puzzle = puzzleOf(evidence);
	const [method, layouts] = tallied(puzzle, effort);
	// Even a fleet too tangled to lay out must leave a bot somewhere to shoot.
	for (const { tally, weights, anchored } of puzzle.pieces) {
		if (sumOf(tally) > 0) continue;
		tally.set(weights);
		for (const berth of anchored) tally[berth] *= 100;
	}
	const isGuess = method === 'exact' && evidence.hasDrifted;
	return { method: isGuess ? 'estimated' : method, layouts, berths: puzzle.tallies.map(normalised) };
}

function tallied(puzzle: Puzzle, { counting, sampling }: Effort): [Solution['method'], number] {
	const counted = countLayouts(puzzle, counting);
	if (counted !== null) return ['exact', counted];
	const sampled = sampling > 0 ? sampleLayouts(puzzle, sampling, createRandom('samples')) : null;
	return sampled === null ? ['estimated', estimateLayouts(puzzle)] : ['sampled', sampled];
}

export function sumOf(values: Float64Array): number {
	let sum = 0;
	for (let at = 0; at < values.length; at++) sum += values[at];
	return sum;
}

function normalised(tally: Float64Array): Float64Array {
	const sum = sumOf(tally) || 1;
	for (let berth = 0; berth < tally.length; berth++) tally[berth] /= sum;
	return tally;
}

/** For each cell, row after row, the chance that a shot there strikes a ship afloat. */
export function oddsOf({ size, lengths, afloat, struck }: Evidence, berths: Solution['berths']): Float64Array {
	const odds = new Float64Array(size * size);
	for (const [ship, chances] of berths.entries()) {
		if (!afloat[ship]) continue;
		const chart = chartOf(size, lengths[ship]);
		for (let berth = 0; berth < chances.length; berth++)
			if (chances[berth] > 0) spread(chart, berth, odds, chances[berth]);
	}
	for (let cell = 0; cell < odds.length; cell++) odds[cell] = struck[cell] ? 0 : odds[cell] > 1 - 1e-9 ? 1 : odds[cell];
	return odds;
}
