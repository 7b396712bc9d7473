import { type Action, fireAt } from '../../engine/action.js';
import { type Cell, cellAt, indexOf, squareOf } from '../../engine/cell.js';
import { refusalOfAim, shotsDue } from '../../engine/legality.js';
import { latestOf } from '../../engine/log.js';
import { pick, pickBest, type Random } from '../../engine/random.js';
import { canBeDamaged } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { evidenceOf } from '../../solver/evidence.js';
import { oddsOf, sumOf } from '../../solver/solve.js';
import { supposing } from '../../solver/suppose.js';
import { type Bot, liveTargets } from '../bot.js';
import { believedBerths, expectsApart, type Habits, learn } from './habits.js';
import { hide } from './hiding.js';
import { bestMove, bestScan } from './manoeuvres.js';
import { candidatesIn, situationOf } from './merit.js';
import { type Outlook, outlookOf, peakOf } from './outlook.js';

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
		let evidence = evidenceOf(view, target);
		let outlook = outlookOf(evidence, believedBerths(evidence, habits));
		const corner = bestScan(view, target, outlook, random);
		if (corner) return { type: 'scan', target, corner };

		const apart = evidence.apart || expectsApart(habits);
		const cells = [aim(view, target, outlook, apart, [], random)];
		for (const due = shotsDue(view, target); cells.length < due; ) {
			const last = indexOf(view.rules.size, cells[cells.length - 1]);
			evidence = supposing(evidence, last, outlook.odds[last]);
			outlook = outlookOf(evidence, believedBerths(evidence, habits));
			cells.push(aim(view, target, outlook, apart, cells, random));
		}
		return fireAt(target, cells);
	},
};

function aim(
	view: View,
	target: number,
	outlook: Outlook,
	apart: boolean,
	aimed: readonly Cell[],
	random: Random,
): Cell {
	const candidates = candidatesIn(outlook, situationOf(outlook, !canBeDamaged(view.rules), apart));
	// The fleet has sunk earlier in this round, or will have by this point in the salvo.
	if (candidates.length === 0)
		return pick(
			random,
			squareOf(view.rules.size).filter((cell) => !refusalOfAim(view, target, cell, aimed)),
		);
	const isOpening = view.sides[target].marks.flat().filter(Boolean).length < 2;
	const least = candidates[0].merit - (isOpening ? slack.opening : slack.later);
	return cellAt(
		view.rules.size,
		pick(
			random,
			candidates.filter(({ merit }) => merit >= least),
		).cell,
	);
}

/** A likely hit counts most against a seat that has been firing this way. */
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
