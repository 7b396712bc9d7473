import { type Action, fireAt, isFire } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import { shipsAfloat } from '../../engine/knowledge.js';
import { isRepeat, legalMoves, refusalOf, refusalOfAim, shotsDue } from '../../engine/legality.js';
import { makeCell } from '../../engine/notation.js';
import { parseCell } from '../../engine/parse.js';
import { shipAt } from '../../engine/ship.js';
import { movesLeft, scansLeft } from '../../engine/view.js';
import { cycled, isCharacter, isFireKey, type Key, stepOf, stepped } from '../keys.js';
import { aiming, type BattleState, type BoardClick, type Mode, selectableSides } from './state.js';

const longestTypedCell = 12;

/** What a key does, once it is its turn to do anything. */
export function press(before: BattleState, key: Key): BattleState {
	const state = { ...before, warning: null, hint: null, guard: null, stray: '' };
	const { mode } = state;
	if (mode.type === 'typing') return type(state, mode, key);
	if (key === 'q') return { ...state, intent: { type: 'quit' } };
	if (mode.type === 'help') return { ...state, mode: mode.from };
	if (mode.type === 'resign' || mode.type === 'leave') return confirm(state, key);
	if (key === '?') return { ...state, mode: { type: 'help', from: mode } };
	if (state.view.outcome) return lookBack(state, key);
	if (state.isPassing && isFireKey(key)) return { ...state, intent: { type: 'pass' } };
	if (state.isPassing && key !== 'escape') return browse(state, key);
	if (mode.type === 'move') return steer(state, mode, key);
	if (key === 'enter' && /\d/.test(before.stray)) return aimAtStrayCell(state, before.stray);
	const isSpaceInCell = key === ' ' && /[^hjklstou]$/.test(before.stray);
	if (isFireKey(key) && !isSpaceInCell) return commit(state);
	const stray = isCharacter(key) ? (before.stray + key).slice(-5) : '';
	return aim({ ...state, stray, mode: mode.type === 'repeat' ? aiming : mode }, key, mode);
}

/** A first click only aims. */
export function pointAt(state: BattleState, click: BoardClick): BattleState {
	const { view, mode } = state;
	if (state.isPassing) return click.side === view.seat ? { ...state, intent: { type: 'pass' } } : state;
	if (mode.type === 'move') {
		const ship = click.side === view.seat ? shipAt(view.fleet, click.cell) : -1;
		return { ...state, mode: legalMoves(view).find((move) => move.ship === ship) ?? mode };
	}
	if (!selectableSides(view).includes(click.side)) return state;
	const calm = {
		...state,
		warning: null,
		hint: null,
		guard: null,
		stray: '',
		mode: mode.type === 'scan' ? mode : aiming,
	};
	return moveCursor({ ...calm, target: click.side, cursor: click.cell, clicked: click }, { row: 0, column: 0 });
}

function aim(state: BattleState, key: Key, previous: Mode): BattleState {
	const { view, mode } = state;
	const isScanning = mode.type === 'scan';
	switch (key) {
		case ':':
			return { ...state, stray: '', mode: { type: 'typing', text: '', purpose: isScanning ? 'scan' : 'aim' } };
		case 'u':
		case 'backspace':
			return { ...state, aimed: state.aimed.slice(0, -1) };
		case 'escape':
			if (previous.type === 'aim' && state.aimed.length > 0) return { ...state, aimed: state.aimed.slice(0, -1) };
			return { ...state, mode: previous.type === 'aim' ? { type: 'leave' } : aiming };
		case 'x':
			return { ...state, mode: { type: 'resign' } };
		case 't':
			return { ...state, mode: aiming, intent: { type: 'hint', target: state.target, aimed: state.aimed } };
		case 'o':
			return { ...state, showsOdds: !state.showsOdds };
		case 'm':
			return startMove(state);
		case 's':
			if (isScanning) return { ...state, mode: aiming };
			if (scansLeft(view) === 0) return { ...state, guard: 'once', warning: 'You have no scans left.' };
			return moveCursor({ ...state, mode: { type: 'scan' } }, { row: 0, column: 0 });
		default:
			return browse(state, key);
	}
}

function browse(state: BattleState, key: Key): BattleState {
	if (key === 'tab' || key === 'backtab')
		return { ...state, target: cycled(selectableSides(state.view), state.target, key) };
	const step = stepOf(key);
	return step ? moveCursor(state, step) : state;
}

/** While scanning, the cursor is the square's corner, and stops where the square would leave the board. */
function moveCursor(state: BattleState, step: Cell): BattleState {
	const { size, scanSize } = state.view.rules;
	return { ...state, cursor: stepped(state.cursor, step, state.mode.type === 'scan' ? size - scanSize + 1 : size) };
}

/** `b7⏎` without the colon doesn't mean the cell under the cursor. It aims, and leaves the shot to another press. */
function aimAtStrayCell(state: BattleState, stray: string): BattleState {
	const { rules } = state.view;
	const cell = [...stray].map((_, start) => parseCell(rules, stray.slice(start))).find((result) => result.ok);
	if (!cell?.ok) return { ...state, warning: 'That is not a cell. To type one, start with :' };
	const warning = `Aiming at ${makeCell(rules, cell.value)}. Press Enter again, or start with : next time.`;
	return moveCursor({ ...state, cursor: cell.value, warning }, { row: 0, column: 0 });
}

function commit(state: BattleState): BattleState {
	const { view, target, cursor, mode } = state;
	if (mode.type === 'scan') return attempt(state, { type: 'scan', target, corner: cursor });
	const refusal = refusalOfAim(view, target, cursor, state.aimed);
	if (refusal) return { ...state, warning: refusal.message };
	if (mode.type !== 'repeat' && isRepeat(view, target, cursor)) return { ...state, mode: { type: 'repeat' } };
	const aimed = [...state.aimed, cursor];
	return aimed.length < shotsDue(view, target)
		? { ...state, aimed }
		: attempt({ ...state, aimed: [] }, fireAt(target, aimed));
}

function attempt(state: BattleState, action: Action): BattleState {
	const refusal = refusalOf(state.view, action);
	if (refusal) return { ...state, warning: refusal.message };
	// A move or a scan keeps the turn, so a double Enter would spend the shot as well.
	return {
		...state,
		mode: aiming,
		clicked: null,
		guard: isFire(action) ? 'during-reply' : 'once',
		intent: { type: 'act', action },
	};
}

function type(state: BattleState, mode: Mode & { type: 'typing' }, key: Key): BattleState {
	const back = { ...state, mode: { type: mode.purpose } };
	if (key === 'enter') {
		const cell = parseCell(state.view.rules, mode.text);
		const result = cell.ok ? commit({ ...back, cursor: cell.value }) : { ...state, warning: cell.message };
		// After a mistake the prompt stays, so that a second Enter doesn't fire at the cursor.
		return result.warning
			? { ...state, mode: { ...mode, text: '' }, warning: mode.text ? result.warning : null }
			: result;
	}
	if (key === 'backspace' && mode.text)
		return { ...state, mode: { ...mode, text: [...mode.text].slice(0, -1).join('') } };
	if (!isCharacter(key)) return browse(back, key);
	const text = (mode.text + key).replace(/^:/, '');
	return text.length > longestTypedCell ? state : { ...state, mode: { ...mode, text } };
}

function startMove(state: BattleState): BattleState {
	const [first] = legalMoves(state.view);
	if (first) return { ...state, mode: first };
	return {
		...state,
		guard: 'once',
		warning: movesLeft(state.view) === 0 ? 'You have no moves left.' : 'None of your ships has room to move.',
	};
}

function steer(state: BattleState, mode: Mode & { type: 'move' }, key: Key): BattleState {
	if (isFireKey(key)) return attempt(state, mode);
	if (key === 'escape' || key === 'm') return { ...state, mode: aiming };
	const { view } = state;
	const step = stepOf(key);
	const along = view.fleet[mode.ship].direction === 'horizontal' ? step?.column : step?.row;
	if (along) return { ...state, mode: { ...mode, step: along < 0 ? -1 : 1 } };
	if (!step && key !== 'tab' && key !== 'backtab') return state;
	// An arrow across the ship's axis can't move it, so it picks another ship, as Tab does.
	const afloat = shipsAfloat(view, view.seat);
	const ship = cycled(afloat, mode.ship, step && step.row + step.column < 0 ? 'backtab' : key);
	return { ...state, mode: legalMoves(view).find((move) => move.ship === ship) ?? { ...mode, ship } };
}

function confirm(state: BattleState, key: Key): BattleState {
	if (key.toLowerCase() !== 'y') return { ...state, mode: aiming };
	if (state.mode.type === 'leave') return { ...state, intent: { type: 'menu' } };
	return attempt(state, { type: 'resign', seat: state.view.seat });
}

/** Enter does nothing here, so that a player who is still firing doesn't skip the ending. */
function lookBack(state: BattleState, key: Key): BattleState {
	if (key === 'v') return { ...state, intent: { type: 'review' } };
	if (key === 'r') return { ...state, intent: { type: 'rematch' } };
	return key === 'escape' ? { ...state, intent: { type: 'menu' } } : browse(state, key);
}
