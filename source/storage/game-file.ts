import { mkdirSync, renameSync } from 'node:fs';
import { basename } from 'node:path';
import { indexOf } from '../engine/cell.js';
import { type Game, viewOf } from '../engine/game.js';
import { formatVersionFor, houseRulesIn } from '../engine/house-rules.js';
import { freshSeed } from '../engine/random.js';
import { namesIn } from '../engine/record.js';
import { conventionsOf, ruleSetOf } from '../engine/rules.js';
import { cellsOf } from '../engine/ship.js';
import { shotsFired } from '../engine/view.js';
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

export function summaryOf(record: StoredGame, game: Game): Summary {
	const { rules, fleets, humans, ruleSet = ruleSetOf(rules), assisted = false } = record;
	const seat = humans[0] ?? 0;
	const { outcome } = game.progress;
	return {
		version: 1,
		ruleSet,
		size: rules.size,
		opponents: namesIn(record).toSpliced(seat, 1),
		people: humans.length,
		result: outcome ? (outcome.winner === seat ? 'win' : 'loss') : 'unfinished',
		byForfeit: outcome !== null && record.actions.at(-1)?.type === 'resign',
		canResume: outcome === null && record.resume?.occupants.includes('outside') === false,
		shots: shotsFired(viewOf(game, seat)).length,
		assisted,
		hiding: conventionsOf(rules).dealtFleets
			? []
			: fleets[seat].flatMap(cellsOf).map((cell) => indexOf(rules.size, cell)),
	};
}
