import type { Habits } from '../bots/admiral/habits.js';
import type { Game } from '../engine/game.js';
import type { GameRecord } from '../engine/record.js';
import type { StoredGame, Summary } from '../storage/formats.js';
import { GameFile, summaryOf } from '../storage/game-file.js';
import { causeOf, homePath } from '../storage/home.js';
import { toStored } from './habits.js';
import type { Setup } from './setup.js';

/** Keeps one game on disk. Whatever goes wrong there, the game goes on. */
export class Autosaver {
	readonly #file: GameFile;
	readonly #resume: StoredGame['resume'];
	#finished: { readonly summary: Summary; readonly record: GameRecord } | null = null;

	/** A save carries what admiral knew at the start, so that later games don't change this one. */
	constructor({ seed, isSeeded, autoPlace, seats }: Setup, habits?: Habits, resumedFile?: string) {
		const occupants = seats.map((spec) => (typeof spec === 'string' ? spec : 'outside'));
		this.#resume = { seed, isSeeded, autoPlace, occupants, habits: habits && toStored(habits) };
		this.#file = new GameFile(resumedFile);
	}

	/** Whether the game has ended, and is among the finished games on disk. */
	get isFinished(): boolean {
		return this.#finished !== null;
	}

	/** Gives null, or a warning that says why the game could not be saved. */
	save(game: Game, record: GameRecord): string | null {
		const isOver = game.progress.outcome !== null;
		// A finished record may be passed on, so it doesn't carry the player's habits.
		const stored = { ...record, resume: isOver ? undefined : this.#resume };
		const summary = summaryOf(stored, game);
		try {
			this.#file.write(summary, stored);
			if (isOver) this.#file.moveToFinished();
		} catch (error) {
			return `This game cannot be saved in ${homePath()}: ${causeOf(error)}. You can play on.`;
		}
		if (isOver) this.#finished = { summary, record };
		return null;
	}

	saveAccuracy(accuracy: number): void {
		if (this.#finished) this.#file.write({ ...this.#finished.summary, accuracy }, this.#finished.record);
	}
}
