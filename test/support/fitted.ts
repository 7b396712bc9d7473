// A shooter that is given the weights that its opponent hides by, as if it had seen any number of their fleets.
// It has the solver's odds under those weights, and the coach's score.
import { balancedWeights } from '../../source/bots/admiral/balance.js';
import { inSalvos } from '../../source/bots/strategy.js';
import coach from '../../source/coach/weights.json' with { type: 'json' };
import { cellAt } from '../../source/engine/cell.js';
import { shootableCells } from '../../source/engine/legality.js';
import { pick } from '../../source/engine/random.js';
import { analyse } from '../../source/solver/analysis.js';
import { evidenceOf, weighted } from '../../source/solver/evidence.js';
import { scoreShots, situationOf, weightsFrom } from '../../source/solver/score.js';
import { efforts, solve } from '../../source/solver/solve.js';

const scoreWeights = weightsFrom(coach);

/** Those of admiral's first fleets. */
export const balancedMix = (rules) => rules.ships.map((length) => balancedWeights(rules, length));

/** Without weights, every fleet is as likely as any other. */
export function analysisUnder(weights, knowledge, target) {
	const evidence = evidenceOf(knowledge, target);
	return analyse(evidence, solve(weights ? weighted(evidence, weights) : evidence, efforts.bot).placements);
}

export function fittedShooter(weights) {
	return inSalvos((view, random) => {
		const { rules } = view;
		const target = 1 - view.seat;
		const analysis = analysisUnder(weights, view, target);
		const shots = scoreShots(analysis, scoreWeights[situationOf(analysis, rules, rules.noTouch ?? false)]);
		const best = shots
			.filter(({ score }) => score >= shots[0].score - 0.002)
			.map(({ cell }) => cellAt(rules.size, cell));
		return { type: 'shoot', target, cell: pick(random, best.length > 0 ? best : shootableCells(view, target)) };
	});
}
