import { parseCell } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { enterOrSpace, type Keymap, runKey, shortcutFor } from '../core/keymap.js';
import { isCharacter, type Key } from '../core/keys.js';
import type { Next } from '../core/screen.js';
import { commit, moveCursor } from './handlers.js';
import { aiming, type BattleScreen, warned } from './state.js';

// A cell may be typed without its colon, although some of its letters are shortcuts too.

/** The cursor follows what is typed. Once there is a digit, Enter fires only if all of it is one cell. */
export function pressWhileAiming(
	keymap: Keymap<BattleScreen>,
	state: BattleScreen,
	typed: string,
	key: Key,
): Next<BattleScreen> {
	const { rules } = state.game.view;
	const isSeparator = key === ' ' && isUnfinished(keymap, rules, typed);
	if (enterOrSpace.includes(key) && !isSeparator) {
		const cell = hasDigit(typed) && parseCell(rules, typed);
		return cell && !cell.ok ? warned(state, cell.message) : commit(state);
	}
	const isCorrection = key === 'backspace' && hasDigit(typed);
	const text = isCorrection ? typed.slice(0, -1) : isCharacter(key) ? withCharacter(typed, key) : '';
	const next = { ...state, typed: text, activity: state.activity.type === 'repeat' ? aiming : state.activity };
	const cell = parseCell(rules, text);
	if (cell.ok) return moveCursor({ ...next, cursor: cell.value });
	return isSeparator || isCorrection ? next : (runKey(keymap, next, key) ?? next);
}

function hasDigit(text: string): boolean {
	return /\d/.test(text);
}

function isUnfinished(keymap: Keymap<BattleScreen>, rules: Rules, typed: string): boolean {
	const last = typed.at(-1);
	if (last === undefined || parseCell(rules, typed).ok) return false;
	return last === ' ' || !shortcutFor(keymap, last);
}

/** Only the letter before a number belongs to it. Any earlier ones were shortcuts, or a cell that was given up. */
function withCharacter(typed: string, key: Key): string {
	if (!hasDigit(typed) && /\p{L}/u.test(key)) return key;
	return (/\p{L}[^\p{L}\d]*\d$/u.exec(typed + key)?.[0] ?? typed + key).slice(-8);
}
