import { InputError } from '../engine/result.js';
import { createPlayer } from './built-ins.js';
import type { Entrant } from './entrant.js';
import type { Player } from './player.js';

/** A player, and the care that its process needs if it has one. */
export type OpenPlayer = {
	readonly player: Player;
	/** Starts the bot, or starts it again if the last game broke it. This is not on the game's clock. */
	prepare(): Promise<void>;
	close(): Promise<void>;
};

/** `onOutput` gets whatever an outside bot prints. */
export async function openPlayer(
	entrant: Entrant,
	seed: string,
	onOutput?: (text: string) => void,
): Promise<OpenPlayer> {
	if (typeof entrant !== 'string') return (await import('./outside/remote-player.js')).openRemote(entrant, onOutput);
	return { player: createPlayer(entrant, { seed }), prepare: async () => {}, close: async () => {} };
}

/** Starts each outside bot once, so that one that can't be loaded is reported before any game. */
export async function requireLoadable(entrants: readonly Entrant[]): Promise<void> {
	for (const entrant of entrants) {
		if (typeof entrant === 'string') continue;
		const fault = await (await import('./outside/remote-player.js')).checkLoading(entrant);
		if (fault) throw new InputError(`The bot ${entrant.name} could not be loaded: it ${fault}`);
	}
}
