import { basename } from 'node:path';
import { indexOf } from '../engine/cell.js';
import { type Game, viewOf } from '../engine/game.js';
import { formatVersionFor, houseRulesIn } from '../engine/house-rules.js';
import { freshSeed } from '../engine/random.js';
import { namesIn } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import { conventionsOf, ruleSetOf } from '../engine/rules.js';
import { cellsOf } from '../engine/ship.js';
import { shotsFired } from '../engine/view.js';
import { mostActions, type StoredGame, type Summary } from './formats.js';
import { homePath } from './home.js';
import { type Lock, tryLock } from './lock.js';
import { moveFile, writeWhole } from './write.js';

/** Games in progress, and finished ones. */
export type GameFolder = 'saves' | 'games';

/** The file of one game. It is locked until it is closed, so that the game is open in one place at a time. */
export class GameFile {
	#path: string;
	#lock: Lock | null = null;

	/** Without a save to go on with, it is a new game's. */
	constructor(save?: string) {
		this.#path = save ?? freshPath('saves');
		if (!save) return;
		this.#lock = tryLock(save);
		if (!this.#lock) throw new InputError('That game is open in another window, or suspended. Quit it there first.');
	}

	get path(): string {
		return this.#path;
	}

	/** The summary goes on the first line, where it can be read without the rest. */
	write(summary: Summary, game: StoredGame): void {
		if (game.actions.length > mostActions) throw new Error(`it has passed the limit of ${mostActions} actions`);
		if (!this.#lock?.isHeld) this.#lock = tryLock(this.#path);
		if (!this.#lock) throw new Error('another window has opened it');
		const text = JSON.stringify({ ...game, version: formatVersionFor(houseRulesIn(game.rules)) });
		writeWhole(this.#path, `{"summary":${JSON.stringify(summary)},\n${text.slice(1)}\n`);
	}

	/** One rename, so that the game is never in both folders, or in neither. */
	moveToFinished(): void {
		const path = freshPath('games');
		moveFile(this.#path, path);
		this.#path = path;
	}

	close(): void {
		this.#lock?.release();
		this.#lock = null;
	}
}

/** Moves a game that had ended when its run was cut off. If the disk still refuses, it stays where it is. */
export function moveToFinished(save: string): void {
	try {
		moveFile(save, homePath('games', basename(save)));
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
		seeded: record.seeded,
		hiding: conventionsOf(rules).dealtFleets
			? []
			: fleets[seat].flatMap(cellsOf).map((cell) => indexOf(rules.size, cell)),
	};
}
