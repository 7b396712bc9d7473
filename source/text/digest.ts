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
const leastCost = 0.05;

/** One of the `players` in `review --json` of several games. */
export function digestData({
	name,
	rules,
	games,
	strength,
	standardError,
	accuracy,
	cost,
	faults,
	worstGames,
}: Digest): object {
	return {
		name,
		games,
		strength,
		standardError,
		accuracy,
		cost,
		rules,
		faults: faults.map(({ kind, shots, cost: total, worst }) => ({
			fault: kind,
			shots,
			cost: total / games,
			worst: { ...worst, cell: makeCell(rules, worst.cell) },
		})),
		worstGames: worstGames.map((game) => ({ file: game.file, cost: game.cost, strength: game.strength })),
	};
}

export function digestLines(digests: readonly Digest[]): string[] {
	const isMixed = digests.some(({ rules }) => !sameRules(rules, digests[0].rules));
	const hasStrength = digests.some(({ rules }) => countsShots(rules));
	const labelOf = ({ name, rules }: Digest): string => printable(name, 40) + (isMixed ? ` (${ruleSetOf(rules)})` : '');
	return [
		...table([
			['Player', 'Games', ...(hasStrength ? ['Strength'] : []), 'Skill', 'Wasted'],
			...digests.map((digest) => [
				labelOf(digest),
				digest.games,
				...(hasStrength ? [strengthWithError(digest)] : []),
				skillText(digest.accuracy),
				digest.cost.toFixed(1),
			]),
		]),
		'',
		...(hasStrength ? ['Strength is the shots that such play needs on average, so less is better.'] : []),
		'Skill is the share of the shooting that was not wasted.',
		'Wasted is the shots that poor choices cost in a game, on average.',
		...digests.flatMap((digest) => ['', ...detailsOf(digest, labelOf(digest))]),
	];
}

function strengthWithError({ strength, standardError }: Digest): string {
	if (strength === null) return '-';
	return strength.toFixed(1) + (standardError === null ? '' : ` +-${standardError.toFixed(1)}`);
}

function detailsOf({ rules, games, faults, worstGames }: Digest, label: string): string[] {
	const costly = faults.filter(({ cost }) => cost / games >= leastCost).slice(0, mostFaults);
	if (costly.length === 0) return [`${label}: no fault cost much`];
	return [
		`${label}: costliest faults, in shots wasted a game`,
		...costly.flatMap(({ kind, shots, cost, worst }) => [
			`${(cost / games).toFixed(2).padStart(7)}  ${capitalised(faultNames[kind])} (${counted(shots, 'time')})`,
			`         Worst: ${makeCell(rules, worst.cell)} in turn ${worst.turn} of ${printable(worst.file, 260)}`,
		]),
		`${label}: worst games, in shots wasted`,
		...worstGames.map(({ file, cost }) => `${cost.toFixed(2).padStart(7)}  ${printable(file, 260)}`),
	];
}
