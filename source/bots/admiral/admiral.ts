import type { Action } from '../../engine/action.js';
import { cellAt } from '../../engine/cell.js';
import { latestOf } from '../../engine/log.js';
import { pick, pickBest, type Random } from '../../engine/random.js';
import { sinksOnAnyHit } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { evidenceOf } from '../../solver/evidence.js';
import { oddsOf, sumOf } from '../../solver/solve.js';
import { type Bot, liveTargets, shootableCells } from '../bot.js';
import { believedBerths, type Habits, learn } from './habits.js';
import { hide } from './hiding.js';
import { bestMove, bestScan } from './manoeuvres.js';
import { candidatesIn, situationOf } from './merit.js';
import { outlookOf, peakOf } from './outlook.js';

/** The merit, in shots, that it gives up at most to keep its play from being foreseen. */
export const slack = { opening: 0.008, later: 0.001 };

/** The strongest opponent. docs/strength.md explains its method. */
export const admiral: Bot = {
	isSlow: true,
	place: hide,
	learn,
	act(view: View, random: Random, habits?: Habits): Action {
		const move = bestMove(view, random);
		if (move) return move;
		const targets = liveTargets(view);
		const target = targets.length === 1 ? targets[0] : pickBest(random, targets, (seat) => appealOf(view, seat));
		const evidence = evidenceOf(view, target);
		const outlook = outlookOf(evidence, believedBerths(evidence, habits));
		const corner = bestScan(view, target, outlook, random);
		if (corner) return { type: 'scan', target, corner };

		const candidates = candidatesIn(outlook, situationOf(outlook, sinksOnAnyHit(view.rules)));
		if (candidates.length === 0) return { type: 'shoot', target, cell: pick(random, shootableCells(view, target)) };
		const isOpening = view.sides[target].marks.flat().filter(Boolean).length < 2;
		const least = candidates[0].merit - (isOpening ? slack.opening : slack.later);
		const { cell } = pick(
			random,
			candidates.filter(({ merit }) => merit >= least),
		);
		return { type: 'shoot', target, cell: cellAt(view.rules.size, cell) };
	},
};

/** A likely hit counts most against a seat that is strong, or that has been firing this way. */
function appealOf(view: View, target: number): number {
	const evidence = evidenceOf(view, target);
	const alone = evidence.weights.map((weights) => {
		const total = sumOf(weights) || 1;
		return weights.map((weight) => weight / total);
	});
	const attacks = latestOf(view.log, view.rules.seats * 3).filter(
		(seen) => seen.type === 'shot' && seen.by === target && seen.target === view.seat,
	);
	return peakOf(oddsOf(evidence, alone)) * (1 + attacks.length / 2);
}
