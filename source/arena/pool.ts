import Tinypool from 'tinypool';
import type * as worker from './worker.js';

type Jobs = typeof worker;

/** Runs the tasks on at most `threads` threads, and gives their results in the tasks' order. */
export async function runInThreads<Name extends keyof Jobs>(
	name: Name,
	tasks: readonly Parameters<Jobs[Name]>[0][],
	threads: number,
): Promise<Awaited<ReturnType<Jobs[Name]>>[]> {
	const size = Math.min(threads, tasks.length);
	const pool = new Tinypool({
		filename: new URL('./arena-worker.js', import.meta.url).href,
		minThreads: size,
		maxThreads: size,
	});
	try {
		return await Promise.all(tasks.map((task) => pool.run(task, { name })));
	} finally {
		await pool.destroy();
	}
}
