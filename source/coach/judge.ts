import { type Action, cellsFiredAt, isFire } from '../engine/action.js';
import { type Cell, cellAt, indexOf } from '../engine/cell.js';
import { isAfloat, type Knowledge } from '../engine/view.js';
import { efforts } from '../solver/solve.js';
import { type Assessment, assess } from './assessment.js';
import { type Fault, faultOf } from './fault.js';

/** Each grade holds for a cost below its bound. */
const bounds = { best: 0.03, good: 0.2, doubtful: 0.45, mistake: Infinity } as const;

export type Grade = keyof typeof bounds;

export const grades = Object.keys(bounds) as readonly Grade[];

/** A choice, and what was known when it was made. The answer is not here, so luck can't touch the judgement. */
export type Decision = {
	readonly knowledge: Knowledge;
	readonly action: Action;
	/** The game is still being played, so a better shot or the odds would be a hint. */
	readonly withholdsAdvice?: boolean;
	/** The shooter used other odds than the coach's, so a shot may be graded best but never poor. */
	readonly hasOwnOdds?: boolean;
};

export type Judgement = {
	readonly cell: Cell;
	readonly chance: number;
	/** Both are null where advice is withheld. */
	readonly best: Cell | null;
	readonly bestChance: number | null;
	/** How much of a shot was wasted, from 0 to 1. */
	readonly cost: number;
	readonly grade: Grade;
	/** Null for a best shot. */
	readonly fault: Fault | null;
};

export function isPoor({ grade }: Judgement): boolean {
	return grade === 'doubtful' || grade === 'mistake';
}

/** A judgement for each shot of the action, and the odds that they rest on. */
export type Judged = { readonly shots: readonly Judgement[]; readonly odds: readonly number[] };

export function judge({ knowledge, action, withholdsAdvice = false, hasOwnOdds = false }: Decision): Judged {
	if (!isFire(action)) return { shots: [], odds: [] };
	const { size } = knowledge.rules;
	const cells = cellsFiredAt(action);
	const fired = cells.map((cell) => indexOf(size, cell));
	const { target } = action;
	const first = assess(knowledge, target, efforts.fast);
	const { odds } = first.analysis;
	let assessment = first;
	const isPointless =
		!isAfloat(knowledge.sides[target]) &&
		knowledge.sides.some((side, seat) => seat !== knowledge.seat && isAfloat(side));
	const shots = cells.map((cell, place): Judgement => {
		if (place > 0) assessment = assessment.after(cells[place - 1]);
		const own = fired[place];
		const { advisable, candidates } = assessment;
		const alternative = [...advisable, ...candidates].find((it) => !fired.includes(it.cell))?.cell;
		let cost = alternative === undefined ? Number(isPointless) : costOf(assessment, own);
		// In a salvo, assuming that the other shots hit is as fair as assuming that they miss.
		if (alternative !== undefined && cells.length > 1)
			cost = Math.min(cost, Math.max(0, 1 - odds[own] / odds[alternative]));
		if (hasOwnOdds) cost = Math.min(cost, widestScoreGap);
		const best = cost > 0 && alternative !== undefined ? alternative : own;
		const grade = grades.find((it) => cost < bounds[it]) as Grade;
		const choice = { knowledge, target, assessment: first, cell, best: cellAt(size, best), withholdsAdvice };
		const advice =
			withholdsAdvice && best !== own
				? { best: null, bestChance: null }
				: { best: choice.best, bestChance: odds[best] };
		return { cell, chance: odds[own], ...advice, cost, grade, fault: grade === 'best' ? null : faultOf(choice) };
	});
	return { shots, odds: withholdsAdvice ? [] : [...odds] };
}

/** Scores this close to the best are as good as it. */
const scoreTolerance = 0.008;
/** The score was fitted on good shots only, so a gap in score alone never grades a shot below good. */
const widestScoreGap = 0.19;

/** The larger of two losses: in the chance of a hit, and in score, which also counts what a miss would rule out. */
function costOf({ analysis: { odds }, candidates, advisable }: Assessment, cell: number): number {
	const enough = advisable[0].score - scoreTolerance;
	const fairOdds = Math.min(...candidates.filter(({ score }) => score >= enough).map((it) => odds[it.cell]));
	const score = candidates.find((it) => it.cell === cell)?.score ?? -Infinity;
	return Math.max(0, 1 - odds[cell] / fairOdds, Math.min(widestScoreGap, enough - score));
}
