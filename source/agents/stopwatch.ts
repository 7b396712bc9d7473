/**
 * Measures the time for which this program runs, leaving out a stop such as Ctrl+Z. No signal tells a worker thread of
 * a stop, so the clock is read often, and a gap between two readings counts for one short step at most.
 */
export class Stopwatch {
	readonly #limit: number;
	readonly #step: number;
	readonly #countsBlocking: boolean;
	#lastTime = performance.now();
	#lastIdle: number;
	#elapsed = 0;

	/** A bot that runs on this thread makes gaps too, by blocking it. With `countsBlocking`, those count in full. */
	constructor(limitMilliseconds: number, countsBlocking = false) {
		this.#limit = limitMilliseconds;
		this.#step = 2 * Stopwatch.intervalFor(limitMilliseconds);
		this.#countsBlocking = countsBlocking;
		this.#lastIdle = countsBlocking ? performance.nodeTiming.idleTime : 0;
	}

	/** How often a stopwatch with this limit must be read. */
	static intervalFor(limitMilliseconds: number): number {
		return Math.min(50, limitMilliseconds / 10);
	}

	read(): number {
		const time = performance.now();
		const gap = time - this.#lastTime;
		this.#lastTime = time;
		this.#elapsed += Math.max(Math.min(gap, this.#step), this.#countsBlocking ? gap - this.#newIdleTime() : 0);
		return this.#elapsed;
	}

	isOverLimit(): boolean {
		return this.read() > this.#limit;
	}

	/** Keeps reading the clock until the caller clears the timer. */
	watch(onOverLimit?: () => void): NodeJS.Timeout {
		return setInterval(() => this.isOverLimit() && onOverLimit?.(), this.#step / 2);
	}

	#newIdleTime(): number {
		const before = this.#lastIdle;
		this.#lastIdle = performance.nodeTiming.idleTime;
		return this.#lastIdle - before;
	}
}
