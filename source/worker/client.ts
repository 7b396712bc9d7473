import { setImmediate as nextTurn } from 'node:timers/promises';
import type Tinypool from 'tinypool';
import type * as tasks from './tasks.js';

type Tasks = typeof tasks;

/** Runs one of the slow functions in tasks.ts. */
export type RunTask = <Name extends keyof Tasks>(
	name: Name,
	input: Parameters<Tasks[Name]>[0],
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

export const inProcess: RunTask = async (name, input) => {
	// A signal is heard only between turns of the event loop.
	await nextTurn();
	return ((await import('./tasks.js'))[name] as (given: unknown) => never)(input);
};

/** Runs tasks on other threads, so that a screen stays alive meanwhile. They start when they are first needed. */
export function inWorkerThread(threads = 1): RunTask {
	const filename = new URL('./worker-tasks.js', import.meta.url).href;
	let pool: Promise<Tinypool> | undefined;
	return async (name, input) => {
		pool ??= import('tinypool').then(
			({ default: Pool }) => new Pool({ filename, minThreads: threads, maxThreads: threads }),
		);
		return (await pool).run(input, { name });
	};
}
