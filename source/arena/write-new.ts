import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';

/** Writes a file that must not exist yet. If it can't be written whole, it is removed. */
export function writeNew(path: string, text: string): void {
	const descriptor = openSync(path, 'wx');
	try {
		writeFileSync(descriptor, text);
	} catch (error) {
		rmSync(path);
		throw error;
	} finally {
		closeSync(descriptor);
	}
}
