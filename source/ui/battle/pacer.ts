/** How a game that nobody plays is shown. `steps` counts the actions that have been asked for while it was paused. */
export type Viewing = { readonly isPaused: boolean; readonly speed: number; readonly steps: number };

export const usualViewing: Viewing = { isPaused: false, speed: 1, steps: 0 };

export const speeds = { slowest: 1 / 4, fastest: 16 } as const;

/** Holds back each action of a computer until it is time to show it. */
export class Pacer {
	#isHurried = false;
	#viewing = usualViewing;
	#stepsTaken = 0;
	#waiting: { readonly show: () => void; isDue: boolean } | null = null;

	pause(milliseconds: number): Promise<void> {
		return new Promise((show) => {
			const waiting = { show, isDue: false };
			this.#waiting = waiting;
			setTimeout(
				() => {
					waiting.isDue = true;
					this.#release();
				},
				this.#isHurried || this.#viewing.isPaused ? 0 : milliseconds / this.#viewing.speed,
			);
		});
	}

	/** A player who has typed ahead has no use for a slow reply. */
	readonly hurry = (isHurried: boolean): void => {
		this.#isHurried = isHurried;
		this.#release();
	};

	view(viewing: Viewing): void {
		this.#viewing = viewing;
		if (!viewing.isPaused) this.#stepsTaken = viewing.steps;
		this.#release();
	}

	#release(): void {
		const { isPaused, steps } = this.#viewing;
		if (!this.#waiting || !(isPaused ? this.#stepsTaken < steps : this.#waiting.isDue || this.#isHurried)) return;
		if (isPaused) this.#stepsTaken++;
		this.#waiting.show();
		this.#waiting = null;
	}
}
