import type { Pace } from '../app/core/commands.js';

/** Holds back each action of a computer until the screen's pace lets it be shown. */
export class Pacer {
	#pace: Pace = { milliseconds: 0, isPaused: true };
	#stepsTaken = 0;
	#waiting: { readonly show: () => void; readonly since: number } | null = null;
	#timer: NodeJS.Timeout | undefined;

	readonly pause = (): Promise<void> =>
		new Promise((show) => {
			this.#waiting = { show, since: performance.now() };
			this.set(this.#pace);
		});

	set(pace: Pace): void {
		const { milliseconds, isPaused, steps = 0 } = pace;
		const waiting = this.#waiting;
		this.#pace = pace;
		clearTimeout(this.#timer);
		if (!isPaused) this.#stepsTaken = steps;
		if (!waiting || (isPaused && this.#stepsTaken >= steps)) return;
		const show = (): void => {
			if (isPaused) this.#stepsTaken++;
			this.#waiting = null;
			waiting.show();
		};
		this.#timer = setTimeout(show, isPaused ? 0 : Math.max(0, waiting.since + milliseconds - performance.now()));
	}
}
