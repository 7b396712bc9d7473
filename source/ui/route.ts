import type { Fleet } from '../engine/ship.js';
import { openSession, type Session } from '../session/session.js';
import type { Setup } from '../session/setup.js';

/** Where the app is. */
export type Route =
	| { readonly screen: 'menu' }
	| { readonly screen: 'placement'; readonly setup: Setup }
	| { readonly screen: 'battle'; readonly session: Session };

export async function routeToGame(setup: Setup): Promise<Route> {
	return setup.autoPlace ? routeToBattle(setup, []) : { screen: 'placement', setup };
}

export async function routeToBattle(setup: Setup, placed: readonly Fleet[]): Promise<Route> {
	return { screen: 'battle', session: (await openSession(setup, placed)).session };
}
