import { mkdirSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defaultTimeout } from '../../agents/player.js';
import { type Counters, gamesFinished, makeCounters, stop } from '../../arena/counters.js';
import type { OutPlan, WriteFailure } from '../../arena/out-files.js';
import { freshSeed } from '../../engine/random.js';
import { InputError } from '../../engine/result.js';
import { printable } from '../../engine/text.js';
import { explainWriteFailure } from '../../storage/write.js';

export type RunFlags = {
	readonly games?: number;
	readonly seed?: string;
	readonly jobs?: number;
	readonly json?: boolean;
	readonly timeout?: number;
	readonly out?: string;
	readonly trace?: boolean;
};

const interruptedStatus = 130;

export function withDefaults(flags: RunFlags): { seed: string; jobs: number; timeout: number } {
	const { seed = freshSeed(), jobs = Math.min(availableParallelism(), 8), timeout = defaultTimeout } = flags;
	return { seed, jobs, timeout };
}

/** Each run in a folder has a number of its own, so that none overwrites another. This makes the folder. */
export function nextRunIn(folder: string): number {
	try {
		mkdirSync(folder, { recursive: true });
		return readdirSync(folder).reduce((most, file) => Math.max(most, Number(/^run(\d+)-/.exec(file)?.[1] ?? 0)), 0) + 1;
	} catch (error) {
		throw new InputError(
			`--out needs a folder that can be written to, and ${folder} is not: ${explainWriteFailure(error)}`,
		);
	}
}

/** Plans the files of a new run, with `title` in their names. */
export function outPlanFor({ out, trace = false }: RunFlags, title: string): OutPlan {
	return { prefix: out === undefined ? null : join(out, `run${nextRunIn(out)}-${title}`), isTraced: trace };
}

/** Says where the records of `games` games were kept, if they were. */
export function recordsNote({ out }: RunFlags, games: number): string[] {
	if (out === undefined || games === 0) return [];
	return [`Each game's record is in ${printable(out)}. The "review" command sums up that folder.`];
}

/** Throws if a file could not be written. The result so far must be printed first. */
export async function reportWriteFailure(what: string, { out }: RunFlags, failure?: WriteFailure): Promise<void> {
	if (!failure) return;
	// An error ends the program at once, which could cut the result short.
	await new Promise((resolve) => process.stdout.write('', resolve));
	throw new Error(`${what} stopped, because it cannot write to ${out}: ${explainWriteFailure(failure)}`);
}

/** Gives the next Ctrl+C to a command that wants to finish tidily. The one after that ends the program at once. */
function onInterrupt(handler: () => void): void {
	process.removeAllListeners('SIGINT');
	process.once('SIGINT', () => {
		// npx passes the terminal's signal on, so one Ctrl+C can arrive twice.
		const first = Date.now();
		process.on('SIGINT', () => Date.now() - first > 500 && process.exit(interruptedStatus));
		handler();
	});
}

/** `done` games were played by an earlier run. With `mayEndEarly`, `games` is only a limit. */
type Extent = { readonly games: number; readonly done?: number; readonly mayEndEarly?: boolean };

/** Shows progress on standard error. Ctrl+C stops the work, which still gives its result so far, and sets status 130. */
export async function withProgress<Value>(
	{ games, done: before = 0, mayEndEarly }: Extent,
	{ trace, out }: RunFlags,
	work: (counters: Counters) => Promise<Value>,
): Promise<{ value: Value; interrupted: boolean }> {
	const counters = makeCounters();
	let interrupted = false;
	onInterrupt(() => {
		interrupted = true;
		process.exitCode = interruptedStatus;
		stop(counters);
	});
	// A progress bar would be mixed up with a trace on standard error.
	const hasBar = process.stderr.isTTY && !(trace && out === undefined);
	const show = (): void => {
		const done = before + gamesFinished(counters);
		const line = `${done} of ${mayEndEarly ? 'at most ' : ''}${games} games`;
		const bar = `[${'#'.repeat(Math.floor((done / games) * 20)).padEnd(20, '.')}] ${line}`;
		process.stderr.write(hasBar ? `\r${bar.length < process.stderr.columns ? bar : line}\x1b[K` : `${line}\n`);
	};
	const timer = setInterval(show, hasBar ? 100 : 2000);
	try {
		const value = await work(counters);
		return { value, interrupted };
	} finally {
		clearInterval(timer);
		if (hasBar) process.stderr.write('\r\x1b[K');
		else show();
	}
}
