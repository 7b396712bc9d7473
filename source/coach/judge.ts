import { slack } from '../bots/admiral/admiral.js';
import type { Action } from '../engine/action.js';
import { type Cell, cellAt, indexOf } from '../engine/cell.js';
import type { Knowledge } from '../engine/knowledge.js';
import { efforts } from '../solver/solve.js';
import { type Assessment, assess } from './assessment.js';

/** Each grade holds for a cost below its bound. */
const bounds = { best: 0.03, good: 0.2, doubtful: 0.45, mistake: Infinity } as const;

export type Grade = keyof typeof bounds;

export const grades = Object.keys(bounds) as readonly Grade[];

/** A choice, and what was known when it was made. The answer is not here, so luck can't touch the judgement. */
export type Decision = { readonly knowledge: Knowledge; readonly action: Action };

export type Judgement = {
	readonly cell: Cell;
	readonly chance: number;
	readonly best: Cell;
	readonly bestChance: number;
	/** How much of a shot was wasted, from 0 to 1. */
	readonly cost: number;
	readonly grade: Grade;
};

/** A judgement for each shot of the action, and the odds that they rest on. */
export type Judged = { readonly shots: readonly Judgement[]; readonly odds: readonly number[] };

export function judge({ knowledge, action }: Decision): Judged {
	if (action.type !== 'shoot') return { shots: [], odds: [] };
	const { size } = knowledge.rules;
	// The effort is admiral's own, so that the two never disagree.
	const assessment = assess(knowledge, action.target, efforts.brisk);
	const { odds } = assessment.outlook;
	const { cell } = action;
	const cost = costOf(assessment, indexOf(size, cell));
	const best = cost === 0 ? indexOf(size, cell) : assessment.candidates[0].cell;
	const grade = grades.find((it) => cost < bounds[it]) as Grade;
	return {
		shots: [{ cell, chance: odds[indexOf(size, cell)], best: cellAt(size, best), bestChance: odds[best], cost, grade }],
		odds: [...odds],
	};
}

/** Merit is fitted on good shots, and says nothing trustworthy about one that is worse than this. */
const widestMeritGap = 0.25;

/** The larger of two losses: in the chance of a hit, and in merit, which also counts what a miss would rule out. */
function costOf({ outlook: { odds }, candidates }: Assessment, cell: number): number {
	if (candidates.length === 0) return 0;
	const enough = candidates[0].merit - slack.opening;
	const fairOdds = Math.min(...candidates.filter(({ merit }) => merit >= enough).map((it) => odds[it.cell]));
	const merit = candidates.find((it) => it.cell === cell)?.merit ?? -Infinity;
	return Math.max(0, 1 - odds[cell] / fairOdds, Math.min(widestMeritGap, enough - merit));
}
