import type { Cell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, type Ship, shipAt, sternOf, turned } from '../../engine/ship.js';
import { cycled, isFireKey, type Key, stepOf, stepped } from '../keys.js';
import type { Click } from '../terminal/mouse.js';

export type PlacementState = {
	readonly rules: Rules;
	/** Always legal: a ship in the hand joins it only when it is put down. */
	readonly fleet: Fleet;
	readonly cursor: Cell;
	readonly held: { readonly index: number; readonly ship: Ship } | null;
	/** How far along the held ship the mouse took hold of it. */
	readonly grip: number;
	readonly showsHelp: boolean;
	readonly exit: 'accept' | 'back' | 'quit' | null;
};

export type PlacementEvent =
	| { readonly type: 'key'; readonly key: Key }
	| { readonly type: 'deal'; readonly fleet: Fleet }
	| { readonly type: 'click'; readonly cell: Cell; readonly button: Click['button'] };

export function startPlacement(rules: Rules, fleet: Fleet): PlacementState {
	return { rules, fleet, cursor: fleet[0], held: null, grip: 0, showsHelp: false, exit: null };
}

export function reducePlacement(state: PlacementState, event: PlacementEvent): PlacementState {
	if (event.type === 'deal') return startPlacement(state.rules, event.fleet);
	if (state.exit) return state;
	if (event.type === 'click') return click(state, event.cell, event.button);
	const { key } = event;
	if (key === 'q') return { ...state, exit: 'quit' };
	if (state.showsHelp || key === '?') return { ...state, showsHelp: !state.showsHelp };
	return state.held ? carry(state, state.held, key) : browse(state, key);
}

function browse(state: PlacementState, key: Key): PlacementState {
	const { fleet, cursor, rules } = state;
	const index = shipAt(fleet, cursor);
	const step = stepOf(key);
	if (step) return { ...state, cursor: stepped(cursor, step, rules.size) };
	if (key === 'enter') return { ...state, exit: 'accept' };
	if (key === 'escape') return { ...state, exit: 'back' };
	if (key === 'tab' || key === 'backtab')
		return { ...state, cursor: index < 0 ? fleet[0] : cycled(fleet, fleet[index], key) };
	if (index < 0 || (key !== ' ' && key !== 'r')) return state;
	return hold({ ...state, grip: 0 }, index, key === 'r' ? turned(fleet[index]) : fleet[index]);
}

function carry(state: PlacementState, { index, ship }: NonNullable<PlacementState['held']>, key: Key): PlacementState {
	const step = stepOf(key);
	if (step) return hold(state, index, { ...ship, ...stepped(ship, step, state.rules.size) });
	if (key === 'r') return hold(state, index, turned(ship));
	if (key === 'escape') return { ...state, held: null, cursor: state.fleet[index] };
	if (!isFireKey(key) || checkPlacement(state.rules, state.fleet, index, ship)) return state;
	return { ...state, fleet: state.fleet.with(index, ship), held: null };
}

/** The left button picks a ship up and puts it down; the right one turns it. A ship that doesn't fit stays in the hand. */
function click(state: PlacementState, cell: Cell, button: Click['button']): PlacementState {
	const { fleet, held } = state;
	const index = held?.index ?? shipAt(fleet, cell);
	if (index < 0) return { ...state, cursor: cell };
	const ship = held?.ship ?? fleet[index];
	const grip = held ? state.grip : cell.row - ship.row + cell.column - ship.column;
	const { direction } = button === 'right' ? turned(ship) : ship;
	const back = direction === 'horizontal' ? { row: 0, column: -grip } : { row: -grip, column: 0 };
	const moved = hold({ ...state, grip }, index, { ...ship, direction, ...stepped(cell, back, state.rules.size) });
	const putsDown = (held === null) === (button === 'right');
	return putsDown && moved.held ? carry(moved, moved.held, 'enter') : moved;
}

/** A ship in the hand is nudged back onto the board, so only another ship can keep it from fitting. */
function hold(state: PlacementState, index: number, wanted: Ship): PlacementState {
	const stern = sternOf(wanted);
	const overhang = (at: number): number => Math.max(0, at - state.rules.size + 1);
	const cursor = { row: wanted.row - overhang(stern.row), column: wanted.column - overhang(stern.column) };
	return { ...state, cursor, held: { index, ship: { ...wanted, ...cursor } } };
}
