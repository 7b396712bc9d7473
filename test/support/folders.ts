import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files by their relative paths. One that starts with `#!` is executable. */
export function writeFiles(folder, files) {
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
	}
	return folder;
}

/** A folder of these files, which goes away after the test. */
export function folderOf(files) {
	const folder = mkdtempSync(join(tmpdir(), 'bots '));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	return writeFiles(folder, files);
}
