import { createRandom } from '../engine/random.js';
import { countLayouts, sampleLayouts } from './count.js';
import { countByProfiles } from './count-profiles.js';
import { estimateLayouts } from './estimate.js';
import { type Evidence, isCrowded } from './evidence.js';
import { sampleByGibbs } from './gibbs.js';
import { addToCells, placementTable } from './placements.js';
import { type CountingProblem, problemOf } from './problem.js';

/** How much work each method may take, in cells looked at. Time never decides, so every machine agrees. */
export type Effort = Readonly<Record<'counting' | 'sampling' | 'profiles' | 'gibbs' | 'proving', number>>;

export const efforts = {
	/** Counts every position of `classic` and `quick`. */
	thorough: {
		counting: 120_000_000,
		sampling: 20_000_000,
		profiles: 200_000_000,
		gibbs: 60_000_000,
		proving: 8_000_000,
	},
	/** For an answer that a player is waiting for. */
	interactive: { counting: 4_000_000, sampling: 0, profiles: 15_000_000, gibbs: 15_000_000, proving: 4_000_000 },
	/** For what is solved many times over. */
	fast: { counting: 25_000, sampling: 0, profiles: 2_000_000, gibbs: 3_000_000, proving: 1_000_000 },
	/** For a bot, whose odds nobody sees. */
	bot: { counting: 25_000, sampling: 0, profiles: 0, gibbs: 0, proving: 0 },
} as const satisfies Record<string, Effort>;

export type Solution = {
	readonly method: 'exact' | 'sampled' | 'estimated';
	/** The weight of all the layouts that fit the evidence: their number, when it is exact. 0 if none was counted. */
	readonly layouts: number;
	/** For each ship, the chance of each placement. */
	readonly placements: readonly Float64Array[];
};

type MethodResult = readonly [method: Solution['method'], layouts: number];

/** Where the ships may be, if every layout that fits the evidence is as likely as its weight. */
export function solve(evidence: Evidence, effort: Effort): Solution {
	const problem = problemOf(evidence);
	const counted = countLayouts(problem, effort.counting);
	if (counted !== null) return solutionOf(evidence, problem, ['exact', counted]);
	const tally = effort.gibbs > 0 && isCrowded(evidence) ? tallyCrowded : tallySparse;
	return solutionOf(evidence, problem, tally(problem, effort));
}

/** Gibbs sampling is slower and noisier than the methods for a sparse fleet, but copes with any number of hits. */
export function solveByGibbs(evidence: Evidence, effort: Effort): Solution {
	const problem = problemOf(evidence);
	return solutionOf(evidence, problem, tallyByGibbs(problem, effort));
}

function tallySparse(problem: CountingProblem, { sampling }: Effort): MethodResult {
	const sampled = sampling > 0 ? sampleLayouts(problem, sampling, createRandom('samples')) : null;
	return sampled === null ? ['estimated', estimateLayouts(problem)] : ['sampled', sampled];
}

function tallyCrowded(problem: CountingProblem, effort: Effort): MethodResult {
	const counted = countByProfiles(problem, effort.profiles);
	return counted === null ? tallyByGibbs(problem, effort) : ['exact', counted];
}

function tallyByGibbs(problem: CountingProblem, { gibbs }: Effort): MethodResult {
	sampleByGibbs(problem, gibbs, createRandom('gibbs'));
	return ['sampled', 0];
}

function solutionOf({ hasMoved }: Evidence, problem: CountingProblem, [method, layouts]: MethodResult): Solution {
	// Even a fleet too hard to lay out must leave a bot somewhere to shoot.
	for (const { tally, weights, onHits } of problem.ships) {
		if (sumOf(tally) > 0) continue;
		tally.set(weights);
		for (const placement of onHits) tally[placement] *= 100;
	}
	const isGuess = method === 'exact' && (hasMoved || layouts === 0);
	return { method: isGuess ? 'estimated' : method, layouts, placements: problem.tallies.map(normalised) };
}

function sumOf(values: Float64Array): number {
	let sum = 0;
	for (let at = 0; at < values.length; at++) sum += values[at];
	return sum;
}

/** Scales the tally, in place, to add up to 1. */
export function normalised(tally: Float64Array): Float64Array {
	const sum = sumOf(tally) || 1;
	for (let placement = 0; placement < tally.length; placement++) tally[placement] /= sum;
	return tally;
}

/** For each cell, row after row, the chance that a shot there strikes a ship afloat. Within `rounding` of 1 it is 1. */
export function oddsOf(
	{ size, lengths, afloat, struck }: Evidence,
	placements: Solution['placements'],
	rounding = 1e-9,
): Float64Array {
	const odds = new Float64Array(size * size);
	for (const [ship, chances] of placements.entries()) {
		if (!afloat[ship]) continue;
		const table = placementTable(size, lengths[ship]);
		for (let placement = 0; placement < chances.length; placement++)
			if (chances[placement] > 0) addToCells(table, placement, odds, chances[placement]);
	}
	for (let cell = 0; cell < odds.length; cell++)
		odds[cell] = struck[cell] ? 0 : odds[cell] > 1 - rounding ? 1 : odds[cell];
	return odds;
}
