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

/** `fault` says why the file cannot be read. The figures can be worked out again, so that stops nothing. */
export function readAppraisals(): { games: KeptAppraisals; fault: string | null } {
	const file = homePath('appraisals.json');
	try {
		return {
			games: existsSync(file) ? readStored(file, 'a file of appraisals', appraisalsFile).games : {},
			fault: null,
		};
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return { games: {}, fault: error.message };
	}
}

/** A file that can't be read is never written over. */
export function addAppraisals(added: KeptAppraisals): void {
	const file = homePath('appraisals.json');
	whileLocked(file, () => {
		const { games, fault } = readAppraisals();
		try {
			if (!fault) writeWhole(file, `${JSON.stringify({ version: 1, games: { ...games, ...added } })}\n`);
		} catch {
			// They will be worked out again when they are next wanted.
		}
	});
}
