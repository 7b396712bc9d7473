import { type Action, fireAt } from '../../engine/action.js';
import { type Cell, cellAt, indexOf, squareOf } from '../../engine/cell.js';
import { refusalOfAim, shotsDue } from '../../engine/legality.js';
import { latestOf } from '../../engine/log.js';
import { pick, pickBest, type Random } from '../../engine/random.js';
import type { View } from '../../engine/view.js';
import { analyse, maxOf } from '../../solver/analysis.js';
import { assumeShot, evidenceOf } from '../../solver/evidence.js';
import { type ScoredShot, scoreShots, situationOf, weightsFrom } from '../../solver/score.js';
import { oddsOf, sumOf } from '../../solver/solve.js';
import { liveTargets, type Strategy } from '../strategy.js';
import { expectedPlacements, expectsNoTouch, type Habits, learn } from './habits.js';
import { hide } from './hiding.js';
import { bestMove, bestScan } from './moves-and-scans.js';
import tuned from './weights.json' with { type: 'json' };

const weights = weightsFrom(tuned);

/** The most score, in shots, that it gives up to keep its play from being foreseen. */
const tolerance = { opening: 0.008, later: 0.001 };

/** The strongest opponent. docs/strength.md explains its method. */
export const admiral: Strategy = {
	isSlow: true,
	place: hide,
	learn,
	act(view: View, random: Random, habits?: Habits): Action {
		const move = bestMove(view, random);
		if (move) return move;
		const targets = liveTargets(view);
		const target = targets.length === 1 ? targets[0] : pickBest(random, targets, (seat) => priorityOf(view, seat));
		let evidence = evidenceOf(view, target);
		let analysis = analyse(evidence, expectedPlacements(evidence, habits));
		const corner = bestScan(view, target, analysis, random);
		if (corner) return { type: 'scan', target, corner };

		const noTouch = evidence.noTouch || expectsNoTouch(habits);
		const cells: Cell[] = [];
		for (const due = shotsDue(view, target); cells.length < due; ) {
			if (cells.length > 0) {
				const last = indexOf(view.rules.size, cells[cells.length - 1]);
				evidence = assumeShot(evidence, last, analysis.odds[last]);
				analysis = analyse(evidence, expectedPlacements(evidence, habits));
			}
			const shots = scoreShots(analysis, weights[situationOf(analysis, view.rules, noTouch)]);
			cells.push(pick(random, bestOf(shots, view, target, cells)));
		}
		return fireAt(target, cells);
	},
};

function bestOf(shots: readonly ScoredShot[], view: View, target: number, aimed: readonly Cell[]): Cell[] {
	const { size } = view.rules;
	// The fleet has sunk earlier in this round, or will have by this point in the salvo.
	if (shots.length === 0) return squareOf(size).filter((cell) => !refusalOfAim(view, target, cell, aimed));
	const isOpening = view.sides[target].marks.flat().filter(Boolean).length < 2;
	const least = shots[0].score - (isOpening ? tolerance.opening : tolerance.later);
	return shots.filter(({ score }) => score >= least).map(({ cell }) => cellAt(size, cell));
}

/** The best chance of a hit on that seat, raised by half for each shot that it has lately fired at this one. */
function priorityOf(view: View, target: number): number {
	const evidence = evidenceOf(view, target);
	const alone = evidence.weights.map((own) => {
		const total = sumOf(own) || 1;
		return own.map((weight) => weight / total);
	});
	const attacks = latestOf(view.log, view.rules.seats * 3).filter(
		(seen) => seen.type === 'shot' && seen.by === target && seen.target === view.seat,
	);
	return maxOf(oddsOf(evidence, alone)) * (1 + attacks.length / 2);
}
