import { type Cell, indexOf } from '../../engine/cell.js';
import { makeCell, parseCell } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { chanceText } from '../../engine/text.js';
import { type Knowledge, markAt } from '../../engine/view.js';
import { commandKeyOf } from './keyboard-layouts.js';
import { enterOrSpace, type Keymap, runKey, shortcutFor } from './keymap.js';
import { isCharacter, type Key } from './keys.js';
import type { Next } from './screen.js';

// On every board with a cursor a cell may be typed without its colon, although some of its letters are shortcuts too.

/** `typedCell` is the last few characters, which may be such a cell. */
export type TypesCells = { readonly typedCell?: string };

type CellReader<State> = {
	readonly rules: Rules;
	readonly keymap: Keymap<State>;
	/** The keys that act on the cell under the cursor. They are Enter and Space unless others are named. */
	readonly actions?: readonly Key[];
	aimAt(state: State, cell: Cell): State;
	refuse(state: State, message: string): State;
};

/** The cursor follows what is typed. Once a cell has been begun, a key acts only if the text is a cell. */
export function pressWhileAiming<State extends TypesCells>(
	{ rules, keymap, actions = enterOrSpace, aimAt, refuse }: CellReader<State>,
	before: State,
	key: Key,
): Next<State> {
	const typed = before.typedCell ?? '';
	const awaitsMore = isUnfinished(keymap, rules, typed);
	const isSeparator = key === ' ' && awaitsMore;
	if (actions.includes(commandKeyOf(key)) && !isSeparator) {
		const [state, cell] = [{ ...before, typedCell: '' }, (awaitsMore || hasDigit(typed)) && parseCell(rules, typed)];
		if (cell && !cell.ok) return refuse(state, cell.message);
		return runKey(keymap, cell ? aimAt(state, cell.value) : state, key) ?? state;
	}
	const isCorrection = key === 'backspace' && hasDigit(typed);
	const text = isCorrection ? typed.slice(0, -1) : isCharacter(key) ? withCharacter(typed, key) : '';
	const [state, cell] = [{ ...before, typedCell: text }, parseCell(rules, text)];
	if (cell.ok) return aimAt(state, cell.value);
	return isSeparator || isCorrection ? state : (runKey(keymap, state, key) ?? state);
}

export function hasDigit(text: string): boolean {
	return /\d/.test(text);
}

function isUnfinished<State>(keymap: Keymap<State>, rules: Rules, typed: string): boolean {
	const last = typed.at(-1);
	if (last === undefined || parseCell(rules, typed).ok) return false;
	return last === ' ' || !shortcutFor(keymap, last);
}

/** Only the letter before a number belongs to it. Any earlier ones were shortcuts, or a cell that was given up. */
function withCharacter(typed: string, key: Key): string {
	if (!hasDigit(typed) && /\p{L}/u.test(key)) return key;
	return (/\p{L}[^\p{L}\d]*\d$/u.exec(typed + key)?.[0] ?? typed + key).slice(-8);
}

/** Names the cell under the cursor, with its chance where the odds are on show. */
export function aimText(
	known: Knowledge,
	target: number,
	cursor: Cell,
	odds?: ArrayLike<number>,
	verb = 'Aim',
): string {
	const chance = odds?.[indexOf(known.rules.size, cursor)];
	// On a hit, "0%" would read as if no ship were there.
	const hasChance = chance !== undefined && (chance > 0 || !markAt(known, target, cursor)?.shot);
	return `${verb} ${makeCell(known.rules, cursor)}${hasChance ? `, ${chanceText(chance)}` : ''}`;
}
