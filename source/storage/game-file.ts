import { basename } from 'node:path';
import { indexOf } from '../engine/cell.js';
import { formatVersionFor } from '../engine/house-rules.js';
import { lastOf } from '../engine/log.js';
import { namesIn } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import { conventionsOf, ruleSetOf } from '../engine/rules.js';
import { cellsOf } from '../engine/ship.js';
import { shotsFired, type View } from '../engine/view.js';
import { mostActions, type StoredGame, type Summary } from './formats.js';
import { homePath } from './home.js';
import { type Lock, tryLock } from './lock.js';
import { dailyTagIn, freshTag, tagIn } from './tags.js';
import { moveFile, writeWhole } from './write.js';

/** These hold games in progress, games in progress across machines, and finished games. */
export type GameFolder = 'saves' | 'network' | 'games';

/** The names of the locks that this process keeps because the disk has refused a result. */
const unsavedResults = new Set<string>();

/** The file of one game. It is locked until it is closed, so that the game is open in one place at a time. */
export class GameFile {
	#path: string;
	#lock: Lock | null = null;

	/** Without a save to go on with, it is a new game's. */
	constructor(save?: string, lock?: Lock) {
		this.#path = save ?? freshPath('saves');
		if (save) this.#lock = lock ?? lockSave(save);
	}

	get path(): string {
		return this.#path;
	}

	write(summary: Summary, game: StoredGame): void {
		if (game.actions.length > mostActions) throw new Error(`it has passed the limit of ${mostActions} actions`);
		if (!this.#lock?.isHeld) this.#lock = tryLock(lockNameOf(this.#path));
		if (!this.#lock) throw new Error('another window has opened it');
		writeGame(this.#path, summary, game);
	}

	/** It takes one rename, so that the game is never in both folders, or in neither. */
	moveToFinished(): void {
		const path = freshPath('games', tagIn(this.#path));
		moveFile(this.#path, path);
		this.#path = path;
	}

	/** Lets whoever tries to open the game be told why it is still locked. */
	noteUnsavedResult(): void {
		unsavedResults.add(lockNameOf(this.#path));
	}

	close(): void {
		unsavedResults.delete(lockNameOf(this.#path));
		this.#lock?.release();
		this.#lock = null;
	}
}

/** A daily fleet has one attempt, so its lock is for the date, whether or not there is a file yet. */
function lockNameOf(path: string): string {
	return dailyTagIn(path) ?? path;
}

export function lockSave(path: string): Lock {
	if (unsavedResults.has(lockNameOf(path)))
		throw new InputError('That game has ended, but its result cannot be saved yet. Free some disk space.');
	const lock = tryLock(lockNameOf(path));
	if (!lock) throw new InputError('That game is open in another window, or suspended. Quit it there first.');
	return lock;
}

export function writeGame(path: string, summary: Summary, game: StoredGame): void {
	writeWhole(path, withSummary(summary, { ...game, version: formatVersionFor(game.rules) }));
}

/** The summary goes on the first line, where it can be read without the rest. */
export function withSummary(summary: Summary, rest: { readonly version: number }): string {
	return `{"summary":${JSON.stringify(summary)},\n${JSON.stringify(rest).slice(1)}\n`;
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
export function freshPath(folder: GameFolder, tag: string = freshTag()): string {
	return homePath(folder, `${new Date().toISOString().replaceAll(/[:.]/g, '-')}-${tag}.json`);
}

/** The view is the first person's. */
export function summaryOf(record: StoredGame, view: View): Summary {
	const { rules, fleets, humans, audit, ruleSet = ruleSetOf(rules), assisted = false } = record;
	const { seat, outcome } = view;
	const isWin = outcome?.winner === seat;
	const byForfeit = outcome !== null && lastOf(view.log)?.type === 'resign';
	// Without an audit, the only result that counts is a sinking which the other player has admitted.
	const isDecided = outcome !== null && (audit !== 'unverified' || (isWin && !byForfeit));
	return {
		version: 1,
		ruleSet,
		size: rules.size,
		// A friend who is called Admiral must not be counted as the bot.
		opponents: namesIn(record)
			.toSpliced(seat, 1)
			.map((name) => (audit ? `${name} (friend)` : name)),
		occupants: record.occupants?.toSpliced(seat, 1),
		people: humans.length,
		result: isDecided ? (isWin ? 'win' : 'loss') : 'unfinished',
		byForfeit,
		canResume: outcome === null && record.resume?.occupants.includes('outside') === false,
		shots: shotsFired(view).length,
		assisted,
		seeded: record.seeded,
		audit,
		daily: record.daily,
		mission: record.mission,
		isInOrder: record.isInOrder,
		hiding:
			conventionsOf(rules).dealtFleets || rules.solo
				? []
				: fleets[seat].flatMap(cellsOf).map((cell) => indexOf(rules.size, cell)),
	};
}
