import { canBeDamaged } from '../engine/rules.js';
import { cellsAfloat } from '../solver/proofs.js';
import type { Assessment } from './assessment.js';
import { inputsOf } from './inputs.js';
import { evaluate } from './network.js';
import networks from './networks.json' with { type: 'json' };

/** Among the shots worth considering, a smaller gap in score or a smaller loss cannot be told from none. */
const tolerance = { score: 0.008, loss: 0.02 };

/**
 * For each cell, how many more shots the game takes on average after firing there than after the best shot, if the rest
 * is played well. A hit had to be fired anyway and a miss costs one shot at most, so no loss exceeds the chance of a miss.
 * A shot is best if it loses nothing, in hints, reviews and puzzles alike.
 */
export function lossesIn(assessment: Assessment): Float64Array {
	const { analysis, candidates, advisable } = assessment;
	const inputs = inputsOf(assessment);
	return analysis.odds.map((chance, cell) => {
		if (chance === 0) return 1;
		const score = candidates.find((it) => it.cell === cell)?.score;
		if (score !== undefined && score >= advisable[0].score - tolerance.score) return 0;
		const loss = (1 - chance) / (1 + Math.exp(-evaluate(networks.loss, inputs.shot(cell))));
		return score !== undefined && loss < tolerance.loss ? 0 : loss;
	});
}

/** The shots that good play still needs, on average. */
export function shotsNeeded(assessment: Assessment): number {
	const { rules, evidence, advisable } = assessment;
	if (advisable.length === 0) return 0;
	const hits = canBeDamaged(rules) ? cellsAfloat(evidence) : evidence.afloat.filter(Boolean).length;
	return hits + Math.max(0, evaluate(networks.misses, inputsOf(assessment).position));
}
