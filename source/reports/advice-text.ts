import type { Advice } from '../coach/advice.js';
import { makeCell } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { percentGrid } from './grids.js';

/** Past this a count is no longer held to the last digit. */
export function isExact({ method, layouts }: Advice): boolean {
	return method === 'exact' && Number.isSafeInteger(Math.round(layouts));
}

export function basisOf(advice: Advice): string {
	if (!isExact(advice)) return `The odds are ${advice.method === 'sampled' ? 'sampled' : 'estimated'}.`;
	const layouts = Math.round(advice.layouts);
	return `The odds are exact, over ${layouts.toLocaleString('en')} layout${layouts === 1 ? '' : 's'}.`;
}

export function oddsLines(rules: Rules, advice: Advice): string[] {
	return [`Chance of a hit, in percent; a dot is none. ${basisOf(advice)}`, ...percentGrid(rules, advice.odds)];
}

/** The hint, and under salvo rules the whole salvo. Whoever has lost ships fires only its first shots. */
export function adviceLines(rules: Rules, { hint, plan }: Advice): string[] {
	return plan.length > 1
		? [hint, `A salvo, best first: ${plan.map((cell) => makeCell(rules, cell)).join(', ')}.`]
		: [hint];
}
