import type { Habits } from '../bots/admiral/habits.js';
import type { Game } from '../engine/game.js';
import { type GameRecord, recordOf } from '../engine/record.js';
import type { StoredGame } from '../storage/formats.js';
import { GameFile } from '../storage/game-file.js';
import { causeOf, homePath } from '../storage/home.js';
import { summaryOf } from '../storage/summary.js';
import { debrief } from './debrief.js';
import { toStored } from './memory.js';
import { type Setup, seatNames } from './setup.js';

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
	#isOver = false;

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
		this.#file.takeOver(save);
	}

	recordOf(game: Game): GameRecord {
		return { ...recordOf(game), names: seatNames(this.#setup), ruleSet: this.#setup.ruleSet, assisted: this.assisted };
	}

	keep(game: Game): void {
		if (this.#isOver) return;
		this.#isOver = game.progress.outcome !== null;
		// A finished record may be passed on, so it doesn't carry the player's habits.
		const record = { ...this.recordOf(game), resume: this.#isOver ? undefined : this.#resume() };
		const summary = summaryOf(record, game);
		this.#onDisk(() => {
			this.#file.write(summary, record);
			if (this.#isOver) this.#file.shelve();
		});
		if (!this.#isOver || !this.#isSaved) return;
		debrief({
			setup: this.#setup,
			game,
			record,
			noteAccuracy: (accuracy) => this.#file.write({ ...summary, accuracy }, record),
			warn: (message) => this.warn(message),
		});
	}

	#resume(): StoredGame['resume'] {
		const { seed, isSeeded, autoPlace, occupants } = this.#setup;
		const names = occupants.map((occupant) => (typeof occupant === 'string' ? occupant : 'outside'));
		return { seed, isSeeded, autoPlace, occupants: names, habits: this.habits && toStored(this.habits) };
	}

	#onDisk(work: () => void): void {
		try {
			work();
			this.#isSaved = true;
		} catch (error) {
			if (!this.#hasFailed)
				this.warn(`This game cannot be saved in ${homePath()}: ${causeOf(error)}. You can play on.`);
			this.#hasFailed = true;
			this.#isSaved = false;
		}
	}
}
