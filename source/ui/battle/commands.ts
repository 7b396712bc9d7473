import { type Action, fireAt, isFire } from '../../engine/action.js';
import { isRepeat, legalMoves, refusalOf, refusalOfAim, shotsDue } from '../../engine/legality.js';
import { alphabetNote, makeCell, parseCell } from '../../engine/notation.js';
import { shipAt } from '../../engine/ship.js';
import { movesLeft, scansLeft, shipsAfloat } from '../../engine/view.js';
import { scrollsHelp } from '../components/help.js';
import { tabs } from '../keymap.js';
import { clamp, cycled, type Key, stepOf, stepped } from '../keys.js';
import { cellField, edit, pastedInto } from '../text-input.js';
import { speeds } from './pacer.js';
import { aiming, type BattleState, type BoardClick, type Exit, selectableSides, warned, whyNoHints } from './state.js';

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

export function intend(
	type: 'quit' | 'pass' | 'skip' | 'give-up' | 'copy' | Exit,
): (state: BattleState) => BattleState {
	return (state) => ({ ...state, intent: { type } });
}

export function togglePause(state: BattleState): BattleState {
	return { ...state, viewing: { ...state.viewing, isPaused: !state.viewing.isPaused } };
}

export function stepOnce(state: BattleState): BattleState {
	return { ...state, viewing: { ...state.viewing, isPaused: true, steps: state.viewing.steps + 1 } };
}

export function changeSpeed(state: BattleState, key: Key): BattleState {
	const speed = clamp(state.viewing.speed * ('-_'.includes(key) ? 1 / 2 : 2), speeds.slowest, speeds.fastest);
	return { ...state, viewing: { ...state.viewing, speed } };
}

export function cancel(state: BattleState): BattleState {
	return { ...state, mode: state.mode.type === 'consent' ? state.mode.from : aiming };
}

export const showHelp = (state: BattleState): BattleState => ({ ...state, mode: { type: 'help', from: state.mode } });

export function askForHint(state: BattleState): BattleState {
	const refusal = whyNoHints(state);
	if (refusal) return warned(state, refusal);
	if (!state.isAssisted) return { ...state, mode: { type: 'consent', to: 'hint', from: state.mode } };
	return { ...state, mode: aiming, intent: { type: 'hint', target: state.target, aimed: state.aimed } };
}

export function toggleOdds(state: BattleState): BattleState {
	const refusal = whyNoHints(state);
	if (refusal) return warned(state, refusal);
	return state.isAssisted
		? { ...state, showsOdds: !state.showsOdds }
		: { ...state, mode: { type: 'consent', to: 'odds', from: state.mode } };
}

export function consent(state: BattleState): BattleState {
	const help = state.mode.type === 'consent' && state.mode.to === 'hint' ? askForHint : toggleOdds;
	return help({ ...cancel(state), isAssisted: true });
}

export function goBack(state: BattleState): BattleState {
	return state.aimed.length > 0 ? takeBack(state) : { ...state, mode: { type: 'leave' } };
}

/** A key that no command has is text at a prompt, closes the help, and answers a question with no. */
export function otherKey(state: BattleState, key: Key): BattleState {
	const { mode } = state;
	if (mode.type === 'help') return scrollsHelp(key) ? state : { ...state, mode: mode.from };
	return mode.type === 'leave' || mode.type === 'give-up' ? cancel(state) : type(state, key);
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
	if (tabs.includes(key)) return { ...state, target: cycled(selectableSides(state.view), state.target, key) };
	return moveCursor(state, key);
}

/** While scanning, the cursor is the square's corner, and stops where the square would leave the board. */
function moveCursor(state: BattleState, key: Key = ''): BattleState {
	const { size, scanSize } = state.view.rules;
	return { ...state, cursor: stepped(state.cursor, key, state.mode.type === 'scan' ? size - scanSize + 1 : size) };
}

/** `b7⏎` without the colon doesn't mean the cell under the cursor. It aims, and leaves the shot to another press. */
export function aimAtStrayCell(state: BattleState, stray: string): BattleState {
	const { rules } = state.view;
	const cell = [...stray].map((_, start) => parseCell(rules, stray.slice(start))).find((result) => result.ok);
	if (!cell?.ok) return warned(state, `That is not a cell.${alphabetNote(stray) || ' To type one, start with :'}`);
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
	if (state.network?.problem) return { ...state, mode: aiming };
	// A move or a scan keeps the turn, so a double Enter would spend the shot as well.
	const guard = isFire(action) ? 'during-reply' : 'once';
	return { ...state, mode: aiming, clicked: null, guard, intent: { type: 'act', action } };
}

export function startTyping(state: BattleState): BattleState {
	const purpose = state.mode.type === 'scan' ? 'scan' : 'aim';
	return { ...state, stray: '', mode: { type: 'typing', text: '', purpose } };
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

export function movesAcross({ view, mode }: BattleState): boolean {
	return mode.type === 'move' && view.fleet[mode.ship].direction === 'horizontal';
}

export function steer(state: BattleState, key: Key): BattleState {
	const { view, mode } = state;
	if (mode.type !== 'move') return state;
	const step = stepOf(key);
	const along = movesAcross(state) ? step?.column : step?.row;
	if (along) return { ...state, mode: { ...mode, step: along < 0 ? -1 : 1 } };
	// An arrow across the ship's axis can't move it, so it picks another ship, as Tab does.
	const ship = cycled(shipsAfloat(view, view.seat), mode.ship, key);
	return { ...state, mode: legalMoves(view).find((move) => move.ship === ship) ?? { ...mode, ship } };
}

/** Resigning takes a whole word and Enter, which no slip and no stray prose will type. */
export function typeYes(state: BattleState, key: Key): BattleState {
	if (state.mode.type !== 'resign') return state;
	const { typed } = state.mode;
	if (key === 'enter') return typed === 'yes' ? attempt(state, { type: 'resign', seat: state.view.seat }) : state;
	return { ...state, mode: { type: 'resign', typed: key === 'backspace' ? typed.slice(0, -1) : typed + key } };
}

export function paste(state: BattleState, text: string): BattleState {
	const { mode, view, control } = state;
	if (mode.type !== 'typing')
		return view.outcome || control !== 'playing' || mode.type !== 'aim'
			? state
			: warned(state, 'Pasted text is ignored. To paste a cell, press : first.');
	const pasted = pastedInto(cellField, mode.text, text);
	return pasted === mode.text
		? warned(state, 'That paste is not a cell.')
		: { ...state, message: null, mode: { ...mode, text: pasted } };
}
