import { type BuiltInName, isBuiltIn } from '../agents/spec.js';
import { type GameRecord, namesIn } from '../engine/record.js';
import type { StoredGame, Summary } from '../storage/formats.js';

// Anyone can be called Admiral, so an opponent is known by what filled its seat. Older files give only its name.

export function botNamed(name: string): BuiltInName | null {
	const bot = name.replace(/ \d+$/, '').toLowerCase();
	return isBuiltIn(bot) ? bot : null;
}

function botsAmong(names: readonly string[], occupants?: readonly string[]): (BuiltInName | null)[] {
	return occupants ? occupants.map((it) => (isBuiltIn(it) ? it : null)) : names.map(botNamed);
}

/** Gives the built-in bot that each opponent was, or null for any other opponent. */
export function botsFaced({ opponents, occupants }: Summary): (BuiltInName | null)[] {
	return botsAmong(opponents, occupants);
}

/** Gives the built-in bot at each seat of a record, or null where there was none. */
export function botsIn(record: GameRecord & Pick<StoredGame, 'occupants'>): (BuiltInName | null)[] {
	return botsAmong(namesIn(record), record.occupants).map((bot, seat) => (record.humans.includes(seat) ? null : bot));
}
