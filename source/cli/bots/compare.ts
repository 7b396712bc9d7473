import type { ComparisonPlan } from '../../arena/compare.js';
import { botsFrom } from '../../arena/entrants.js';
import { summarise } from '../../arena/histogram.js';
import { runInThreads } from '../../arena/pool.js';
import { conclusionFrom, intervalOf, negligible } from '../../arena/sequential.js';
import { InputError } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { print } from '../output.js';
import { loadAll, reportBroken } from './entry-list.js';
import { runSummary, violationSentences } from './figures.js';
import { outPlanFor, type RunFlags, reportWriteFailure, withDefaults, withProgress } from './long-run.js';
import { wrapped } from './window.js';

export type CompareFlags = RunFlags & { readonly ownFleets?: boolean };

const verdicts = { above: 'first', below: 'second', negligible: 'undecided' } as const;

export async function compare(given: readonly string[], rules: Rules, flags: CompareFlags): Promise<void> {
	const { games: most = 4000, ownFleets = false } = flags;
	if (most < 2) throw new InputError('Games are played in pairs, so --games must be at least 2.');
	const entrants = botsFrom(given);
	const { seed, jobs, timeout } = withDefaults(flags);
	reportBroken(await loadAll(entrants, { rules, seed, timeout, jobs }), false);
	const [bots, names] = [entrants.map(({ bot }) => bot), entrants.map(({ name }) => name)];
	const pairs = Math.floor(most / 2);
	const out = outPlanFor(flags, 'compare');
	const { value, interrupted } = await withProgress({ games: 2 * pairs, mayEndEarly: true }, flags, (counters) => {
		const shared = { bots, names, rules, seed, timeout, out, counters };
		const plan: ComparisonPlan = { ...shared, games: pairs, dealsFleets: !ownFleets, isParallel: jobs > 1 };
		return runInThreads('runComparison', [plan], 1, bots);
	});

	const [{ scores, bots: tallies, writeFailure }] = value;
	const conclusion = conclusionFrom(scores);
	const { total, mean } = summarise(scores);
	const result = {
		verdict: conclusion ? verdicts[conclusion] : 'undecided',
		games: 2 * total,
		difference: total > 0 ? mean : 0,
		interval: intervalOf(scores),
		isNegligible: conclusion === 'negligible',
		draws: 2 * total - tallies[0].wins - tallies[1].wins,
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
	const draws = result.draws > 0 ? `, with ${counted(result.draws, 'draw')}` : '';
	const violations = violationSentences(result.bots);
	print(flags.json, result, () =>
		[
			verdict,
			'',
			`${first} won ${tallies[0].wins} and ${second} won ${tallies[1].wins}${draws}.`,
			`Win rate of ${first} less that of ${second}: ${difference} points, 95% interval ${low} to ${high}.`,
			runSummary(result),
			...(ownFleets ? [] : ['Both were dealt the same fleets. To compare their hiding too, add --own-fleets.']),
			...(violations.length > 0 ? ['', 'Commonest disqualification', ...violations] : []),
		].flatMap((line) => wrapped(line)),
	);
	await reportWriteFailure('The comparison', flags, writeFailure);
}

function signedPoints(share: number): string {
	return `${share > 0 ? '+' : ''}${(share * 100).toFixed(1)}`;
}
