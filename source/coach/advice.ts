import { type Cell, cellAt, indexOf } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import type { Knowledge } from '../engine/view.js';
import { hasOpenHit, maxOf, type ShotAnalysis } from '../solver/analysis.js';
import { efforts, type Solution } from '../solver/solve.js';
import { type Assessment, assess } from './assessment.js';

export type AdviceRequest = {
	readonly knowledge: Knowledge;
	readonly target: number;
	readonly hider?: Hider;
	readonly effort: keyof typeof efforts;
	/** The shots of this salvo that are already chosen. */
	readonly aimed?: readonly Cell[];
	/** How many shots to plan. */
	readonly shots?: number;
};

/** Why the best shot is best, or why there is none. */
export type Reason =
	| { readonly kind: 'all-sunk' | 'salvo-covered' | 'suits-salvo' }
	| { readonly kind: 'certain' | 'may-sink' | 'follows-hit' | 'likeliest' | 'as-likely' }
	| { readonly kind: 'narrows'; readonly ship: number };

export type Advice = {
	/** Null when nothing is left to hit. */
	readonly best: Cell | null;
	/** The best shot, and those that should follow it in a salvo. */
	readonly plan: readonly Cell[];
	readonly reason: Reason;
	/** The chance of a hit on each cell, row after row. */
	readonly odds: readonly number[];
	readonly hider: Hider;
	readonly method: Solution['method'];
	/** It is a count only if the method is exact and the hider random. */
	readonly layouts: number;
};

/** Advice draws on no game's random stream, so asking for it changes nothing. */
export function adviceFor({
	knowledge,
	target,
	hider = 'random',
	effort,
	aimed = [],
	shots = 1,
}: AdviceRequest): Advice {
	const { size } = knowledge.rules;
	const now = assess(knowledge, target, efforts[effort], hider);
	const { method, layouts } = now.solution;
	const next = aimed.reduce((before, cell) => before.after(cell), now);
	const plan = planFrom(next, size, shots);
	const facts = { best: plan.at(0) ?? null, plan, odds: [...now.analysis.odds], hider, method, layouts };
	if (aimed.length > 0) return { ...facts, reason: { kind: facts.best ? 'suits-salvo' : 'salvo-covered' } };
	return { ...facts, reason: facts.best ? reasonFor(now.analysis, indexOf(size, facts.best)) : { kind: 'all-sunk' } };
}

function planFrom(assessment: Assessment, size: number, shots: number): Cell[] {
	const [first] = assessment.advisable;
	if (!first) return [];
	const cell = cellAt(size, first.cell);
	return shots > 1 ? [cell, ...planFrom(assessment.after(cell), size, shots - 1)] : [cell];
}

function reasonFor(analysis: ShotAnalysis, cell: number): Reason {
	const { odds, sinking, unfoundShips } = analysis;
	if (odds[cell] === 1) return { kind: 'certain' };
	if (hasOpenHit(analysis)) return { kind: sinking[cell] > odds[cell] / 2 ? 'may-sink' : 'follows-hit' };
	if (odds[cell] > maxOf(odds) - 1e-9) return { kind: 'likeliest' };
	const shortest = unfoundShips.find(({ table }) => table.length > 1);
	return shortest ? { kind: 'narrows', ship: shortest.ship } : { kind: 'as-likely' };
}
