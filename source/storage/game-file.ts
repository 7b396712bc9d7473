import { mkdirSync, renameSync } from 'node:fs';
import { basename } from 'node:path';
import { formatVersionFor, houseRulesIn } from '../engine/house-rules.js';
import { freshSeed } from '../engine/random.js';
import type { StoredGame, Summary } from './formats.js';
import { homePath } from './home.js';
import { writeWhole } from './write.js';

/** Games in progress, and finished ones. */
export type GameFolder = 'saves' | 'games';

/** The file of one game. No other run writes to it, because no other run has made up its name. */
export class GameFile {
	#path = freshPath('saves');

	/** Takes a save over under a new name, so that a run which is still playing it keeps a file of its own. */
	constructor(save?: string) {
		try {
			if (save) renameSync(save, this.#path);
		} catch {
			// Another run was quicker, or the disk is read-only, which the next write will report.
		}
	}

	/** The summary goes on the first line, where it can be read without the rest. */
	write(summary: Summary, game: StoredGame): void {
		const text = JSON.stringify({ ...game, version: formatVersionFor(houseRulesIn(game.rules)) });
		writeWhole(this.#path, `{"summary":${JSON.stringify(summary)},\n${text.slice(1)}\n`);
	}

	/** One rename, so that the game is never in both folders, or in neither. */
	moveToFinished(): void {
		const path = freshPath('games');
		mkdirSync(homePath('games'), { recursive: true });
		renameSync(this.#path, path);
		this.#path = path;
	}
}

/** Moves a game that had ended when its run was cut off. If the disk still refuses, it stays where it is. */
export function moveToFinished(save: string): void {
	try {
		mkdirSync(homePath('games'), { recursive: true });
		renameSync(save, homePath('games', basename(save)));
	} catch {
		// It can be replayed from there too.
	}
}

/** Names start with the time, so that they sort by it. */
function freshPath(folder: GameFolder): string {
	return homePath(folder, `${new Date().toISOString().replaceAll(/[:.]/g, '-')}-${freshSeed().slice(0, 6)}.json`);
}
