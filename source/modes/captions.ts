import { type GameRecord, namesIn } from '../engine/record.js';
import { withLetters } from '../engine/rules.js';
import { numberedNamesakes } from '../engine/text.js';
import { botNamed } from './setup.js';

// The full screen names cells and computers its own way. Records and plain mode keep the lab's.

/** One for each seat that a game can have. */
const callSigns = ['Kestrel', 'Marlin', 'Osprey', 'Petrel', 'Raven', 'Shark', 'Tern', 'Viper'];

/** `Random 1` and `Random 2` get call signs, which can be told apart at a glance. */
export function distinctNames(names: readonly string[], humans: readonly number[]): string[] {
	return numberedNamesakes(
		names.map((name, seat) => (/\d$/.test(name) && botNamed(name) && !humans.includes(seat) ? callSigns[seat] : name)),
	);
}

export function forFullScreen(record: GameRecord): GameRecord {
	return { ...record, rules: withLetters(record.rules), names: distinctNames(namesIn(record), record.humans) };
}
