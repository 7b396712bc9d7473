import { type Action, fireAt, isFire } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import { shipsAfloat } from '../../engine/knowledge.js';
import { isRepeat, legalMoves, refusalOf, refusalOfAim, shotsDue } from '../../engine/legality.js';
import { makeCell } from '../../engine/notation.js';
import { parseCell } from '../../engine/parse.js';
import { shipAt } from '../../engine/ship.js';
import { movesLeft, scansLeft } from '../../engine/view.js';
import { cycled, type Key, stepOf, stepped } from '../keys.js';
import { cellField, edit } from '../text-input.js';
import { aiming, type BattleState, type BoardClick, selectableSides, warned } from './state.js';

// What the keys of keymap.ts, and a click, do to the battle's state.

/** A first click only aims. */
export function pointAt(state: BattleState, click: BoardClick): BattleState {
	const { view, mode } = state;
	if (state.control === 'passing') return click.side === view.seat ? { ...state, intent: { type: 'pass' } } : state;
	if (mode.type === 'move') {
		const ship = click.side === view.seat ? shipAt(view.fleet, click.cell) : -1;
		return { ...state, mode: legalMoves(view).find((move) => move.ship === ship) ?? mode };
	}
	if (!selectableSides(view).includes(click.side)) return state;
	const next = { ...state, message: null, guard: null, stray: '', mode: mode.type === 'scan' ? mode : aiming };
	return moveCursor({ ...next, target: click.side, cursor: click.cell, clicked: click });
}

export function takeBack(state: BattleState): BattleState {
	return { ...state, aimed: state.aimed.slice(0, -1) };
}

export function toggleScan(state: BattleState): BattleState {
	if (state.mode.type === 'scan') return { ...state, mode: aiming };
	if (scansLeft(state.view) === 0) return warned({ ...state, guard: 'once' }, 'You have no scans left.');
	return moveCursor({ ...state, mode: { type: 'scan' } });
}

export function browse(state: BattleState, key: Key): BattleState {
	if (key === 'tab' || key === 'backtab')
		return { ...state, target: cycled(selectableSides(state.view), state.target, key) };
	const step = stepOf(key);
	return step ? moveCursor(state, step) : state;
}

/** While scanning, the cursor is the square's corner, and stops where the square would leave the board. */
function moveCursor(state: BattleState, step: Cell = { row: 0, column: 0 }): BattleState {
	const { size, scanSize } = state.view.rules;
	return { ...state, cursor: stepped(state.cursor, step, state.mode.type === 'scan' ? size - scanSize + 1 : size) };
}

/** `b7⏎` without the colon doesn't mean the cell under the cursor. It aims, and leaves the shot to another press. */
export function aimAtStrayCell(state: BattleState, stray: string): BattleState {
	const { rules } = state.view;
	const cell = [...stray].map((_, start) => parseCell(rules, stray.slice(start))).find((result) => result.ok);
	if (!cell?.ok) return warned(state, 'That is not a cell. To type one, start with :');
	const warning = `Aiming at ${makeCell(rules, cell.value)}. Press Enter again, or start with : next time.`;
	return moveCursor(warned({ ...state, cursor: cell.value }, warning));
}

export function commit(state: BattleState): BattleState {
	const { view, target, cursor, mode } = state;
	if (mode.type === 'move') return attempt(state, mode);
	if (mode.type === 'scan') return attempt(state, { type: 'scan', target, corner: cursor });
	const refusal = refusalOfAim(view, target, cursor, state.aimed);
	if (refusal) return warned(state, refusal.message);
	if (mode.type !== 'repeat' && isRepeat(view, target, cursor)) return { ...state, mode: { type: 'repeat' } };
	const aimed = [...state.aimed, cursor];
	return aimed.length < shotsDue(view, target)
		? { ...state, aimed }
		: attempt({ ...state, aimed: [] }, fireAt(target, aimed));
}

function attempt(state: BattleState, action: Action): BattleState {
	const refusal = refusalOf(state.view, action);
	if (refusal) return warned(state, refusal.message);
	// A move or a scan keeps the turn, so a double Enter would spend the shot as well.
	return {
		...state,
		mode: aiming,
		clicked: null,
		guard: isFire(action) ? 'during-reply' : 'once',
		intent: { type: 'act', action },
	};
}

export function startTyping(state: BattleState): BattleState {
	return {
		...state,
		stray: '',
		mode: { type: 'typing', text: '', purpose: state.mode.type === 'scan' ? 'scan' : 'aim' },
	};
}

export function type(state: BattleState, key: Key): BattleState {
	const { mode } = state;
	if (mode.type !== 'typing') return state;
	const closed = { ...state, mode: { type: mode.purpose } };
	const edited = edit(cellField, mode.text, key);
	if (edited === 'cancel') return browse(closed, key);
	if (edited !== 'submit') return { ...state, mode: { ...mode, ...edited } };
	const cell = parseCell(state.view.rules, mode.text);
	const result = cell.ok ? commit({ ...closed, cursor: cell.value }) : warned(state, cell.message);
	// After a mistake the prompt stays, so that a second Enter doesn't fire at the cursor.
	return result.message
		? { ...state, mode: { ...mode, text: '' }, message: mode.text ? result.message : null }
		: result;
}

export function startMove(state: BattleState): BattleState {
	const [first] = legalMoves(state.view);
	if (first) return { ...state, mode: first };
	const why = movesLeft(state.view) === 0 ? 'You have no moves left.' : 'None of your ships has room to move.';
	return warned({ ...state, guard: 'once' }, why);
}

export function axisOfMove({ view, mode }: BattleState): 'leftRight' | 'upDown' {
	return mode.type === 'move' && view.fleet[mode.ship].direction === 'horizontal' ? 'leftRight' : 'upDown';
}

export function steer(state: BattleState, key: Key): BattleState {
	const { view, mode } = state;
	if (mode.type !== 'move') return state;
	const step = stepOf(key);
	const along = axisOfMove(state) === 'leftRight' ? step?.column : step?.row;
	if (along) return { ...state, mode: { ...mode, step: along < 0 ? -1 : 1 } };
	// An arrow across the ship's axis can't move it, so it picks another ship, as Tab does.
	const ship = cycled(shipsAfloat(view, view.seat), mode.ship, step && step.row + step.column < 0 ? 'backtab' : key);
	return { ...state, mode: legalMoves(view).find((move) => move.ship === ship) ?? { ...mode, ship } };
}

export function confirm(state: BattleState): BattleState {
	if (state.mode.type === 'leave') return { ...state, intent: { type: 'menu' } };
	return attempt(state, { type: 'resign', seat: state.view.seat });
}
