import { canBeDamaged } from '../engine/rules.js';
import { cellsAfloat } from '../solver/proofs.js';
import { type Assessment, isBest } from './assessment.js';
import { inputsOf } from './inputs.js';
import { evaluate } from './network.js';
import networks from './networks.json' with { type: 'json' };

/**
 * For each cell, how many more shots the game takes on average after firing there than after the best shot, if the rest
 * is played well. A hit had to be fired anyway and a miss costs one shot at most, so no loss exceeds the chance of a miss.
 */
export function lossesIn(assessment: Assessment): Float64Array {
	const { odds } = assessment.analysis;
	const inputs = inputsOf(assessment);
	return odds.map((chance, cell) => {
		if (chance === 0) return 1;
		if (chance === 1 || isBest(assessment, cell)) return 0;
		return (1 - chance) / (1 + Math.exp(-evaluate(networks.loss, inputs.shot(cell))));
	});
}

/** The shots that good play still needs, on average. */
export function shotsNeeded(assessment: Assessment): number {
	const { rules, evidence, advisable } = assessment;
	if (advisable.length === 0) return 0;
	const hits = canBeDamaged(rules) ? cellsAfloat(evidence) : evidence.afloat.filter(Boolean).length;
	return hits + Math.max(0, evaluate(networks.misses, inputsOf(assessment).position));
}
