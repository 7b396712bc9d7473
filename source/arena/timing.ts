import { Stopwatch } from '../agents/stopwatch.js';
import type { Action } from '../engine/action.js';
import type { Agent } from '../match/agent.js';

/** Wraps an agent for one game, and reports each move's milliseconds, less any time that the program was stopped. */
export function timed({ act, ...rest }: Agent, onMove: (milliseconds: number) => void): Agent {
	const usageAtStart = process.cpuUsage();

	/** Caps a long move at the game's processor time, in case of a stop. Short moves skip that slow reading. */
	function computingTime(elapsed: number): number {
		if (elapsed < 100) return elapsed;
		const { user, system } = process.cpuUsage(usageAtStart);
		return Math.min(elapsed, (user + system) / 1000);
	}

	async function awaitMove(answer: Promise<Action>, before: number): Promise<Action> {
		const stopwatch = new Stopwatch(Infinity);
		const timer = stopwatch.watch();
		const action = await answer.finally(() => clearInterval(timer));
		onMove(before + stopwatch.read());
		return action;
	}

	return {
		...rest,
		act:
			act &&
			((view) => {
				const start = performance.now();
				const answer = act(view);
				const computed = computingTime(performance.now() - start);
				if (answer instanceof Promise) return awaitMove(answer, computed);
				onMove(computed);
				return answer;
			}),
	};
}
