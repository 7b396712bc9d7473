import type { BotEvent } from '../agents/process/bot-process.js';

const limits = { inRow: 3, inAll: 10 } as const;

/** Counts the games that a bot loses on time, so that one that keeps looping doesn't hold up a run for hours. */
export class Timeouts {
	#inAll = 0;
	#inRow = 0;
	/** Whether the bot's first failure in this game was a time-out. Only the first can have cost it the game. */
	#wasFirstLate: boolean | undefined;

	note(event: BotEvent): void {
		if (event.type === 'failure' && event.call !== 'gameOver') this.#wasFirstLate ??= event.isTimeout;
	}

	/** A game that its opponent's violation cut short shows nothing about this bot. */
	endGame(isDisqualified: boolean, wasCutShort = false): void {
		if (isDisqualified && this.#wasFirstLate) {
			this.#inAll++;
			this.#inRow++;
		} else if (!wasCutShort) this.#inRow = 0;
		this.#wasFirstLate = undefined;
	}

	/** If the opponent is one time-out from the limit, one more game is played, so that equal bots fare equally. */
	mustForfeit(opponent?: Timeouts): boolean {
		if (opponent && this.#inRow === limits.inRow && opponent.#inRow === limits.inRow - 1) return false;
		return this.#inRow >= limits.inRow || this.#inAll >= limits.inAll;
	}
}
