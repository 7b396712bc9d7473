import { mkdirSync, renameSync } from 'node:fs';
import { freshSeed } from '../engine/random.js';
import type { StoredGame, Summary } from './formats.js';
import { homePath } from './home.js';
import { writeWhole } from './write.js';

/** Games in progress, and finished ones. */
export type Shelf = 'saves' | 'games';

/** The file of one game. No other run writes to it, because no other run has made up its name. */
export class GameFile {
	#path = freshPath('saves');

	/** Takes a save over under a new name, so that a run which is still playing it keeps a file of its own. */
	takeOver(save: string): void {
		renameSync(save, this.#path);
	}

	/** The summary goes on the first line, where it can be read without the rest. */
	write(summary: Summary, game: StoredGame): void {
		writeWhole(this.#path, `{"summary":${JSON.stringify(summary)},\n${JSON.stringify(game).slice(1)}\n`);
	}

	/** One rename, so that the game is never on both shelves, or on neither. */
	shelve(): void {
		const path = freshPath('games');
		mkdirSync(homePath('games'), { recursive: true });
		renameSync(this.#path, path);
		this.#path = path;
	}
}

/** Names start with the time, so that they sort by it. */
function freshPath(shelf: Shelf): string {
	return homePath(shelf, `${new Date().toISOString().replaceAll(/[:.]/g, '-')}-${freshSeed().slice(0, 6)}.json`);
}
