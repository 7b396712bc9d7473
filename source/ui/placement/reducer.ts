import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, type Ship, shipAt, sternOf, turned } from '../../engine/ship.js';
import { scrollsHelp } from '../components/help.js';
import { arrows, type Command, enterOrSpace, type Keymap, type Run, runKey, tabs, unlisted } from '../keymap.js';
import { cycled, isQuit, type Key, stepped, within } from '../keys.js';
import type { Click } from '../terminal/mouse.js';

export type PlacementState = {
	readonly rules: Rules;
	/** The random fleet after so many shuffles. */
	readonly deal: (shuffles: number) => Fleet;
	readonly shuffles: number;
	/** Always legal: a ship in the hand joins it only when it is put down. */
	readonly fleet: Fleet;
	readonly cursor: Cell;
	readonly held: { readonly index: number; readonly ship: Ship } | null;
	/** How far along the held ship the mouse took hold of it. */
	readonly grip: number;
	/** The cell on which the button that picked the ship up went down, and whether the mouse has left it since. */
	readonly drag: { readonly from: Cell; readonly hasMoved: boolean } | null;
	readonly showsHelp: boolean;
	readonly exit: 'accept' | 'back' | 'quit' | null;
};

export type PlacementEvent =
	| { readonly type: 'key'; readonly key: Key }
	| { readonly type: 'click'; readonly cell: Cell; readonly button: Click['button'] }
	| { readonly type: 'drag'; readonly cell: Cell; readonly isDrop: boolean };

export function startPlacement(rules: Rules, deal: PlacementState['deal'], shuffles = 0): PlacementState {
	const fleet = deal(shuffles);
	return {
		rules,
		deal,
		shuffles,
		fleet,
		cursor: fleet[0],
		held: null,
		grip: 0,
		drag: null,
		showsHelp: false,
		exit: null,
	};
}

export function reducePlacement(state: PlacementState, event: PlacementEvent): PlacementState {
	if (state.exit) return state;
	if (event.type === 'click') return click(state, event.cell, event.button);
	if (event.type === 'drag') return drag(state, event.cell, event.isDrop);
	if (state.showsHelp && !isQuit(event.key)) return { ...state, showsHelp: scrollsHelp(event.key) };
	return runKey(keymapOf(state), state, event.key);
}

const exit =
	(way: PlacementState['exit']): Run<PlacementState> =>
	(it) => ({ ...it, exit: way });
const shuffle: Run<PlacementState> = (it) => startPlacement(it.rules, it.deal, it.shuffles + 1);
const quit: Command<PlacementState> = { keys: ['q'], run: exit('quit'), bar: 'quit', help: 'quit' };
const help: Command<PlacementState> = { keys: ['?'], run: (it) => ({ ...it, showsHelp: true }), bar: 'help' };

export const whileBrowsing: Keymap<PlacementState> = [
	{ keys: ['enter'], run: exit('accept'), bar: 'start', help: 'start the battle' },
	{ keys: ['s'], run: shuffle, bar: 'shuffle', help: 'shuffle the fleet' },
	{ keys: [' '], run: pickUp, bar: (it) => shipAt(it.fleet, it.cursor) >= 0 && 'pick up', help: 'pick up, put down' },
	{ keys: [], name: 'Click', run: (it) => it, help: 'the same, or drag a ship' },
	{ keys: ['r'], run: pickUp, help: 'rotate' },
	{ keys: tabs, run: nextShip, bar: 'next ship', help: 'next ship' },
	{ keys: arrows, run: move, bar: 'cursor', help: 'move', isMinor: true },
	{ keys: ['escape'], run: exit('back'), bar: 'menu', help: 'put back, or menu', isMinor: true },
	help,
	quit,
];

export function keymapOf({ held, rules, fleet }: PlacementState): Keymap<PlacementState> {
	if (!held) return whileBrowsing;
	const { index, ship } = held;
	return [
		{ keys: arrows, run: move, bar: 'move' },
		{ keys: ['r'], run: (it) => hold(it, index, turned(ship)), bar: 'rotate' },
		{ keys: enterOrSpace, run: putDown, bar: () => !checkPlacement(rules, fleet, index, ship) && 'put down' },
		{ keys: ['escape'], run: (it) => ({ ...it, held: null, cursor: fleet[index] }), bar: 'put back' },
		...[help, quit].map(unlisted),
	];
}

function move(state: PlacementState, key: Key): PlacementState {
	const { held, rules } = state;
	const cursor = stepped(state.cursor, key, rules.size);
	return held ? hold(state, held.index, { ...held.ship, ...cursor }) : { ...state, cursor };
}

function nextShip(state: PlacementState, key: Key): PlacementState {
	const index = shipAt(state.fleet, state.cursor);
	return { ...state, cursor: index < 0 ? state.fleet[0] : cycled(state.fleet, state.fleet[index], key) };
}

function pickUp(state: PlacementState, key: Key): PlacementState {
	const index = shipAt(state.fleet, state.cursor);
	const ship = state.fleet[index];
	return ship ? hold({ ...state, grip: 0 }, index, key === 'r' ? turned(ship) : ship) : state;
}

function putDown(state: PlacementState): PlacementState {
	const { rules, fleet, held } = state;
	if (!held || checkPlacement(rules, fleet, held.index, held.ship)) return state;
	return { ...state, fleet: fleet.with(held.index, held.ship), held: null };
}

/** The left button picks a ship up and puts it down; the right one turns it. A ship that doesn't fit stays in the hand. */
function click(state: PlacementState, cell: Cell, button: Click['button']): PlacementState {
	const { fleet, held } = state;
	const index = held?.index ?? shipAt(fleet, cell);
	if (index < 0) return { ...state, cursor: cell };
	const ship = held?.ship ?? fleet[index];
	const grip = held ? state.grip : cell.row - ship.row + cell.column - ship.column;
	const moved = carry({ ...state, grip }, index, button === 'right' ? turned(ship) : ship, cell);
	if (button === 'right') return held ? moved : putDown(moved);
	return held
		? putDown({ ...moved, drag: { from: cell, hasMoved: true } })
		: { ...moved, drag: { from: cell, hasMoved: false } };
}

/** Letting go where the button went down is a click, after which the ship stays in the hand. */
function drag(state: PlacementState, cell: Cell, isDrop: boolean): PlacementState {
	const { held, drag: started } = state;
	if (!started) return state;
	const hasMoved = started.hasMoved || !sameCell(started.from, cell);
	const next = { ...state, drag: isDrop ? null : { ...started, hasMoved } };
	if (!held || !hasMoved) return next;
	const moved = carry(next, held.index, held.ship, cell);
	return isDrop ? putDown(moved) : moved;
}

/** Holds a ship with its grip on this cell. */
function carry(state: PlacementState, index: number, ship: Ship, cell: Cell): PlacementState {
	const back = ship.direction === 'horizontal' ? { row: 0, column: -1 } : { row: -1, column: 0 };
	return hold(state, index, { ...ship, ...within(offset(cell, back, state.grip), state.rules.size) });
}

/** A ship in the hand is nudged back onto the board, so only another ship can keep it from fitting. */
function hold(state: PlacementState, index: number, wanted: Ship): PlacementState {
	const stern = sternOf(wanted);
	const overhang = (at: number): number => Math.max(0, at - state.rules.size + 1);
	const cursor = { row: wanted.row - overhang(stern.row), column: wanted.column - overhang(stern.column) };
	return { ...state, cursor, held: { index, ship: { ...wanted, ...cursor } } };
}
