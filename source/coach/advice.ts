import { type Outlook, peakOf } from '../bots/admiral/outlook.js';
import { type Cell, cellAt } from '../engine/cell.js';
import type { Knowledge } from '../engine/knowledge.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceText } from '../engine/text.js';
import { efforts, type Solution } from '../solver/solve.js';
import { assess } from './assessment.js';

export type Question = {
	readonly knowledge: Knowledge;
	readonly target: number;
	readonly effort: keyof typeof efforts;
};

export type Advice = {
	/** Null when nothing is left to hit. */
	readonly best: Cell | null;
	/** The shot, its chance and the reason for it, as sentences. */
	readonly hint: string;
	/** The chance of a hit on each cell, row after row. */
	readonly odds: readonly number[];
	readonly method: Solution['method'];
	readonly layouts: number;
};

/** It draws no random number, so asking changes nothing about a game. */
export function adviceFor({ knowledge, target, effort }: Question): Advice {
	const { rules } = knowledge;
	const { solution, outlook, candidates } = assess(knowledge, target, efforts[effort]);
	const facts = { odds: [...outlook.odds], method: solution.method, layouts: solution.layouts };
	if (candidates.length === 0) return { ...facts, best: null, hint: 'Every ship has sunk.' };
	const [{ cell }] = candidates;
	const best = cellAt(rules.size, cell);
	const chance = `${solution.method === 'exact' ? '' : 'about '}${chanceText(outlook.odds[cell])}`;
	return { ...facts, best, hint: `Try ${makeCell(rules, best)}, ${chance}. ${reasonFor(rules, outlook, cell)}` };
}

function reasonFor(rules: Rules, { odds, sinking, damaged, quarries }: Outlook, cell: number): string {
	if (odds[cell] === 1) return 'A ship must be there.';
	if (damaged > 0.5 && odds[cell] < 0.9 * peakOf(odds)) return 'It follows up your hit, and a miss helps the search.';
	if (damaged > 0.5)
		return sinking[cell] > odds[cell] / 2 ? 'It could sink the ship that you hit.' : 'It follows up your hit.';
	if (odds[cell] > peakOf(odds) - 1e-9) return 'No cell is likelier to hold a ship.';
	return `It leaves ${shipTitle(rules, quarries[0]?.ship ?? 0)} the least room to hide.`;
}
