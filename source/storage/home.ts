import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** A path within the folder that holds everything which is kept between runs. */
export function homePath(...parts: readonly string[]): string {
	return join(process.env.BATTLESHIP_TUI_HOME || envPaths('battleship-tui', { suffix: '' }).data, ...parts);
}

/** The stored files in one of the home's folders, in order of name. Half-written ones have another ending. */
export function filesIn(folder: string, ending = /\.json$/): string[] {
	const path = homePath(folder);
	try {
		const names = readdirSync(path).filter((name) => ending.test(name));
		return names.sort().map((name) => join(path, name));
	} catch {
		// A folder that is missing or closed must not keep anyone from playing. Saving to it will warn.
		return [];
	}
}

/** When the file was last written, or 0 if another run has just moved it. */
export function writtenAt(file: string): number {
	try {
		return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
	} catch {
		return 0;
	}
}

/** Why a file could not be read or written, in words. */
export function causeOf(error: unknown): string {
	const { code, message } = error as NodeJS.ErrnoException;
	if (code === 'EISDIR') return 'it is a folder, not a file';
	return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? code ?? message;
}
