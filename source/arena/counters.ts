import type { Agent } from '../match/agent.js';

/** Numbers that every thread of a run shares. */
export type Counters = Int32Array<SharedArrayBuffer>;

const [claimed, finished, stopped] = [0, 1, 2];

export function makeCounters(): Counters {
	return new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
}

/** Claims the next game, so that no other thread plays it. */
export const claimGame = (counters: Counters): number => Atomics.add(counters, claimed, 1);
export const finishGame = (counters: Counters): number => Atomics.add(counters, finished, 1);
export const gamesFinished = (counters: Counters): number => Atomics.load(counters, finished);
export const stop = (counters: Counters): number => Atomics.store(counters, stopped, 1);
export const isStopped = (counters: Counters): boolean => Atomics.load(counters, stopped) === 1;

/** A stop closes the agents early, so that one that hangs can't hold it up. */
export async function closingAfter<T>(
	counters: Counters,
	agents: readonly Agent[],
	work: () => Promise<T>,
): Promise<T> {
	const closeAll = (): Promise<unknown> => Promise.all(agents.map((agent) => agent.close?.()));
	const watch = setInterval(() => isStopped(counters) && closeAll(), 25);
	try {
		return await work();
	} finally {
		clearInterval(watch);
		await closeAll();
	}
}
