import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../engine/result.js';
import { type Settings, settingsFile } from './formats.js';
import { causeOf, homePath } from './home.js';
import { readStored } from './read.js';
import { writeWhole } from './write.js';

/** `fault` says why the settings on disk are not the ones in use. */
export type KeptSettings = { readonly settings: Settings; readonly fault: string | null };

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

/** Gives the reason if they could not be kept. A file that can't be read is never written over. */
export function writeSettings(settings: Settings): string | null {
	const { fault } = readSettings();
	if (fault) return fault;
	try {
		writeWhole(homePath('settings.json'), `${JSON.stringify({ version: 1, ...settings }, null, 2)}\n`);
		return null;
	} catch (error) {
		return `Settings cannot be saved in ${homePath()}: ${causeOf(error)}.`;
	}
}
