import { useState } from 'react';
import type { Settings } from '../../storage/formats.js';
import { type KeptSettings, readSettings, writeSettings } from '../../storage/settings.js';

export type LiveSettings = KeptSettings & { change(settings: Settings): void };

/** A change takes effect at once, whether or not the disk keeps it. */
export function useLiveSettings(): LiveSettings {
	const [kept, setKept] = useState(readSettings);
	return { ...kept, change: (settings) => setKept({ settings, fault: writeSettings(settings) }) };
}

/** Milliseconds before a computer's reply is shown. */
export const paces: Readonly<Record<Settings['pace'], number>> = { slow: 1100, normal: 500, fast: 200, instant: 0 };
