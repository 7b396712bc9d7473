import { existsSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { checkRules } from '../engine/check-rules.js';
import { InputError } from '../engine/result.js';
import { type Rules, resized, ruleSets } from '../engine/rules.js';
import { habitsFile, type StoredHabits } from './formats.js';
import { causeOf, filesIn, homePath } from './home.js';
import { whileLocked } from './lock.js';
import { fileError, readStored } from './read.js';
import { writeWhole } from './write.js';

/** A player's habits on one board with one fleet say nothing of another. */
function fileFor({ size, ships, sinking, noTouch }: Rules): string {
	return homePath('habits', `${size}x${size}-${ships.join('-')}-${sinking}${noTouch ? '-apart' : ''}.json`);
}

/** The board and fleet of each file, which its name gives. A file that no game would read is passed over. */
export function rulesWithHabits(): Rules[] {
	return filesIn('habits').flatMap((file) => {
		const match = /^(\d+)x\d+-([\d-]+)-(all-cells|any-hit)(-apart)?\.json$/.exec(basename(file));
		if (!match) return [];
		const rules: Rules = {
			...resized(ruleSets.classic, Number(match[1])),
			ships: match[2].split('-').map(Number),
			sinking: match[3] as Rules['sinking'],
			noTouch: match[4] !== undefined,
		};
		return fileFor(rules) === file && checkRules(rules).ok ? [rules] : [];
	});
}

/** `fits` says whether they can have been learned under these rules. */
export function readHabits(rules: Rules, fits: (habits: StoredHabits) => boolean): StoredHabits | undefined {
	const file = fileFor(rules);
	if (!existsSync(file)) return undefined;
	const { habits } = readStored(file, 'a file of habits', habitsFile);
	if (!fits(habits)) throw fileError(file, 'It is damaged. The habits do not fit the board and fleet.');
	return habits;
}

/** False if the file no longer holds the habits that these were learned from, because another window has changed it. */
export function replaceHabits(rules: Rules, before: StoredHabits | undefined, habits: StoredHabits): boolean {
	// A file that could not be read again would cost every later game its memory.
	const text = `${JSON.stringify(v.parse(habitsFile, { version: 1, habits }))}\n`;
	return whileLocked(fileFor(rules), () => {
		const isCurrent = isDeepStrictEqual(
			readHabits(rules, () => true),
			before,
		);
		if (isCurrent) writeWhole(fileFor(rules), text);
		return isCurrent;
	});
}

export function hasHabits(): boolean {
	return filesIn('habits').length > 0;
}

export function forgetHabits(): void {
	try {
		for (const file of filesIn('habits')) rmSync(file, { force: true });
	} catch (error) {
		throw new InputError(`The habits cannot be removed: ${causeOf(error)}.`);
	}
}
