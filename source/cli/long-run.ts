import { availableParallelism } from 'node:os';
import { type Counters, gamesFinished, makeCounters, stop } from '../arena/counters.js';
import { freshSeed } from '../engine/random.js';
import { onInterrupt } from './failure.js';

export type RunFlags = {
	readonly games: number;
	readonly seed?: string;
	readonly jobs?: number;
	readonly json?: boolean;
};

export function settingsOf({ seed, jobs }: RunFlags): { seed: string; jobs: number } {
	return { seed: seed ?? freshSeed(), jobs: jobs ?? Math.min(availableParallelism(), 8) };
}

/** Shows progress on standard error. Ctrl+C stops the work, which still gives its result so far, and sets status 130. */
export async function withProgress<Value>(
	games: number,
	work: (counters: Counters) => Promise<Value>,
): Promise<{ value: Value; interrupted: boolean }> {
	const counters = makeCounters();
	let interrupted = false;
	onInterrupt(() => {
		interrupted = true;
		process.exitCode = 130;
		stop(counters);
	});
	const { isTTY } = process.stderr;
	const show = (): void => {
		const done = gamesFinished(counters);
		const line = `${done} of ${games} games`;
		process.stderr.write(
			isTTY ? `\r[${'#'.repeat(Math.floor((done / games) * 20)).padEnd(20, '.')}] ${line}` : `${line}\n`,
		);
	};
	const timer = setInterval(show, isTTY ? 100 : 2000);
	try {
		const value = await work(counters);
		return { value, interrupted };
	} finally {
		clearInterval(timer);
		if (isTTY) process.stderr.write('\r\x1b[K');
		else show();
	}
}
