// A shooter that is given the weights that its opponent hides by, as if it had seen any number of their fleets.
// It has the solver's odds under those weights, and the coach's score.

import coach from '../../source/coach/weights.json' with { type: 'json' };
import { fireAt } from '../../source/engine/action.js';
import { cellAt, indexOf, sameCell } from '../../source/engine/cell.js';
import { shootableCells, shotsDue } from '../../source/engine/legality.js';
import { pick } from '../../source/engine/random.js';
import { analyse } from '../../source/solver/analysis.js';
import { assumeShot, evidenceOf, weighted } from '../../source/solver/evidence.js';
import { balancedWeights } from '../../source/solver/hiders.js';
import { scoreShots, situationOf, weightsFrom } from '../../source/solver/score.js';
import { efforts, solve } from '../../source/solver/solve.js';

const scoreWeights = weightsFrom(coach);

/** Those of admiral's first fleets. */
export const balancedMix = (rules) => rules.ships.map((length) => balancedWeights(rules, length));

function analysisOf(weights, evidence) {
	return analyse(evidence, solve(weights ? weighted(evidence, weights) : evidence, efforts.bot).placements);
}

/** Without weights, every fleet is as likely as any other. */
export const analysisUnder = (weights, knowledge, target) => analysisOf(weights, evidenceOf(knowledge, target));

export const fittedShooter = (weights) => (view, random) => {
	const { rules } = view;
	const target = 1 - view.seat;
	let evidence = evidenceOf(view, target);
	const cells = [];
	for (const due = shotsDue(view, target); cells.length < due; ) {
		const analysis = analysisOf(weights, evidence);
		const shots = scoreShots(analysis, scoreWeights[situationOf(analysis, rules, evidence.noTouch)]);
		const best = shots.filter(({ score }) => score >= shots[0].score - 0.002).map((it) => cellAt(rules.size, it.cell));
		const spare = () => shootableCells(view, target).filter((it) => !cells.some((aimed) => sameCell(aimed, it)));
		cells.push(pick(random, best.length > 0 ? best : spare()));
		const aimed = indexOf(rules.size, cells.at(-1));
		if (cells.length < due) evidence = assumeShot(evidence, aimed, analysis.odds[aimed]);
	}
	return fireAt(target, cells);
};
