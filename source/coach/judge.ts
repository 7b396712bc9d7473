import { type Action, cellsFiredAt, isFire } from '../engine/action.js';
import { type Cell, cellAt, indexOf } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import { isAfloat, type Knowledge } from '../engine/view.js';
import { hasOpenHit } from '../solver/analysis.js';
import { efforts } from '../solver/solve.js';
import { countsShots } from './account.js';
import { assess } from './assessment.js';
import { costsIn } from './costs.js';
import { type Fault, faultOf } from './fault.js';

export const grades = ['best', 'good', 'doubtful', 'mistake'] as const;

export type Grade = (typeof grades)[number];

/** The least cost of each poor grade. */
export const leastCost = { doubtful: 0.2, mistake: 0.5 };

/** A choice, and what was known when it was made. The answer is not here, so luck can't touch the judgement. */
export type Decision = {
	readonly knowledge: Knowledge;
	readonly action: Action;
	/** The game is still being played, so a better shot or the odds would be a hint. */
	readonly withholdsAdvice?: boolean;
	/** By seat. Without them every fleet is taken to be random. */
	readonly hiders?: readonly Hider[];
};

export type Judgement = {
	readonly cell: Cell;
	readonly chance: number;
	/** Both are null where advice is withheld. */
	readonly best: Cell | null;
	readonly bestChance: number | null;
	/** The shots that it loses against the best one, from 0 to 1. */
	readonly cost: number;
	/** What firing blindly, at any untried cell, would have cost there. Only the account needs it. */
	readonly blindCost: number;
	readonly hadOpenHit: boolean;
	readonly grade: Grade;
	/** Null for a best shot. */
	readonly fault: Fault | null;
};

export function isPoor({ grade }: Judgement): boolean {
	return grade === 'doubtful' || grade === 'mistake';
}

/** A judgement for each shot of the action, and the odds that they rest on. */
export type Judged = { readonly shots: readonly Judgement[]; readonly odds: readonly number[] };

export function judge({ knowledge, action, hiders, withholdsAdvice = false }: Decision): Judged {
	if (!isFire(action)) return { shots: [], odds: [] };
	const { size } = knowledge.rules;
	const cells = cellsFiredAt(action);
	const fired = cells.map((cell) => indexOf(size, cell));
	const { target } = action;
	const first = assess(knowledge, target, efforts.fast, hiders?.[target]);
	const { odds } = first.analysis;
	const untried = knowledge.sides[target].marks.flat().flatMap((mark, cell) => (mark?.shot ? [] : [cell]));
	const isPointless =
		!isAfloat(knowledge.sides[target]) &&
		knowledge.sides.some((side, seat) => seat !== knowledge.seat && isAfloat(side));
	let assessment = first;
	const shots = cells.map((cell, place): Judgement => {
		if (place > 0) assessment = assessment.after(cells[place - 1]);
		const own = fired[place];
		const better = [...assessment.advisable, ...assessment.candidates].find((it) => !fired.includes(it.cell))?.cell;
		const hasChoice = better !== undefined || cells.length === 1;
		const costAt = hasChoice && assessment.advisable.length > 0 ? costsIn(assessment) : () => Number(isPointless);
		// In a salvo, assuming that the other shots hit is as fair as assuming that they miss.
		const most = cells.length > 1 && better !== undefined ? Math.max(0, 1 - odds[own] / odds[better]) : 1;
		const cost = Math.min(costAt(own), most);
		const best = cost > 0 && better !== undefined ? better : own;
		const choice = { knowledge, target, assessment: first, cell, best: cellAt(size, best), costAt, withholdsAdvice };
		const isHint = withholdsAdvice && best !== own;
		return {
			cell,
			chance: odds[own],
			best: isHint ? null : choice.best,
			bestChance: isHint ? null : odds[best],
			cost,
			blindCost: countsShots(knowledge.rules) ? untried.reduce((sum, it) => sum + costAt(it) / untried.length, 0) : 0,
			hadOpenHit: hasOpenHit(assessment.analysis),
			grade: gradeOf(cost),
			fault: cost > 0 ? faultOf(choice) : null,
		};
	});
	return { shots, odds: withholdsAdvice ? [] : [...odds] };
}

function gradeOf(cost: number): Grade {
	if (cost >= leastCost.mistake) return 'mistake';
	if (cost >= leastCost.doubtful) return 'doubtful';
	return cost > 0 ? 'good' : 'best';
}
