import type { Game } from '../engine/game.js';
import { replay } from '../engine/record.js';
import { ruleSetOf } from '../engine/rules.js';
import { newestGameVersion, type StoredGame, storedGame } from './formats.js';
import { fileError, readStored } from './read.js';

export type OpenedGame = { readonly file: string; readonly record: StoredGame; readonly game: Game };

/** Validates a record and plays it through the engine. */
export function readGame(file: string): OpenedGame {
	const record = readStored(file, 'a game record', storedGame, newestGameVersion);
	if (record.audit && record.fleets.some((fleet) => fleet.length === 0))
		throw fileError(file, "It cannot be replayed, since the other player's true fleet was never revealed.");
	if (record.daily && !(record.rules.solo && ruleSetOf(record.rules) === 'classic' && record.humans.join() === '0'))
		throw fileError(file, 'It is damaged: it has a date, but not the rules of a daily fleet.');
	const game = replay(record);
	if (!game.ok) throw fileError(file, `It cannot be replayed. ${game.message}`);
	return { file, record, game: game.value };
}
