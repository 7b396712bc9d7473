import { chmodSync, existsSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { causeOf } from './home.js';
import { clearLeftovers } from './leftovers.js';

const retryMilliseconds = 500;

/** Afterwards the file holds either all of the old text or all of the new, however the process ends. */
export function writeWhole(file: string, text: string, fixedMode?: number): void {
	mkdirSync(dirname(file), { recursive: true });
	// A file that is replaced keeps its permissions, and a link to it stays a link.
	const [target, oldMode] = existsSync(file) ? [realpathSync(file), statSync(file).mode] : [file, undefined];
	const mode = fixedMode ?? oldMode;
	const temporary = `${target}.${process.pid}.battleship-tmp`;
	clearLeftovers(dirname(target));
	try {
		// write-file-atomic is not used, since it ignores a short count and so can leave half a file on a full disk.
		writeFileSync(temporary, text, { mode, flush: true });
		if (mode !== undefined) chmodSync(temporary, mode);
		moveFile(temporary, target);
	} catch (error) {
		rmSync(temporary, { force: true });
		throw error;
	}
}

/** Makes the target's folder, and retries briefly, because on Windows a virus scanner can hold a file for a moment. */
export function moveFile(from: string, to: string): void {
	mkdirSync(dirname(to), { recursive: true });
	stubbornFs.retry.renameSync({ timeout: retryMilliseconds })(from, to);
}

/** Why a write to a folder of the user's choosing failed, and the way out. */
export function explainWriteFailure(error: unknown): string {
	const isFull = ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');
	return `${causeOf(error)}. ${isFull ? 'Free some space, or choose' : 'Choose'} another folder.`;
}
