import { notifications, shown, Violation } from './player.js';
import { Stopwatch } from './stopwatch.js';

/** It gives a promise only if the player did. */
type Caller = (call: string, ...args: readonly unknown[]) => unknown;

const optionalCalls: readonly string[] = [...notifications, 'place'];

/**
 * Calls a player's methods, and allows each `timeout` seconds. `errorFor` makes what is thrown when a call is late,
 * missing or fails. Its `what` is worded to follow the name of the call.
 */
export function callerOf(player: object, timeout: number, errorFor: (call: string, what: string) => Error): Caller {
	function failure(call: string, error: unknown): Error {
		if (error instanceof Violation) return errorFor(call, error.message);
		return errorFor(call, `threw ${error instanceof Error ? `${error.name}: ${error.message}` : shown(error)}`);
	}

	const lateness = (): Violation => new Violation(`took more than ${timeout} s.`);

	/** A player that blocks this thread keeps a timer from firing, so the clock is read as well. */
	function inTime(stopwatch: Stopwatch | null, answer: unknown): unknown {
		if (stopwatch?.isOverLimit()) throw lateness();
		return answer;
	}

	async function waitFor(call: string, answer: unknown, stopwatch: Stopwatch | null): Promise<unknown> {
		let timer: NodeJS.Timeout | undefined;
		const deadline = new Promise((_, reject) => {
			timer = stopwatch?.watch(() => reject(lateness()));
		});
		try {
			return inTime(stopwatch, await Promise.race([answer, deadline]));
		} catch (error) {
			throw failure(call, error);
		} finally {
			clearInterval(timer);
		}
	}

	return (call, ...args) => {
		const stopwatch = timeout === Infinity ? null : new Stopwatch(timeout * 1000, true);
		try {
			const method = (player as Record<string, unknown>)[call];
			if (typeof method !== 'function') {
				if (optionalCalls.includes(call)) return undefined;
				throw new Violation('is not defined.');
			}
			const answer: unknown = Reflect.apply(method, player, args);
			const isLater = typeof (answer as PromiseLike<unknown> | null)?.then === 'function';
			return isLater ? waitFor(call, answer, stopwatch) : inTime(stopwatch, answer);
		} catch (error) {
			throw failure(call, error);
		}
	};
}
