import { type Cell, cellAt, indexOf } from '../engine/cell.js';
import type { Knowledge } from '../engine/knowledge.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceText } from '../engine/text.js';
import { maxOf, type ShotAnalysis } from '../solver/analysis.js';
import { efforts, type Solution } from '../solver/solve.js';
import { type Assessment, assess } from './assessment.js';

export type Question = {
	readonly knowledge: Knowledge;
	readonly target: number;
	readonly effort: keyof typeof efforts;
	/** The shots of this salvo that are already chosen. */
	readonly aimed?: readonly Cell[];
	/** How many shots to plan. */
	readonly shots?: number;
};

export type Advice = {
	/** Null when nothing is left to hit. */
	readonly best: Cell | null;
	/** The best shot, and those that should follow it in a salvo. */
	readonly plan: readonly Cell[];
	/** The shot, its chance and the reason for it, as sentences. */
	readonly hint: string;
	/** The chance of a hit on each cell, row after row. */
	readonly odds: readonly number[];
	readonly method: Solution['method'];
	readonly layouts: number;
};

/** It draws no random number, so asking changes nothing about a game. */
export function adviceFor({ knowledge, target, effort, aimed = [], shots = 1 }: Question): Advice {
	const { rules } = knowledge;
	const now = assess(knowledge, target, efforts[effort]);
	const { method, layouts } = now.solution;
	const facts = { odds: [...now.analysis.odds], method, layouts };
	const next = aimed.reduce((before, cell) => before.after(cell), now);
	const plan = planFrom(next, rules.size, shots);
	const [best = null] = plan;
	if (!best)
		return {
			...facts,
			best,
			plan,
			hint: aimed.length > 0 ? 'Those shots should do. Any cell can fill the salvo.' : 'Every ship has sunk.',
		};
	const cell = indexOf(rules.size, best);
	const chance = `${method === 'exact' ? '' : 'about '}${chanceText(facts.odds[cell])}`;
	const reason =
		aimed.length > 0 ? 'It goes best with the shots that you have aimed.' : reasonFor(rules, now.analysis, cell);
	return { ...facts, best, plan, hint: `Try ${makeCell(rules, best)}, ${chance}. ${reason}` };
}

function planFrom(assessment: Assessment, size: number, shots: number): Cell[] {
	const [first] = assessment.advisable;
	if (!first) return [];
	const cell = cellAt(size, first.cell);
	return shots > 1 ? [cell, ...planFrom(assessment.after(cell), size, shots - 1)] : [cell];
}

function reasonFor(rules: Rules, { odds, sinking, damaged, unfoundShips }: ShotAnalysis, cell: number): string {
	if (odds[cell] === 1) return 'A ship must be there.';
	if (damaged > 0.5)
		return sinking[cell] > odds[cell] / 2 ? 'It could sink the ship that you hit.' : 'It follows up your hit.';
	if (odds[cell] > maxOf(odds) - 1e-9) return 'No cell is likelier to hold a ship.';
	const quarry = unfoundShips.find(({ table }) => table.length > 1);
	return quarry ? `It leaves ${shipTitle(rules, quarry.ship)} less room to hide.` : 'It is as likely as any.';
}
