import { type Candidate, candidatesIn, situationOf } from '../bots/admiral/merit.js';
import { type Outlook, outlookOf } from '../bots/admiral/outlook.js';
import type { Knowledge } from '../engine/knowledge.js';
import { sinksOnAnyHit } from '../engine/rules.js';
import { evidenceOf } from '../solver/evidence.js';
import { type Effort, type Solution, solve } from '../solver/solve.js';

export type Assessment = {
	readonly solution: Solution;
	readonly outlook: Outlook;
	readonly candidates: readonly Candidate[];
};

/** One opponent's board as a fresh admiral would see it from this seat. */
export function assess(knowledge: Knowledge, target: number, effort: Effort): Assessment {
	const evidence = evidenceOf(knowledge, target);
	const solution = solve(evidence, effort);
	const outlook = outlookOf(evidence, solution.berths);
	return { solution, outlook, candidates: candidatesIn(outlook, situationOf(outlook, sinksOnAnyHit(knowledge.rules))) };
}
