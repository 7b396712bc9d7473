import type { Advice } from '../coach/advice.js';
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
	return [`Chance of a hit, in percent. ${basisOf(advice)}`, ...percentGrid(rules, advice.odds)];
}
