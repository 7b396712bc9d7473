import { existsSync } from 'node:fs';
import { InputError } from '../engine/result.js';
import { appraisalsFile, type StoredAppraisal } from './formats.js';
import { homePath } from './home.js';
import { whileLocked } from './lock.js';
import { readStored } from './read.js';
import { writeWhole } from './write.js';

// The coach's figures for games whose own summaries lack them. They are kept apart so that no old record is rewritten.

/** They are listed by the name of the game's file. `shots` tells whether a save has moved on since. */
export type KeptAppraisals = Readonly<Record<string, StoredAppraisal & { readonly shots: number }>>;

/** Null if the file cannot be read. The figures can be worked out again, so that is no error. */
export function readAppraisals(): KeptAppraisals | null {
	const file = homePath('appraisals.json');
	try {
		return existsSync(file) ? readStored(file, 'a file of appraisals', appraisalsFile).games : {};
	} catch (error) {
		if (error instanceof InputError) return null;
		throw error;
	}
}

/** A file that can't be read is never written over. */
export function addAppraisals(added: KeptAppraisals): void {
	const file = homePath('appraisals.json');
	whileLocked(file, () => {
		const kept = readAppraisals();
		try {
			if (kept) writeWhole(file, `${JSON.stringify({ version: 1, games: { ...kept, ...added } })}\n`);
		} catch {
			// They will be worked out again when they are next wanted.
		}
	});
}
