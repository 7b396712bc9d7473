import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { requireLoadable } from '../agents/open.js';
import { nameOfBot, parseBot } from '../agents/spec.js';
import type { PairingTask } from '../arena/pairing.js';
import { runInThreads } from '../arena/pool.js';
import { roundRobin, type Standing, standingsOf } from '../arena/standings.js';
import { InputError } from '../engine/result.js';
import { counted, numberedNamesakes, percent, printable } from '../engine/text.js';
import { explainWriteFailure } from '../storage/write.js';
import { table } from '../text/table.js';
import { type RunFlags, settingsOf, withProgress } from './long-run.js';
import { print } from './output.js';

export type ArenaFlags = RunFlags & { readonly timeout?: number; readonly out?: string };

const mostBots = 64;

export async function arena(given: readonly string[], flags: ArenaFlags): Promise<void> {
	if (given.length < 2 || given.length > mostBots) {
		throw new InputError(`An arena needs 2 to ${mostBots} bots, as in "battleship-tui arena alpha hunter".`);
	}
	const bots = given.map(parseBot);
	await requireLoadable(bots);
	const names = numberedNamesakes(bots.map(nameOfBot));
	const { seed, jobs } = settingsOf(flags);
	const run = flags.out === undefined ? null : freshRun(flags.out);
	const pairings = roundRobin(bots.length);

	const { value: results, interrupted: byUser } = await withProgress(pairings.length * flags.games, (counters) => {
		const tasks = pairings.map((pairing, index): PairingTask => {
			const pair = pairing.map((bot) => names[bot]);
			return {
				bots: pairing.map((bot) => bots[bot]),
				names: pair,
				games: flags.games,
				seed: `${seed}/${pairing.join('-')}`,
				timeout: flags.timeout,
				out: run && `${run}match${index + 1}-${pair.map((name) => name.replaceAll(/\W+/g, '_')).join('-')}`,
				counters,
			};
		});
		return runInThreads('playPairing', tasks, jobs, bots);
	});

	const writeFailure = results.find((result) => result.writeFailure)?.writeFailure;
	const interrupted = byUser || writeFailure !== undefined;
	const standings = standingsOf(names, pairings, results);
	const games = standings.reduce((sum, { wins }) => sum + wins, 0);
	print(flags.json, { games, seed, interrupted, standings }, () => [
		`${interrupted ? 'Stopped after ' : ''}${counted(games, 'game')}, seed ${printable(seed)}`,
		'',
		...describe(standings),
	]);
	if (!writeFailure) return;
	// An error ends the program at once, which could cut the standings short.
	await new Promise((resolve) => process.stdout.write('', resolve));
	throw new Error(`The arena stopped, because it cannot write to ${flags.out}: ${explainWriteFailure(writeFailure)}`);
}

/** The start of this run's paths. Each run has a number of its own, so none overwrites another. */
function freshRun(folder: string): string {
	try {
		mkdirSync(folder, { recursive: true });
		const runs = readdirSync(folder).map((file) => Number(/^run(\d+)-/.exec(file)?.[1] ?? 0));
		return join(folder, `run${runs.reduce((most, run) => Math.max(most, run), 0) + 1}-`);
	} catch (error) {
		throw new InputError(
			`--out needs a folder that can be written to, and ${folder} is not: ${explainWriteFailure(error)}`,
		);
	}
}

function describe(standings: readonly Standing[]): string[] {
	const labels = standings.map(({ name }, rank) => `${rank + 1}. ${name}`);
	const offences = standings.flatMap(({ commonestDisqualification: most }) =>
		most ? [`  ${counted(most.count, 'time')}: ${most.reason}`] : [],
	);
	return [
		...table([
			['Bot', 'Wins', 'Losses', 'Disqualified', 'Win rate', '95% interval'],
			...standings.map(({ wins, losses, disqualified, winRate, interval }, rank) => [
				labels[rank],
				wins,
				losses,
				disqualified,
				percent(winRate, 1),
				interval.map((end) => percent(end, 1)).join(' - '),
			]),
		]),
		'',
		...table([
			['Head to head', ...standings.map((_, rank) => `v ${rank + 1}.`)],
			...standings.map((row, rank) => [
				labels[rank],
				...standings.map((column) =>
					row === column ? '-' : `${row.winsAgainst[column.name]}-${column.winsAgainst[row.name]}`,
				),
			]),
		]),
		...(offences.length > 0 ? ['', 'Commonest disqualification', ...offences] : []),
	];
}
