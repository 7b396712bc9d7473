import { requirePlayable } from '../../agents/open.js';
import { parseBot } from '../../agents/parse-bot.js';
import { nameOfBot } from '../../agents/spec.js';
import type { Bench } from '../../arena/bench.js';
import { type Histogram, merged, summarise } from '../../arena/histogram.js';
import { fileNameOf } from '../../arena/out-files.js';
import { runInThreads } from '../../arena/pool.js';
import { summariseViolations } from '../../arena/violations.js';
import type { Rules } from '../../engine/rules.js';
import { counted, printable } from '../../engine/text.js';
import { table } from '../../text/table.js';
import { print } from '../output.js';
import { outPlanFor, type RunFlags, recordsNote, reportWriteFailure, withDefaults, withProgress } from './long-run.js';

export async function bench(given: string, rules: Rules, flags: RunFlags): Promise<void> {
	const { games = 1000 } = flags;
	const { seed, jobs, timeout } = withDefaults(flags);
	const bot = parseBot(given);
	await requirePlayable([bot], rules, timeout);
	const out = outPlanFor(flags, `bench-${fileNameOf(nameOfBot(bot))}`);
	const { value: parts, interrupted: byUser } = await withProgress({ games }, flags, (counters) => {
		const task: Bench = { bot, rules, games, seed, timeout, out, counters };
		return runInThreads('runBench', new Array(Math.min(jobs, games)).fill(task), jobs, [bot]);
	});

	const failure = parts.find(({ writeFailure }) => writeFailure)?.writeFailure;
	const interrupted = byUser || failure !== undefined;
	const histogram = merged(parts.map(({ shots }) => shots));
	const shots = summarise(histogram);
	const time = summarise(merged(parts.map(({ milliseconds }) => milliseconds)));
	const violations = summariseViolations(parts);
	const reason = violations.commonestDisqualification?.reason;
	if (shots.total === 0 && interrupted) return reportWriteFailure('The bench', flags, failure);
	if (shots.total === 0) throw new Error(`No game was finished, with seed ${seed}. ${reason} Run "check" for more.`);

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
		...violations,
	};
	const [mean, p99, slowest] = Object.values(result.millisecondsPerMove).map(
		(value) => `${Number(value.toPrecision(2))} ms`,
	);
	print(flags.json, result, () => [
		`${result.bot}: ${shots.mean.toFixed(2)} shots to sink a fleet, standard error ${shots.standardError.toFixed(2)}`,
		`${interrupted ? 'Stopped after ' : ''}${counted(shots.total, 'game')}, seed ${printable(seed)}`,
		`Time a move: mean ${mean}, 99th percentile ${p99}, slowest ${slowest}`,
		...(reason ? [`Left out: ${counted(violations.disqualified, 'disqualification')}, most often for ${reason}`] : []),
		...(violations.forfeited > 0
			? [`${violations.forfeited} of those were not played, after repeated time-outs.`]
			: []),
		...recordsNote(flags, shots.total),
		'',
		...table([
			['Percentile', ...Object.keys(result.percentiles)],
			['Shots', ...Object.values(result.percentiles)],
		]),
		'',
		...bars(histogram),
	]);
	await reportWriteFailure('The bench', flags, failure);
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
