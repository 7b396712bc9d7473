import type { Habits } from '../bots/admiral/habits.js';
import { type Game, viewOf } from '../engine/game.js';
import { type GameRecord, recordOf } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import type { StoredGame, Summary } from '../storage/formats.js';
import { GameFile } from '../storage/game-file.js';
import { causeOf, homePath } from '../storage/home.js';
import { summaryOf } from '../storage/summary.js';
import { learnerSeat, type Setup, seatNames } from './setup.js';
import { think } from './thinker.js';

let chores: Promise<void> = Promise.resolve();

/** Settles when every finished game has been scored and learned from. */
export function choresDone(): Promise<void> {
	return chores;
}

/** Keeps one game on disk. Whatever goes wrong there, the game goes on. */
export class Keeper {
	assisted = false;
	/** What admiral knew at the start. A save carries it, so that later games don't change this one. */
	habits: Habits | undefined;
	readonly #setup: Setup;
	readonly #file = new GameFile();
	#warning: string | null = null;
	#isSaved = true;
	#hasFailed = false;
	#isShelved = false;

	constructor(setup: Setup) {
		this.#setup = setup;
	}

	get isSaved(): boolean {
		return this.#isSaved;
	}

	/** Each warning is given once. */
	takeWarning(): string | null {
		const warning = this.#warning;
		this.#warning = null;
		return warning;
	}

	warn(warning: string): void {
		this.#warning = [this.#warning, warning].filter(Boolean).join(' ');
	}

	takeOver(save: string): void {
		this.#onDisk(() => this.#file.takeOver(save));
	}

	recordOf(game: Game): GameRecord {
		return { ...recordOf(game), names: seatNames(this.#setup), ruleSet: this.#setup.ruleSet, assisted: this.assisted };
	}

	keep(game: Game): void {
		if (this.#isShelved) return;
		const record = this.recordOf(game);
		const save = { ...record, resume: this.#resume() };
		const summary = summaryOf(save, game);
		const { outcome } = game.progress;
		this.#onDisk(() => {
			this.#file.write(summary, save);
			if (outcome) this.#file.shelve();
		});
		this.#isShelved = outcome !== null;
		if (outcome) chores = chores.then(() => this.#afterGame(game, record, summary)).catch((error) => this.#fail(error));
	}

	#resume(): StoredGame['resume'] {
		const { seed, isSeeded, autoPlace, occupants } = this.#setup;
		const names = occupants.map((occupant) => (typeof occupant === 'string' ? occupant : 'outside'));
		return { seed, isSeeded, autoPlace, occupants: names, habits: this.habits };
	}

	async #afterGame(game: Game, record: GameRecord, summary: Summary): Promise<void> {
		const accuracy = await think('accuracyIn', record);
		// Without `resume`, so that a record which is passed on doesn't carry the player's habits.
		if (this.#isSaved) this.#file.write({ ...summary, accuracy: accuracy ?? undefined }, record);
		const seat = learnerSeat(this.#setup);
		if (seat !== null && summary.shots > 0)
			await (await import('./memory.js')).remember(this.#setup, viewOf(game, seat));
	}

	#onDisk(work: () => void): void {
		try {
			work();
			this.#isSaved = true;
		} catch (error) {
			this.#fail(error);
		}
	}

	#fail(error: unknown): void {
		// Damaged habits were reported when the game began.
		if (error instanceof InputError) return;
		if (!this.#hasFailed) this.warn(`This game cannot be saved in ${homePath()}: ${causeOf(error)}. You can play on.`);
		this.#hasFailed = true;
		this.#isSaved = false;
	}
}
