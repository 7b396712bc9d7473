import type { Playback } from '../coach/playback.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { openSession, type Session } from '../session/session.js';
import type { Setup } from '../session/setup.js';

/** Where the app is. */
export type Route =
	| { readonly screen: 'menu'; readonly warning?: string }
	| { readonly screen: 'settings' }
	| { readonly screen: 'adviser'; readonly rules: Rules }
	| { readonly screen: 'replay'; readonly playback: Playback; readonly from?: Route }
	| { readonly screen: 'placement'; readonly setup: Setup }
	| { readonly screen: 'battle'; readonly session: Session };

export async function routeToGame(setup: Setup): Promise<Route> {
	return setup.autoPlace ? routeToBattle(setup, []) : { screen: 'placement', setup };
}

export async function routeToBattle(setup: Setup, placed: readonly (Fleet | undefined)[]): Promise<Route> {
	return { screen: 'battle', session: (await openSession(setup, placed)).session };
}

/** Without a file, the game that was played last. */
export function routeToSave(file?: string): Promise<Route> {
	return orMenu(async () => {
		const { resumeFile, resumeLatest } = await import('../session/resume.js');
		return { screen: 'battle', session: (await (file ? resumeFile(file) : resumeLatest())).session };
	});
}

export function routeToPastGame(file: string): Promise<Route> {
	return orMenu(async () => ({
		screen: 'replay',
		playback: (await import('../session/past-game.js')).openPlayback(file),
	}));
}

async function orMenu(open: () => Promise<Route>): Promise<Route> {
	try {
		return await open();
	} catch (error) {
		if (error instanceof InputError) return { screen: 'menu', warning: error.message };
		throw error;
	}
}
