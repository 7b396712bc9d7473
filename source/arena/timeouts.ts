import type { BotEvent } from '../agents/process/bot-process.js';

const limits = { inRow: 3, inAll: 10 } as const;

/** Counts a bot's time-outs, so that one that keeps looping doesn't hold up a run for hours. */
export class Timeouts {
	#inAll = 0;
	#inRow = 0;
	#isGameClean = true;

	note(event: BotEvent): void {
		if (event.type !== 'failure' || !event.isTimeout) return;
		this.#inAll++;
		this.#inRow++;
		this.#isGameClean = false;
	}

	/** A game that its opponent's time-out cut short shows nothing about this bot. */
	endGame(wasCutShort = false): void {
		if (this.#isGameClean && !wasCutShort) this.#inRow = 0;
		this.#isGameClean = true;
	}

	get hasTimedOutInThisGame(): boolean {
		return !this.#isGameClean;
	}

	get isOnRun(): boolean {
		return this.#inRow > 0;
	}

	get isOverLimit(): boolean {
		return this.#inRow >= limits.inRow || this.#inAll >= limits.inAll;
	}
}
