import { type Action, fireAt } from '../../engine/action.js';
import { type Cell, cellAt, indexOf, squareOf } from '../../engine/cell.js';
import { refusalOfAim, shotsDue } from '../../engine/legality.js';
import { lastOf, latestOf } from '../../engine/log.js';
import { pick, pickBest, type Random } from '../../engine/random.js';
import type { View } from '../../engine/view.js';
import { analyse, maxOf, type ShotAnalysis } from '../../solver/analysis.js';
import { assumeShot, type Evidence, evidenceOf } from '../../solver/evidence.js';
import { type ScoredShot, scoreShots, situationOf, weightsFrom } from '../../solver/score.js';
import { normalised, oddsOf, type Solution } from '../../solver/solve.js';
import { isRationed, liveTargets, type Strategy } from '../strategy.js';
import { affordableSolves } from './budget.js';
import { expectedPlacements, expectsNoTouch, type Habits, learn, trustedModels } from './habits.js';
import { hide } from './hiding.js';
import { lateSearchCells } from './late-search.js';
import { bestMove, bestScan } from './moves-and-scans.js';
import tuned from './weights.json' with { type: 'json' };

type Shot = Pick<ScoredShot, 'cell' | 'score'>;

const weights = weightsFrom(tuned);

/** The most score, in shots, that admiral gives up to keep its choices unpredictable. */
const tolerance = { opening: 0.016, later: 0.002 };

/** The strongest opponent. docs/strength.md explains its method. */
export const admiral: Strategy = {
	isSlow: true,
	hasOwnOdds: true,
	place: hide,
	learn,
	act(view: View, random: Random, habits?: Habits): Action {
		const { rules } = view;
		const move = bestMove(view, random);
		if (move) return move;
		const target = targetOf(view, random);
		let evidence = evidenceOf(view, target);
		let placements = expectedPlacements(rules, evidence, habits);
		const analysis = analyse(evidence, placements);
		const corner = bestScan(view, target, analysis, random);
		if (corner) return { type: 'scan', target, corner };

		const noTouch = evidence.noTouch || expectsNoTouch(habits);
		const solvedShots = Math.floor(affordableSolves(evidence) / trustedModels(rules, evidence, habits).length);
		function scored(position: ShotAnalysis, aimed: number): Shot[] {
			const late = lateSearchCells(position, view, target, { aimed });
			if (late.length > 0) return late.map((cell) => ({ cell, score: 0 }));
			return scoreShots(position, weights[situationOf(position, rules, noTouch)]);
		}
		let [odds, shots] = [analysis.odds, scored(analysis, 0)];
		const cells = [pick(random, bestOf(shots, view, target, []))];
		for (const due = shotsDue(view, target); cells.length < due; ) {
			const last = indexOf(rules.size, cells[cells.length - 1]);
			evidence = assumeShot(evidence, last, odds[last]);
			// Once the budget is spent, the rest of a salvo goes to the likeliest cells.
			const isSolved = cells.length < solvedShots;
			placements = isSolved ? expectedPlacements(rules, evidence, habits) : narrowed(placements, evidence);
			odds = oddsOf(evidence, placements);
			shots = isSolved ? scored(analyse(evidence, placements, odds), cells.length) : byChance(odds);
			cells.push(pick(random, bestOf(shots, view, target, cells)));
		}
		return fireAt(target, cells);
	},
};

function targetOf(view: View, random: Random): number {
	const targets = liveTargets(view);
	if (targets.length === 1) return targets[0];
	// Comparing the opponents is most of the work in a long game, so the target of the scan is reused.
	const last = lastOf(view.log);
	if (last?.type === 'scan' && isRationed(view.rules)) return last.target;
	return pickBest(random, targets, (seat) => priorityOf(view, seat));
}

/** Drops the placements that have been ruled out since the last solve, which is far quicker than solving again. */
function narrowed(placements: Solution['placements'], { weights }: Evidence): Solution['placements'] {
	return placements.map((chances, ship) => {
		const left = chances.slice();
		for (let placement = 0; placement < left.length; placement++)
			if (weights[ship][placement] === 0) left[placement] = 0;
		return normalised(left);
	});
}

function byChance(odds: Float64Array): Shot[] {
	const shots = Array.from(odds, (chance, cell) => ({ cell, score: Math.log(chance) }));
	return shots.filter(({ cell }) => odds[cell] > 0).sort((one, other) => other.score - one.score);
}

function bestOf(shots: readonly Shot[], view: View, target: number, aimed: readonly Cell[]): Cell[] {
	const { size } = view.rules;
	// No shot is left to score if the fleet sank earlier in this round, or will have by now in the salvo.
	if (shots.length === 0) return squareOf(size).filter((cell) => !refusalOfAim(view, target, cell, aimed));
	const isOpening = view.sides[target].marks.reduce((seen, row) => seen + row.filter(Boolean).length, 0) < 2;
	const least = shots[0].score - (isOpening ? tolerance.opening : tolerance.later);
	return shots.filter(({ score }) => score >= least).map(({ cell }) => cellAt(size, cell));
}

/** The best chance of a hit on that seat, raised by half for each shot that it has lately fired at this one. */
function priorityOf(view: View, target: number): number {
	const evidence = evidenceOf(view, target);
	const alone = evidence.weights.map((own) => normalised(own.slice()));
	const attacks = latestOf(view.log, view.rules.seats * 3).filter(
		(seen) => seen.type === 'shot' && seen.by === target && seen.target === view.seat,
	);
	return maxOf(oddsOf(evidence, alone)) * (1 + attacks.length / 2);
}
