import { type Cell, indexOf } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import type { Rules } from '../engine/rules.js';
import type { Knowledge } from '../engine/view.js';
import { analyse, maxOf, type ShotAnalysis } from '../solver/analysis.js';
import { chancesOf } from '../solver/chances.js';
import { assumeShot, type Evidence, evidenceOf, weighted } from '../solver/evidence.js';
import { weightsOf } from '../solver/hiders.js';
import { type ScoredShot, scorerOf, scoreShots, situationOf, weightsFrom } from '../solver/score.js';
import { type Effort, efforts, type Solution, solve } from '../solver/solve.js';
import fixed from './weights.json' with { type: 'json' };

export type Assessment = {
	readonly rules: Rules;
	readonly evidence: Evidence;
	readonly solution: Solution;
	readonly analysis: ShotAnalysis;
	readonly candidates: readonly ScoredShot[];
	/** The shots that the coach would name, best first. A person can see why they are good. */
	readonly advisable: readonly ScoredShot[];
	/** The score of any cell that may hold a ship. */
	rate(cell: number): ScoredShot;
	/** The assessment for the next shot of a salvo. */
	after(aimed: Cell): Assessment;
};

/** The coach has weights of its own, so that tuning a bot changes no grade. */
const weights = weightsFrom(fixed);

/** The coach names only shots with this share of the best odds, though a less likely one may score higher. */
export const plainShare = 0.85;

/** One opponent's board from this seat, by the odds that its hider's ways give. */
export function assess(knowledge: Knowledge, target: number, effort: Effort, hider: Hider = 'random'): Assessment {
	const { rules } = knowledge;
	function assessmentOf(evidence: Evidence, solution: Solution, odds?: Float64Array): Assessment {
		const analysis = analyse(evidence, solution.placements, odds);
		const own = weights[situationOf(analysis, rules, evidence.noTouch)];
		const rate = scorerOf(analysis, own);
		const candidates = scoreShots(analysis, own, rate);
		const leastOdds = plainShare * maxOf(analysis.odds);
		return {
			rules,
			evidence,
			rate,
			solution,
			analysis,
			candidates,
			advisable: candidates.filter(({ cell }) => analysis.odds[cell] >= leastOdds),
			after(aimed: Cell): Assessment {
				const cell = indexOf(rules.size, aimed);
				// These odds rest on a guess at the answer, so they are never shown and need no proofs.
				const assumed = assumeShot(evidence, cell, analysis.odds[cell]);
				return assessmentOf(assumed, solve(assumed, efforts.fast));
			},
		};
	}
	const [seen, favoured] = [evidenceOf(knowledge, target), weightsOf(hider, rules)];
	const evidence = favoured ? weighted(seen, favoured) : seen;
	const { solution, odds } = chancesOf(evidence, effort);
	return assessmentOf(evidence, solution, odds);
}
