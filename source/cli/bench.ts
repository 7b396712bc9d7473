import { requireLoadable } from '../agents/open.js';
import { nameOfBot, parseBot, requireCanPlay } from '../agents/spec.js';
import type { Bench } from '../arena/bench.js';
import { type Histogram, merged, summarise } from '../arena/histogram.js';
import { summariseOffences } from '../arena/offences.js';
import { runInThreads } from '../arena/pool.js';
import { counted, printable } from '../engine/text.js';
import { table } from '../text/table.js';
import { type RunFlags, settingsOf, withProgress } from './long-run.js';
import { print } from './output.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type BenchFlags = RunFlags & RuleFlags;

export async function bench(given: string, flags: BenchFlags): Promise<void> {
	const bot = parseBot(given);
	const rules = rulesFrom(flags, 2);
	requireCanPlay(bot, rules);
	await requireLoadable([bot]);
	const { seed, jobs } = settingsOf(flags);
	const { value: parts, interrupted } = await withProgress(flags.games, (counters) => {
		const task: Bench = { bot, rules, games: flags.games, seed, counters };
		return runInThreads('runBench', new Array(Math.min(jobs, flags.games)).fill(task), jobs, [bot]);
	});

	const histogram = merged(parts.map(({ shots }) => shots));
	const shots = summarise(histogram);
	const time = summarise(merged(parts.map(({ milliseconds }) => milliseconds)));
	const offences = summariseOffences(parts.map((part) => part.offences));
	const reason = offences.commonestDisqualification?.reason;
	if (shots.total === 0 && interrupted) return;
	if (shots.total === 0) throw new Error(`No game was finished. ${reason}`);

	const result = {
		bot: nameOfBot(bot),
		seed,
		interrupted,
		games: shots.total,
		meanShots: shots.mean,
		standardError: shots.standardError,
		percentiles: Object.fromEntries([0, 10, 25, 50, 75, 90, 99, 100].map((at) => [at, shots.percentile(at / 100)])),
		histogram: Object.fromEntries(histogram),
		millisecondsPerMove: { mean: time.mean, p99: time.percentile(0.99), slowest: time.percentile(1) },
		...offences,
	};
	const [mean, p99, slowest] = Object.values(result.millisecondsPerMove).map(
		(value) => `${Number(value.toPrecision(2))} ms`,
	);
	print(flags.json, result, () => [
		`${result.bot}: ${shots.mean.toFixed(2)} shots to sink a fleet, standard error ${shots.standardError.toFixed(2)}`,
		`${interrupted ? 'Stopped after ' : ''}${counted(shots.total, 'game')}, seed ${printable(seed)}`,
		`Time a move: mean ${mean}, 99th percentile ${p99}, slowest ${slowest}`,
		...(reason ? [`Left out: ${counted(offences.disqualified, 'disqualification')}, most often for ${reason}`] : []),
		'',
		...table([
			['Percentile', ...Object.keys(result.percentiles)],
			['Shots', ...Object.values(result.percentiles)],
		]),
		'',
		...bars(histogram),
	]);
}

function bars(histogram: Histogram): string[] {
	const values = [...histogram.keys()];
	const [least, most] = [values[0], values[values.length - 1]];
	const width = Math.ceil((most - least + 1) / 12);
	const counts = new Array<number>(Math.floor((most - least) / width) + 1).fill(0);
	for (const [value, times] of histogram) counts[Math.floor((value - least) / width)] += times;
	const rangeOf = (from: number): string => (width === 1 ? `${from}` : `${from}-${Math.min(most, from + width - 1)}`);
	const [heading, ...rows] = table([
		['Shots', 'Games'],
		...counts.map((games, bar) => [rangeOf(least + bar * width), games]),
	]);
	return [
		heading,
		...rows.map((row, bar) => `${row}  ${'#'.repeat(Math.ceil((counts[bar] / Math.max(...counts)) * 40))}`.trimEnd()),
	];
}
