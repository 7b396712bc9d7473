import { isBuiltIn } from '../agents/spec.js';
import { namesIn } from '../engine/record.js';
import { forScreen } from '../engine/rules.js';
import { numberedNamesakes } from '../engine/text.js';
import { botNamed, botsIn } from '../progress/opponents.js';
import type { StoredGame } from '../storage/formats.js';
import { occupantsOf } from './setup.js';
import type { Snapshot } from './snapshot.js';

// The full screen names cells and computers its own way. Records and plain mode keep the lab's.

/** There is one for each seat that a game can have. */
const callSigns = ['Kestrel', 'Marlin', 'Osprey', 'Petrel', 'Raven', 'Shark', 'Tern', 'Viper'];

/** Built-in bots called `Random 1` and `Random 2` get call signs, which can be told apart at a glance. */
function distinctNames(names: readonly string[], occupants: readonly (string | null)[]): string[] {
	const isNumberedBot = (name: string, seat: number): boolean =>
		isBuiltIn(occupants[seat] ?? '') && /\d$/.test(name) && botNamed(name) !== null;
	return numberedNamesakes(names.map((name, seat) => (isNumberedBot(name, seat) ? callSigns[seat] : name)));
}

export function forFullScreen(record: StoredGame): StoredGame {
	return { ...record, rules: forScreen(record.rules), names: distinctNames(namesIn(record), botsIn(record)) };
}

export function screenNames({ names, lineup }: Snapshot): string[] {
	return distinctNames(names, occupantsOf(lineup));
}
