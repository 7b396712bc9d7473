import type { Advice, Reason } from '../coach/advice.js';
import { type Cell, cellAt, indexOf, sameCell, squareOf } from '../engine/cell.js';
import type { Hider } from '../engine/fleet.js';
import { makeCell, shipTitle } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceText } from '../engine/text.js';
import { percentGrid } from './grids.js';

/** Whether the count of layouts is small enough for a number to hold exactly. */
function isHeldWhole({ layouts }: Advice): boolean {
	return Number.isSafeInteger(Math.round(layouts));
}

/** The count in plain digits, of which only the first 12 are given if it is not exact. */
export function layoutsOf(advice: Advice): string {
	const digits = isHeldWhole(advice) ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 12 };
	return advice.layouts.toLocaleString('en', { useGrouping: false, ...digits });
}

/** Whether the odds come from counting every layout alike. */
export function isCounted({ method, hider }: Advice): boolean {
	return method === 'exact' && hider === 'random';
}

const assumptions: Readonly<Record<Exclude<Hider, 'random'>, string>> = {
	people: 'The odds assume that a person hid the fleet. People favour the edges.',
	balanced: 'The odds assume that admiral hid the fleet.',
};

export function basisOf(advice: Advice): string {
	if (advice.hider !== 'random') return assumptions[advice.hider];
	if (advice.method !== 'exact' || !isHeldWhole(advice)) return `The odds are ${advice.method}.`;
	const layouts = Math.round(advice.layouts);
	return `The odds are exact, over ${layouts.toLocaleString('en')} layout${layouts === 1 ? '' : 's'}.`;
}

export const oddsHeading = 'Chance of a hit, in percent; a dot is none.';

export function oddsLines(rules: Rules, advice: Advice): string[] {
	const heading = [oddsHeading, basisOf(advice)];
	return [...(advice.hider === 'random' ? [heading.join(' ')] : heading), ...percentGrid(rules, advice.odds)];
}

const mostCellsNamed = 5;

/** The odds for someone who cannot take in a grid. `aimed` are the shots of a salvo that are already chosen. */
export function oddsSentence(rules: Rules, advice: Advice, aimed: readonly Cell[] = []): string {
	const chanceOf = (cell: Cell): number => advice.odds[indexOf(rules.size, cell)];
	const best = squareOf(rules.size)
		.filter((cell) => chanceOf(cell) > 0 && !aimed.some((it) => sameCell(it, cell)))
		.sort((one, other) => chanceOf(other) - chanceOf(one))
		.slice(0, mostCellsNamed)
		.map((cell) => `${makeCell(rules, cell)} at ${chanceText(chanceOf(cell))}`);
	if (best.length === 0) return 'No cell is left with a chance of a hit.';
	return `Highest ${isCounted(advice) ? '' : 'estimated '}chance${best.length > 1 ? 's' : ''} of a hit: ${best.join(', ')}.`;
}

const reasons: Readonly<Record<Exclude<Reason['kind'], 'narrows'>, string>> = {
	'all-sunk': 'Every ship has sunk.',
	'salvo-covered': 'Those shots should do. Any cell can fill the salvo.',
	'suits-salvo': 'It goes best with the shots that you have aimed.',
	certain: 'A ship must be there.',
	'may-sink': 'It could sink the ship that you hit.',
	'follows-hit': 'It follows up your hit.',
	likeliest: 'No cell is likelier to hold a ship.',
	'as-likely': 'It is as likely as any.',
};

export function hintOf(rules: Rules, advice: Advice): string {
	const { best, odds } = advice;
	if (!best) return whyBest(rules, advice, 0);
	const chance = odds[indexOf(rules.size, best)];
	const about = isCounted(advice) || chance >= 0.995 || chance < 0.005 ? '' : 'about ';
	return `Try ${makeCell(rules, best)}, ${about}${chanceText(chance)}. ${whyBest(rules, advice, chance)}`;
}

/** The best shot is not always the likeliest, and whoever sees a higher figure beside it must be told why. */
function whyBest(rules: Rules, { best, reason, odds }: Advice, chance: number): string {
	const merit = reason.kind === 'narrows' ? `leaves ${shipTitle(rules, reason.ship)} less room` : 'saves more shots';
	const peak = Math.max(...odds);
	if (best && reason.kind !== 'suits-salvo' && chanceText(peak) !== chanceText(chance))
		return `${makeCell(rules, cellAt(rules.size, odds.indexOf(peak)))} has ${chanceText(peak)}, but ${makeCell(rules, best)} ${merit}.`;
	return reason.kind === 'narrows' ? `It ${merit} to hide.` : reasons[reason.kind];
}

/** Null unless a whole salvo was planned. Whoever has lost ships fires only its first shots. */
export function salvoOf(rules: Rules, { plan }: Advice): string | null {
	return plan.length > 1 ? `A salvo, best first: ${plan.map((cell) => makeCell(rules, cell)).join(', ')}.` : null;
}

export function adviceLines(rules: Rules, advice: Advice): string[] {
	return [hintOf(rules, advice), salvoOf(rules, advice)].filter((line) => line !== null);
}
