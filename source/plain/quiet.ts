import { changeSettings, readSettings } from '../storage/settings.js';
import type { Console, LiveConsole } from './console.js';

const wayBack = 'Type "quiet off" to bring the grids back.';

/** Someone who chose quiet on another day may wonder where the grids have gone. */
export const quietReminder = `Quiet is on. ${wayBack}`;

/** Starts as quiet as the person last chose, and lets them choose again at every prompt. */
export function rememberQuiet(io: LiveConsole): void {
	const { settings, fault } = readSettings();
	if (fault) io.warn(fault);
	io.isQuiet = settings.quiet;
	io.intercept = (word: string): boolean => {
		const isSwitch = /^quiet( on| off)?$/.test(word);
		if (isSwitch) setQuiet(io, word !== 'quiet off');
		return isSwitch;
	};
}

export function setQuiet(io: Console, quiet: boolean): void {
	io.isQuiet = quiet;
	const fault = changeSettings({ quiet });
	if (fault) io.warn(fault);
	const state = `Quiet is ${quiet ? 'on' : 'off'}, ${fault ? 'but cannot be' : 'and will be'} remembered.`;
	io.say(`${state} ${quiet ? wayBack : 'The grids will be printed again.'}`);
}

/** A script's `quiet` only stops the boards, while a person's also changes what is said. */
export function isQuietAtTerminal(io: Console): boolean {
	return io.isInteractive && io.isQuiet === true;
}
