import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../engine/result.js';
import { type NetworkSettings, type PlainSettings, type Settings, settingsFile } from './formats.js';
import { causeOf, homePath } from './home.js';
import { whileLocked } from './lock.js';
import { readStored } from './read.js';
import { writeWhole } from './write.js';

/** `fault` says why the settings on disk are not the ones in use. */
export type KeptSettings = {
	readonly settings: Settings & NetworkSettings & PlainSettings;
	readonly fault: string | null;
};

export function readSettings(): KeptSettings {
	const file = homePath('settings.json');
	const defaults = v.parse(settingsFile, { version: 1 });
	try {
		const settings = existsSync(file) ? readStored(file, 'a file of settings', settingsFile) : defaults;
		return { settings, fault: null };
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return { settings: defaults, fault: error.message };
	}
}

/**
 * Changes only what is given, since another window may have changed the rest. It gives the reason if that could not be
 * kept. A file that can't be read is never written over.
 */
export function changeSettings(changes: Partial<KeptSettings['settings']>): string | null {
	const file = homePath('settings.json');
	return whileLocked(file, () => {
		const { settings, fault } = readSettings();
		if (fault) return fault;
		try {
			writeWhole(file, `${JSON.stringify({ ...settings, ...changes }, null, 2)}\n`);
			return null;
		} catch (error) {
			return `Settings cannot be saved in ${homePath()}: ${causeOf(error)}.`;
		}
	});
}
