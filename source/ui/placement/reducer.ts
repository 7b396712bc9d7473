import type { Cell } from '../../engine/cell.js';
import { misfit } from '../../engine/fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, type Ship, shipAt, sternOf, turned } from '../../engine/ship.js';
import { cycled, isFireKey, type Key, stepOf, stepped } from '../keys.js';

export type PlacementState = {
	readonly rules: Rules;
	/** Always legal: a ship in the hand joins it only when it is put down. */
	readonly fleet: Fleet;
	readonly cursor: Cell;
	readonly held: { readonly index: number; readonly ship: Ship } | null;
	readonly showsHelp: boolean;
	readonly exit: 'accept' | 'back' | 'quit' | null;
};

export type PlacementEvent =
	{ readonly type: 'key'; readonly key: Key } | { readonly type: 'deal'; readonly fleet: Fleet };

export function startPlacement(rules: Rules, fleet: Fleet): PlacementState {
	return { rules, fleet, cursor: fleet[0], held: null, showsHelp: false, exit: null };
}

export function reducePlacement(state: PlacementState, event: PlacementEvent): PlacementState {
	if (event.type === 'deal') return startPlacement(state.rules, event.fleet);
	const { key } = event;
	if (state.exit) return state;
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
	return hold(state, index, key === 'r' ? turned(fleet[index]) : fleet[index]);
}

function carry(state: PlacementState, { index, ship }: NonNullable<PlacementState['held']>, key: Key): PlacementState {
	const step = stepOf(key);
	if (step) return hold(state, index, { ...ship, ...stepped(ship, step, state.rules.size) });
	if (key === 'r') return hold(state, index, turned(ship));
	if (key === 'escape') return { ...state, held: null, cursor: state.fleet[index] };
	if (!isFireKey(key) || misfit(state.rules, state.fleet, index, ship)) return state;
	return { ...state, fleet: state.fleet.with(index, ship), held: null };
}

/** A ship in the hand is nudged back onto the board, so only another ship can keep it from fitting. */
function hold(state: PlacementState, index: number, wanted: Ship): PlacementState {
	const stern = sternOf(wanted);
	const overhang = (at: number): number => Math.max(0, at - state.rules.size + 1);
	const cursor = { row: wanted.row - overhang(stern.row), column: wanted.column - overhang(stern.column) };
	return { ...state, cursor, held: { index, ship: { ...wanted, ...cursor } } };
}
