import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { viewOf } from '../engine/game.js';
import { InputError } from '../engine/result.js';
import { newestGameVersion, type Summary, summary } from './formats.js';
import { type GameFolder, summaryOf } from './game-file.js';
import { filesIn, homePath, writtenAt } from './home.js';
import { readStored } from './read.js';
import { readGame } from './record-file.js';
import { dailyTagIn } from './tags.js';

const recentFiles = 100;

/** The files that were written last, newest first. */
export function latestFiles(...folders: readonly GameFolder[]): string[] {
	return folders
		.flatMap((folder) => {
			// A finished game is named by its end, so a long history costs nothing. A save is named by its start.
			const files = filesIn(folder).slice(folder === 'games' ? -recentFiles : 0);
			const timed = files.reverse().map((file) => ({ file, time: writtenAt(file) }));
			return timed.sort(newestFirst).slice(0, recentFiles);
		})
		.sort(newestFirst)
		.map(({ file }) => file);
}

/** The game that ended last, apart from daily fleets. It neither sorts nor dates the others, so a long history costs little. */
export function lastFinishedFile(): string | null {
	try {
		const names = readdirSync(homePath('games'));
		const last = names.reduce(
			(latest, name) => (name > latest && name.endsWith('.json') && !dailyTagIn(name) ? name : latest),
			'',
		);
		return last ? homePath('games', last) : null;
	} catch {
		return null;
	}
}

function newestFirst(one: { readonly time: number }, other: { readonly time: number }): number {
	return other.time - one.time;
}

export type Listing = {
	readonly games: readonly { readonly file: string; readonly summary: Summary }[];
	/** A message for each file that could not be read. */
	readonly faults: readonly string[];
};

export function listGames(files: readonly string[]): Listing {
	const games: Listing['games'][number][] = [];
	const faults: string[] = [];
	for (const file of files) {
		try {
			games.push({ file, summary: summaryOnFirstLine(file) ?? replayedSummary(file) });
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			faults.push(error.message);
		}
	}
	return { games, faults };
}

function replayedSummary(file: string): Summary {
	if (isNetworkSave(file)) return readStored(file, 'a saved game', v.object({ summary })).summary;
	const { record, game } = readGame(file);
	return summaryOf(record, viewOf(game, record.humans[0] ?? 0));
}

export function isNetworkSave(file: string): boolean {
	return dirname(file) === homePath('network');
}

const head = Buffer.alloc(8192);

/** Null unless the file starts and ends just as this program writes it. Reading it whole then finds out why. */
function summaryOnFirstLine(file: string): Summary | null {
	let descriptor: number | undefined;
	try {
		descriptor = openSync(file, 'r');
		const length = readSync(descriptor, head, 0, head.length, 0);
		const end = head.indexOf(',\n');
		const isCutShort = length < head.length && head.toString('latin1', length - 2, length) !== '}\n';
		if (end < 0 || end >= length || isCutShort) return null;
		const isCurrent =
			Number(/^,\n"version":(\d+),/.exec(head.toString('latin1', end, end + 20))?.[1]) <= newestGameVersion;
		return isCurrent ? v.parse(summary, JSON.parse(`${head.toString('utf8', 0, end)}}`).summary) : null;
	} catch {
		return null;
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
}
