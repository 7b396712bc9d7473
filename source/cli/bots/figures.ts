import type { Standing } from '../../arena/standings.js';
import type { ViolationSummary } from '../../arena/violations.js';
import { type Rules, ruleSetOf } from '../../engine/rules.js';
import { counted, percent, printable } from '../../engine/text.js';

// The wording that the terminal and the page share.

export type StandingsColumn = { readonly title: string; readonly textOf: (standing: Standing) => string | number };

/** The columns of the standings. Draws are left out if there were none. */
export function columnsFor(standings: readonly Standing[]): StandingsColumn[] {
	const hasDraws = standings.some(({ draws }) => draws > 0);
	return [
		{ title: 'Wins', textOf: ({ wins }) => wins },
		...(hasDraws ? [{ title: 'Draws', textOf: ({ draws }: Standing) => draws }] : []),
		{ title: 'Losses', textOf: ({ losses }) => losses },
		{ title: 'Disqualified', textOf: ({ disqualified }) => disqualified },
		{ title: 'Win rate', textOf: ({ rating, winRate }) => (rating === null ? '-' : percent(winRate, 1)) },
		{ title: '95% interval', textOf: ({ interval }) => interval.map((end) => percent(end, 1)).join(' - ') },
		{ title: 'Rating', textOf: ratingText },
		{ title: 'A move', textOf: ({ millisecondsPerMove: time }) => (time === null ? '-' : timeText(time)) },
	];
}

function ratingText({ rating, ratingInterval: interval }: Standing): string {
	return interval ? `${rating} +-${Math.round((interval[1] - interval[0]) / 2)}` : '-';
}

/** A time below a millisecond is mostly the cost of the call, so its digits are not shown. */
export function timeText(milliseconds: number): string {
	return milliseconds < 1 ? '<1 ms' : `${Number(milliseconds.toPrecision(2))} ms`;
}

export type RunFacts = {
	readonly games: number;
	readonly seed: string;
	readonly interrupted: boolean;
	readonly rules: Rules;
};

export function runSummary({ games, seed, interrupted, rules }: RunFacts): string {
	const title = ruleSetOf(rules) === 'classic' ? '' : `, ${ruleSetOf(rules)} rules`;
	return `${interrupted ? 'Stopped after ' : ''}${counted(games, 'game')}${title}, seed ${printable(seed)}`;
}

export function violationSentences(bots: readonly (ViolationSummary & { readonly name: string })[]): string[] {
	return bots.flatMap(({ name, commonestDisqualification: most, forfeited }) => [
		...(most ? [`${counted(most.count, 'time')}: ${most.reason}`] : []),
		...(forfeited > 0 ? [`${name} forfeited ${counted(forfeited, 'game')} after repeated time-outs.`] : []),
	]);
}
