import { type Action, fireAt, isFire } from '../../engine/action.js';
import { isRepeat, legalMoves, refusalOf, refusalOfAim, shotsDue } from '../../engine/legality.js';
import { parseCell } from '../../engine/notation.js';
import { shipAt } from '../../engine/ship.js';
import { movesLeft, scansLeft, shipsAfloat } from '../../engine/view.js';
import { clamp } from '../../layout/clamp.js';
import { isHotSeat } from '../../modes/setup.js';
import { command } from '../core/commands.js';
import { tabs } from '../core/keymap.js';
import { type BoardClick, cycled, type Key, stepOf, stepped } from '../core/keys.js';
import { type Next, partsOf } from '../core/screen.js';
import { cellField, edit, pastedInto } from '../core/text-input.js';
import { aiming, type BattleScreen, controlOf, modeIn, selectableSides, warned } from './state.js';

// These are what the keys of keymap.ts, and a click, do to the battle.

/** A first click only aims. */
export function pointAt(state: BattleScreen, click: BoardClick): Next<BattleScreen> {
	const { side = state.target } = click;
	const {
		game: { view },
		activity,
	} = state;
	if (controlOf(state) === 'passing') return [state, side === view.seat && command('leaveKeyboard')];
	if (activity.type === 'dealt') return acceptDealtFleet(state);
	if (activity.type === 'move') {
		const ship = side === view.seat ? shipAt(view.fleet, click.cell) : -1;
		return { ...state, activity: legalMoves(view).find((move) => move.ship === ship) ?? activity };
	}
	if (!selectableSides(view).includes(side)) return state;
	const next = {
		...state,
		feedback: null,
		guard: null,
		typedCell: '',
		activity: activity.type === 'scan' ? activity : aiming,
	};
	return moveCursor({ ...next, target: side, cursor: click.cell, clicked: click });
}

export function togglePause(state: BattleScreen): BattleScreen {
	return { ...state, viewing: { ...state.viewing, isPaused: !state.viewing.isPaused } };
}

export function stepOnce(state: BattleScreen): BattleScreen {
	return { ...state, viewing: { ...state.viewing, isPaused: true, steps: state.viewing.steps + 1 } };
}

export function changeSpeed(state: BattleScreen, key: Key): BattleScreen {
	const speed = clamp(state.viewing.speed * ('-_'.includes(key) ? 1 / 2 : 2), 1 / 4, 16);
	return { ...state, viewing: { ...state.viewing, speed } };
}

export function cancel(state: BattleScreen): BattleScreen {
	return { ...state, activity: state.activity.type === 'consent' ? state.activity.from : aiming };
}

export function askForHint(state: BattleScreen): Next<BattleScreen> {
	const refusal = modeIn(state).whyNoHints;
	if (refusal) return warned(state, refusal);
	if (!state.hasConsented) return { ...state, activity: { type: 'consent', to: 'hint', from: state.activity } };
	return [{ ...state, activity: aiming }, command('hint', { target: state.target, aimed: state.aimed })];
}

export function toggleOdds(state: BattleScreen): BattleScreen {
	const refusal = modeIn(state).whyNoHints;
	if (refusal) return warned(state, refusal);
	return state.hasConsented
		? { ...state, showsOdds: !state.showsOdds }
		: { ...state, activity: { type: 'consent', to: 'odds', from: state.activity } };
}

export function consent(state: BattleScreen): Next<BattleScreen> {
	const help = state.activity.type === 'consent' && state.activity.to === 'hint' ? askForHint : toggleOdds;
	return help({ ...cancel(state), hasConsented: true });
}

export function goBack(state: BattleScreen): BattleScreen {
	return state.aimed.length > 0 ? takeBack(state) : { ...state, activity: { type: 'leave' } };
}

/** A key that has no shortcut is text at a prompt, and answers a question with no. */
export function otherKey(state: BattleScreen, key: Key): Next<BattleScreen> {
	return state.activity.type === 'leave' || state.activity.type === 'give-up' ? cancel(state) : type(state, key);
}

export function takeBack(state: BattleScreen): BattleScreen {
	return { ...state, aimed: state.aimed.slice(0, -1) };
}

export function toggleScan(state: BattleScreen): BattleScreen {
	if (state.activity.type === 'scan') return { ...state, activity: aiming };
	if (scansLeft(state.game.view) === 0) return warned({ ...state, guard: 'once' }, 'You have no scans left.');
	return moveCursor({ ...state, activity: { type: 'scan' } });
}

export function browse(state: BattleScreen, key: Key): BattleScreen {
	if (tabs.includes(key)) return { ...state, target: cycled(selectableSides(state.game.view), state.target, key) };
	return moveCursor(state, key);
}

/** While scanning, the cursor is the square's corner, and stops where the square would leave the board. */
export function moveCursor(state: BattleScreen, key: Key = ''): BattleScreen {
	const { size, scanSize } = state.game.view.rules;
	return { ...state, cursor: stepped(state.cursor, key, state.activity.type === 'scan' ? size - scanSize + 1 : size) };
}

/** The Enter that ends a hand-over may still be held down. */
export function acceptDealtFleet(state: BattleScreen): BattleScreen {
	return { ...state, activity: aiming, guard: isHotSeat(state.game.lineup) ? 'once' : null };
}

export function commit(state: BattleScreen): Next<BattleScreen> {
	const {
		game: { view },
		target,
		cursor,
		activity,
	} = state;
	if (activity.type === 'move') return attempt(state, activity);
	if (activity.type === 'scan') return attempt(state, { type: 'scan', target, corner: cursor });
	const refusal = refusalOfAim(view, target, cursor, state.aimed);
	if (refusal) return warned(state, refusal.message);
	if (activity.type !== 'repeat' && isRepeat(view, target, cursor)) return { ...state, activity: { type: 'repeat' } };
	const aimed = [...state.aimed, cursor];
	return aimed.length < shotsDue(view, target)
		? { ...state, aimed }
		: attempt({ ...state, aimed: [] }, fireAt(target, aimed));
}

function attempt(state: BattleScreen, action: Action): Next<BattleScreen> {
	const refusal = refusalOf(state.game.view, action);
	if (refusal) return warned(state, refusal.message);
	if (modeIn(state).obstacle?.(state.game)) return { ...state, activity: aiming };
	// A move or a scan keeps the turn, so a double Enter would spend the shot as well.
	const guard = isFire(action) ? 'during-reply' : 'once';
	return [{ ...state, activity: aiming, clicked: null, guard }, command('submit', action)];
}

export function startTyping(state: BattleScreen): BattleScreen {
	const purpose = state.activity.type === 'scan' ? 'scan' : 'aim';
	return { ...state, typedCell: '', activity: { type: 'typing', text: '', purpose } };
}

export function type(state: BattleScreen, key: Key): Next<BattleScreen> {
	const { activity } = state;
	if (activity.type !== 'typing') return state;
	const closed = { ...state, activity: { type: activity.purpose } };
	const edited = edit(cellField, activity.text, key);
	if (edited === 'cancel') return browse(closed, key);
	if (edited !== 'submit') return { ...state, activity: { ...activity, ...edited } };
	const cell = parseCell(state.game.view.rules, activity.text);
	const result = cell.ok ? commit({ ...closed, cursor: cell.value }) : warned(state, cell.message);
	const [{ feedback }] = partsOf(result);
	// After a mistake the prompt stays, so that a second Enter doesn't fire at the cursor.
	return feedback
		? { ...state, activity: { ...activity, text: '' }, feedback: activity.text ? feedback : null }
		: result;
}

export function startMove(state: BattleScreen): BattleScreen {
	const [first] = legalMoves(state.game.view);
	if (first) return { ...state, activity: first };
	const why = movesLeft(state.game.view) === 0 ? 'You have no moves left.' : 'None of your ships has room to move.';
	return warned({ ...state, guard: 'once' }, why);
}

export function movesAcross({ game: { view }, activity }: BattleScreen): boolean {
	return activity.type === 'move' && view.fleet[activity.ship].direction === 'horizontal';
}

export function steer(state: BattleScreen, key: Key): BattleScreen {
	const {
		game: { view },
		activity,
	} = state;
	if (activity.type !== 'move') return state;
	const step = stepOf(key);
	const along = movesAcross(state) ? step?.column : step?.row;
	if (along) return { ...state, activity: { ...activity, step: along < 0 ? -1 : 1 } };
	// An arrow across the ship's axis can't move it, so it picks another ship, as Tab does.
	const ship = cycled(shipsAfloat(view, view.seat), activity.ship, key);
	return { ...state, activity: legalMoves(view).find((move) => move.ship === ship) ?? { ...activity, ship } };
}

export function askToGiveUp(state: BattleScreen): BattleScreen {
	return { ...state, activity: { type: 'give-up' } };
}

export function askToResign(state: BattleScreen): BattleScreen {
	const mode = modeIn(state);
	if (mode.wayOut?.(state.game)?.isOnly) return askToGiveUp(state);
	return mode.obstacle?.(state.game) ? state : { ...state, activity: { type: 'resign', typed: '' } };
}

/** Resigning takes a whole word and Enter, which no slip and no stray prose will type. */
export function typeYes(state: BattleScreen, key: Key): Next<BattleScreen> {
	if (state.activity.type !== 'resign') return state;
	const { typed } = state.activity;
	if (key === 'enter') return typed === 'yes' ? attempt(state, { type: 'resign', seat: state.game.view.seat }) : state;
	return { ...state, activity: { type: 'resign', typed: key === 'backspace' ? typed.slice(0, -1) : typed + key } };
}

export function paste(state: BattleScreen, text: string): BattleScreen {
	const {
		game: { view },
		activity,
	} = state;
	if (activity.type !== 'typing')
		return view.outcome || controlOf(state) !== 'playing' || activity.type !== 'aim'
			? state
			: warned(state, 'Pasted text is ignored. To paste a cell, press : first.');
	const pasted = pastedInto(cellField, activity.text, text);
	return pasted === activity.text
		? warned(state, 'That paste is not a cell.')
		: { ...state, feedback: null, activity: { ...activity, text: pasted } };
}

export function skip(state: BattleScreen): BattleScreen {
	return { ...state, viewing: { ...state.viewing, isPaused: false, isSkipping: true } };
}
