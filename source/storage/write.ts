import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Afterwards the file holds either all of the old text or all of the new, however the process ends. */
export function writeWhole(file: string, text: string): void {
	mkdirSync(dirname(file), { recursive: true });
	// The library's own write ignores a short count, which on a full disk would put half a file in place of a good one.
	writeFileAtomic.sync(file, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
}
