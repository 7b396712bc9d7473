import { existsSync } from 'node:fs';
import { noProgress, type PuzzleProgress } from '../coach/puzzles/progress.js';
import { InputError } from '../engine/result.js';
import { puzzlesFile, puzzlesVersion } from '../storage/formats.js';
import { homePath } from '../storage/home.js';
import { readStored } from '../storage/read.js';

/** `fault` says why the progress is not being kept. */
export type PuzzleRecord = { readonly progress: PuzzleProgress; readonly fault: string | null };

export function readPuzzleProgress(): PuzzleProgress {
	const file = homePath('puzzles.json');
	return existsSync(file) ? readStored(file, 'a file of puzzles', puzzlesFile, puzzlesVersion) : noProgress;
}

/** The same for a screen that only mentions the puzzles, and so must open even if their file is damaged. */
export function readPuzzleRecord(): PuzzleRecord {
	try {
		return { progress: readPuzzleProgress(), fault: null };
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return { progress: noProgress, fault: error.message };
	}
}
