import { type Candidate, candidatesIn, situationOf } from '../bots/admiral/merit.js';
import { type Outlook, outlookOf, peakOf } from '../bots/admiral/outlook.js';
import { type Cell, indexOf } from '../engine/cell.js';
import type { Knowledge } from '../engine/knowledge.js';
import { canBeDamaged } from '../engine/rules.js';
import { type Evidence, evidenceOf } from '../solver/evidence.js';
import { type Effort, efforts, type Solution, solve } from '../solver/solve.js';
import { supposing } from '../solver/suppose.js';

export type Assessment = {
	readonly solution: Solution;
	readonly outlook: Outlook;
	readonly candidates: readonly Candidate[];
	/** Those that the coach would name, best first: a person can see why they are good. */
	readonly advisable: readonly Candidate[];
	/** The assessment for the next shot of a salvo. */
	after(aimed: Cell): Assessment;
};

/** Admiral sometimes gives up much of a chance for a slight gain later. The coach keeps to this share of the best odds. */
const plainShare = 0.85;

/** One opponent's board as a fresh admiral would see it from this seat. */
export function assess(knowledge: Knowledge, target: number, effort: Effort): Assessment {
	const { rules } = knowledge;
	function assessmentOf(evidence: Evidence, work: Effort): Assessment {
		const solution = solve(evidence, work);
		const outlook = outlookOf(evidence, solution.berths);
		const candidates = candidatesIn(outlook, situationOf(outlook, !canBeDamaged(rules), evidence.apart));
		const leastOdds = plainShare * peakOf(outlook.odds);
		return {
			solution,
			outlook,
			candidates,
			advisable: candidates.filter(({ cell }) => outlook.odds[cell] >= leastOdds),
			after(aimed: Cell): Assessment {
				const cell = indexOf(rules.size, aimed);
				return assessmentOf(supposing(evidence, cell, outlook.odds[cell]), efforts.brisk);
			},
		};
	}
	return assessmentOf(evidenceOf(knowledge, target), effort);
}
