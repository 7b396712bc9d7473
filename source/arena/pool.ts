import type { BotSpec } from '../agents/spec.js';
import { isStrategyName, strategies } from '../bots/strategies.js';
import type * as worker from './worker.js';

type Jobs = typeof worker;

/** Runs the tasks on at most `threads` threads, and gives their results in order. `onResult` gets each as it comes. */
export async function runInThreads<Name extends keyof Jobs>(
	name: Name,
	tasks: readonly Parameters<Jobs[Name]>[0][],
	threads: number,
	bots: readonly BotSpec[],
	onResult?: (result: Awaited<ReturnType<Jobs[Name]>>, task: number) => void,
): Promise<Awaited<ReturnType<Jobs[Name]>>[]> {
	if (tasks.length === 0) return [];
	const size = Math.min(threads, tasks.length);
	const { default: Tinypool } = await import('tinypool');
	const pool = new Tinypool({
		filename: new URL('./arena-worker.js', import.meta.url).href,
		minThreads: size,
		maxThreads: size,
		// The solver's typed arrays lie outside the heap and are freed only with it. Other bots gain from a larger nursery.
		resourceLimits: bots.some(usesSolver) ? { maxYoungGenerationSizeMb: 12 } : {},
	});
	try {
		return await Promise.all(
			tasks.map(async (task, index) => {
				const result = await pool.run(task, { name });
				onResult?.(result, index);
				return result;
			}),
		);
	} finally {
		await pool.destroy();
	}
}

function usesSolver(bot: BotSpec): boolean {
	return isStrategyName(bot) && strategies[bot].isSlow === true;
}
