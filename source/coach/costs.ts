import { canBeDamaged } from '../engine/rules.js';
import type { Measure } from '../solver/analysis.js';
import { cellsAfloat } from '../solver/proofs.js';
import type { Assessment } from './assessment.js';
import { type Inputs, inputsOf } from './inputs.js';
import { evaluate } from './network.js';
import networks from './networks.json' with { type: 'json' };

/** A smaller gap in score, or a smaller cost, cannot be told from none. */
export const tolerance = { score: 0.008, cost: 0.02 } as const;

/**
 * A shot's cost is how many more shots the game takes after it than after the best, on average, if the rest is played
 * well. A hit had to be fired anyway and a miss wastes one shot at most, so no cost exceeds the chance of a miss.
 * A shot is best if it costs nothing, in hints, reviews and puzzles alike.
 */
export function costsIn(assessment: Assessment): Measure {
	const { analysis, candidates, advisable } = assessment;
	const scores = new Map(candidates.map(({ cell, score }) => [cell, score]));
	let inputs: Inputs | undefined;
	return (cell) => {
		const [chance, score] = [analysis.odds[cell], scores.get(cell)];
		if (chance === 0) return 1;
		if (score !== undefined && score >= advisable[0].score - tolerance.score) return 0;
		inputs ??= inputsOf(assessment);
		const cost = (1 - chance) / (1 + Math.exp(-evaluate(networks.loss, inputs.shot(cell))));
		return score !== undefined && cost < tolerance.cost ? 0 : cost;
	};
}

/** The shots that good play still needs, on average. */
export function shotsNeeded(assessment: Assessment): number {
	const { rules, evidence, advisable } = assessment;
	if (advisable.length === 0) return 0;
	const hits = canBeDamaged(rules) ? cellsAfloat(evidence) : evidence.afloat.filter(Boolean).length;
	return hits + Math.max(0, evaluate(networks.misses, inputsOf(assessment).position));
}
