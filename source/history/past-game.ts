import { Playback } from '../coach/playback.js';
import type { GameRecord } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import { forFullScreen } from '../modes/captions.js';
import { fileError } from '../storage/read.js';
import { readGame } from '../storage/record-file.js';
import { latestFiles } from '../storage/summaries.js';

/** Opens a record for a front end. Without a file it is the game that was played last. */
export function openPlayback(
	file: string | undefined = latestFiles('games', 'saves')[0],
	isForScreen = false,
): Playback {
	if (file === undefined) throw new InputError('There is no game yet. Play one, or name the file of a record.');
	return readPastGame(file, isForScreen).playback;
}

/** Reads a record that may be shown. Every error names the file. */
export function readPastGame(file: string, isForScreen = false): { record: GameRecord; playback: Playback } {
	const { record } = readGame(file);
	try {
		return { record, playback: new Playback(isForScreen ? forFullScreen(record) : record) };
	} catch (error) {
		throw error instanceof InputError ? fileError(file, error.message) : error;
	}
}
