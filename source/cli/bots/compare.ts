import type { ComparisonPlan } from '../../arena/compare.js';
import { botsFrom } from '../../arena/entrants.js';
import { summarise } from '../../arena/histogram.js';
import { runInThreads } from '../../arena/pool.js';
import { conclusionFrom, intervalOf, meansOf, negligible } from '../../arena/sequential.js';
import { InputError } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { print } from '../output.js';
import { loadAll, reportBroken } from './entry-list.js';
import { runSummary, violationSentences } from './figures.js';
import { outPlanFor, type RunFlags, recordsNote, reportWriteFailure, withDefaults, withProgress } from './long-run.js';
import { wrapped } from './window.js';

export type CompareFlags = RunFlags & { readonly ownFleets?: boolean; readonly all?: boolean };

const verdicts = { above: 'first', below: 'second', negligible: 'undecided' } as const;

export async function compare(given: readonly string[], rules: Rules, flags: CompareFlags): Promise<void> {
	const { games: most = 4000, ownFleets = false, all = false } = flags;
	if (most < 2) throw new InputError('Games are played in pairs, so --games must be at least 2.');
	const entrants = botsFrom(given);
	const { seed, jobs, timeout } = withDefaults(flags);
	reportBroken(await loadAll(entrants, { rules, seed, timeout, jobs }), false);
	const [bots, names] = [entrants.map(({ bot }) => bot), entrants.map(({ name }) => name)];
	const pairs = Math.floor(most / 2);
	const out = outPlanFor(flags, 'compare');
	const { value, interrupted } = await withProgress({ games: 2 * pairs, mayEndEarly: !all }, flags, (counters) => {
		const shared = { bots, names, rules, seed, timeout, out, counters, stopsEarly: !all };
		const plan: ComparisonPlan = { ...shared, games: pairs, dealsFleets: !ownFleets, isParallel: jobs > 1 };
		return runInThreads('runComparison', [plan], 1, bots);
	});

	const [{ sample, bots: tallies, writeFailure }] = value;
	const conclusion = conclusionFrom(sample);
	const games = 2 * summarise(sample.scores).total;
	const { observed, lessLuck } = meansOf(sample);
	const result = {
		verdict: conclusion ? verdicts[conclusion] : 'undecided',
		games,
		difference: observed,
		differenceLessLuck: sample.lessLuck ? lessLuck : null,
		interval: intervalOf(sample),
		isNegligible: conclusion === 'negligible',
		draws: games - tallies[0].wins - tallies[1].wins,
		seed,
		interrupted: interrupted || writeFailure !== undefined,
		rules,
		ownFleets,
		bots: entrants.map(({ name, path }, index) => ({ name, path, ...tallies[index] })),
	};
	const [first, second] = names;
	const verdict = {
		above: `${first} is stronger than ${second}.`,
		below: `${second} is stronger than ${first}.`,
		negligible: `Undecided: ${first} and ${second} are within ${negligible * 100} points of each other.`,
		open: `Undecided: these games do not show which is stronger.${result.interrupted ? '' : ' Raise --games to go on longer.'}`,
	}[conclusion ?? 'open'];
	const [difference, low, high] = [result.difference, ...result.interval].map(signedPoints);
	const adjusted = sample.lessLuck ? ` (${signedPoints(lessLuck)} with the luck taken out)` : '';
	const hasStoppedEarly = result.verdict !== 'undecided' && games < 2 * pairs && !result.interrupted;
	const early = `It stopped as soon as it had an answer, so the interval is wide. To narrow it, add --all, which plays all ${2 * pairs} games.`;
	const draws = result.draws > 0 ? `, with ${counted(result.draws, 'draw')}` : '';
	const violations = violationSentences(result.bots);
	print(flags.json, result, () =>
		[
			verdict,
			'',
			`${first} won ${tallies[0].wins} and ${second} won ${tallies[1].wins}${draws}.`,
			`Win rate of ${first} less that of ${second}: ${difference} points${adjusted}, 95% interval ${low} to ${high}.`,
			runSummary(result),
			...(hasStoppedEarly ? [early] : []),
			...(ownFleets ? [] : ['Both were dealt the same fleets. To compare their hiding too, add --own-fleets.']),
			...recordsNote(flags, games),
			...(violations.length > 0 ? ['', 'Commonest disqualification', ...violations] : []),
		].flatMap((line) => wrapped(line)),
	);
	await reportWriteFailure('The comparison', flags, writeFailure);
}

function signedPoints(share: number): string {
	return `${share > 0 ? '+' : ''}${(share * 100).toFixed(1)}`;
}
