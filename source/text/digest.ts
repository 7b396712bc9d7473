import { countsShots } from '../coach/account.js';
import type { Digest } from '../coach/digest.js';
import { makeCell } from '../engine/notation.js';
import { ruleSetOf, sameRules } from '../engine/rules.js';
import { capitalised, counted, printable } from '../engine/text.js';
import { skillText } from './account.js';
import { faultNames } from './faults.js';
import { table } from './table.js';

const mostFaults = 3;
/** A fault that wastes fewer shots a game than this is not worth mending. */
const leastWorthNaming = 0.05;

/** One of the `players` in `review --json` of several games. */
export function digestData({ cost, faults, worstGames, ...figures }: Digest): object {
	return {
		...figures,
		shotsLost: countsShots(figures.rules) ? cost : null,
		faults: faults.map(({ kind, times, cost: total, worst }) => ({
			fault: kind,
			times,
			cost: total / figures.games,
			worst: { ...worst, cell: makeCell(figures.rules, worst.cell) },
		})),
		worstGames: worstGames.map((game) => ({ file: game.file, cost: game.cost, strength: game.strength })),
	};
}

export function digestLines(digests: readonly Digest[]): string[] {
	const isMixed = digests.some(({ rules }) => !sameRules(rules, digests[0].rules));
	const inShots = digests.some(({ rules }) => countsShots(rules));
	const hasOffenders = digests.some(({ disqualified }) => disqualified > 0);
	const labelOf = ({ name, rules }: Digest): string => printable(name, 40) + (isMixed ? ` (${ruleSetOf(rules)})` : '');
	const wastedBy = ({ rules, accuracy, cost }: Digest): string =>
		countsShots(rules) && accuracy !== null ? cost.toFixed(1) : '-';
	return [
		...table([
			[
				'Player',
				'Games',
				...(hasOffenders ? ['Disqualified'] : []),
				...(inShots ? ['Strength', 'Wasted'] : []),
				'Skill',
			],
			...digests.map((digest) => [
				labelOf(digest),
				digest.games,
				...(hasOffenders ? [digest.disqualified] : []),
				...(inShots ? [strengthWithError(digest), wastedBy(digest)] : []),
				skillText(digest.accuracy),
			]),
		]),
		'',
		...(inShots
			? [
					'Strength is the shots that such play needs on average, so less is better.',
					'Wasted is the shots that poor choices cost in a game, on average.',
				]
			: []),
		'Skill is the share of the shooting that was not wasted.',
		...digests.flatMap((digest) => (digest.accuracy === null ? [] : ['', ...detailsOf(digest, labelOf(digest))])),
	];
}

function strengthWithError({ strength, standardError }: Digest): string {
	if (strength === null) return '-';
	return strength.toFixed(1) + (standardError === null ? '' : ` +-${standardError.toFixed(1)}`);
}

function detailsOf({ rules, games, faults, worstGames }: Digest, label: string): string[] {
	const costly = faults.filter(({ cost }) => cost / games >= leastWorthNaming).slice(0, mostFaults);
	if (costly.length === 0) return [`${label}: no fault cost much`];
	const unit = countsShots(rules) ? 'shots wasted' : 'rough cost';
	return [
		`${label}: costliest faults, by ${unit} a game`,
		...costly.flatMap(({ kind, times, cost, worst }) => [
			`${(cost / games).toFixed(2).padStart(7)}  ${capitalised(faultNames[kind])} (${counted(times, 'time')})`,
			`         Worst: ${makeCell(rules, worst.cell)} in turn ${worst.turn} of ${printable(worst.file, 260)}`,
		]),
		`${label}: worst games, by ${unit}`,
		...worstGames.map(({ file, cost }) => `${cost.toFixed(2).padStart(7)}  ${printable(file, 260)}`),
	];
}
