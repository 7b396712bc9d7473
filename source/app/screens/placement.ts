import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { checkPlacement } from '../../engine/fleet.js';
import { houseRules } from '../../engine/house-rules.js';
import { makeCell, makePlacement, shipTitle } from '../../engine/notation.js';
import type { Refusal } from '../../engine/result.js';
import { forScreen, type Rules } from '../../engine/rules.js';
import { type Fleet, type Ship, shipAt, sternOf, turned } from '../../engine/ship.js';
import { capitalised } from '../../engine/text.js';
import { singleBoard } from '../../layout/scroll.js';
import { humanSeats, isHotSeat, type Lineup, seatNames } from '../../modes/setup.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { helpKey, here } from '../core/help.js';
import { arrows, back, does, enterOrSpace, type Keymap, quit, tabs, unlisted } from '../core/keymap.js';
import { type BoardClick, cycled, type Key, stepped, within } from '../core/keys.js';
import type { Logic } from '../core/screen.js';
import { type HandOver, quietUntil } from './hand-over.js';

export type PlacementScreen = {
	readonly type: 'placement';
	readonly rules: Rules;
	readonly title: string;
	/** For someone who did not choose the game, it says whom it is against, and by what rules. */
	readonly introduction: string;
	/** The fleet is always legal, since a ship in the hand joins it only when it is put down. */
	readonly fleet: Fleet;
	readonly cursor: Cell;
	readonly held: { readonly index: number; readonly ship: Ship } | null;
	/** How far along the held ship the mouse took hold of it. */
	readonly grip: number;
	/** The cell on which the button that picked the ship up went down, and whether the mouse has left it since. */
	readonly drag: { readonly from: Cell; readonly hasMoved: boolean } | null;
};

/** `name` is given where several people place their fleets in turn. */
export function startPlacement(
	{ ruleSet, rules, mission }: Lineup,
	name: string | null,
	introduction = 'Happy with this fleet?',
): PlacementScreen {
	const title = `${mission?.title ?? capitalised(ruleSet)} · ${name === null ? '' : `${name}, `}place your ships`;
	return {
		type: 'placement',
		rules: forScreen(rules),
		title,
		introduction,
		fleet: [],
		cursor: here,
		held: null,
		grip: 0,
		drag: null,
	};
}

/** Where people share the keyboard, each places a fleet behind a hand-over. */
export function placementFor(lineup: Lineup, seat: number, now: number): PlacementScreen | HandOver {
	if (!isHotSeat(lineup)) return startPlacement(lineup, null);
	const [title, name, isFirst] = [capitalised(lineup.ruleSet), seatNames(lineup)[seat], seat === humanSeats(lineup)[0]];
	return {
		type: 'hand-over',
		title,
		name,
		seat,
		news: [],
		quietUntil: quietUntil(isFirst, now),
		next: startPlacement(lineup, name),
	};
}

export function spacingRule({ noTouch }: Rules): string {
	return `${capitalised(noTouch ? houseRules.noTouch.summary : 'ships may touch, but not overlap')}.`;
}

/** Says why the ship in the hand cannot be put down, if it cannot. */
export function clashOf({ rules, fleet, held }: PlacementScreen): Refusal | null {
	return held && checkPlacement(rules, fleet, held.index, held.ship);
}

export const placement: Logic<PlacementScreen> = {
	captions(state) {
		const { rules, title, held, cursor } = state;
		if (!held)
			return { title, status: makeCell(rules, cursor), notice: strong(`${state.introduction} Press Enter to start.`) };
		const clash = clashOf(state);
		const fits: Notice = { text: `${capitalised(shipTitle(rules, held.index))} fits here.`, tone: 'good' };
		return { title, status: makePlacement(rules, held.ship), notice: clash ? warning(clash.message) : fits };
	},
	keymap: keymapOf,
	update(state, event) {
		if (event.type === 'click') return click(state, event.cell, event.button);
		if (event.type === 'drag') return drag(state, event.cell, event.isDrop);
		return event.type === 'deal' ? { ...state, fleet: event.value, cursor: event.value[0] } : undefined;
	},
	needs: ({ fleet }) => [fleet.length === 0 && command('deal')],
	scrolling: ({ rules, cursor }, space) => singleBoard(rules, space, cursor),
};

const help = helpKey<PlacementScreen>(({ rules }) => ({
	keymap: whileBrowsing,
	legend: { rules, marks: [[{ cursor: here }, 'the cursor']] },
	sentences: [spacingRule(rules)],
}));

const whileBrowsing: Keymap<PlacementScreen> = [
	{ keys: ['enter'], run: (it) => [it, command('place', it.fleet)], bar: 'start', help: 'start the battle' },
	{ keys: ['s'], run: does(command('deal')), bar: 'shuffle', help: 'shuffle the fleet' },
	{
		keys: [' '],
		run: pickUp,
		bar: (it) => shipAt(it.fleet, it.cursor) >= 0 && 'pick up',
		help: 'pick up, put down',
		mouse: '; or drag',
	},
	{ keys: ['r'], run: pickUp, help: 'rotate' },
	{ keys: tabs, run: nextShip, bar: 'next ship', help: 'next ship' },
	{ keys: arrows, run: move, bar: 'cursor', help: 'move', isMinor: true },
	{ ...back, help: 'put back, or go back', isMinor: true },
	help,
	quit,
];

function keymapOf({ held, fleet }: PlacementScreen): Keymap<PlacementScreen> {
	if (!held) return whileBrowsing;
	const { index, ship } = held;
	return [
		{ keys: arrows, run: move, bar: 'move' },
		{ keys: ['r'], run: (it) => grasp(it, index, turned(ship)), bar: 'rotate' },
		{ keys: enterOrSpace, run: putDown, bar: (it) => !clashOf(it) && 'put down' },
		{ keys: ['escape'], run: (it) => ({ ...it, held: null, cursor: fleet[index] }), bar: 'put back' },
		...[help, quit].map(unlisted<PlacementScreen>),
	];
}

function move(state: PlacementScreen, key: Key): PlacementScreen {
	const { held, rules } = state;
	const cursor = stepped(state.cursor, key, rules.size);
	return held ? grasp(state, held.index, { ...held.ship, ...cursor }) : { ...state, cursor };
}

function nextShip(state: PlacementScreen, key: Key): PlacementScreen {
	const index = shipAt(state.fleet, state.cursor);
	return { ...state, cursor: index < 0 ? state.fleet[0] : cycled(state.fleet, state.fleet[index], key) };
}

function pickUp(state: PlacementScreen, key: Key): PlacementScreen {
	const index = shipAt(state.fleet, state.cursor);
	const ship = state.fleet[index];
	return ship ? grasp({ ...state, grip: 0 }, index, key === 'r' ? turned(ship) : ship) : state;
}

function putDown(state: PlacementScreen): PlacementScreen {
	const { fleet, held } = state;
	if (!held || clashOf(state)) return state;
	return { ...state, fleet: fleet.with(held.index, held.ship), held: null };
}

/** The left button picks a ship up and puts it down; the right one turns it. A ship that doesn't fit stays in the hand. */
function click(state: PlacementScreen, cell: Cell, button: BoardClick['button']): PlacementScreen {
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
function drag(state: PlacementScreen, cell: Cell, isDrop: boolean): PlacementScreen {
	const { held, drag: started } = state;
	if (!started) return state;
	const hasMoved = started.hasMoved || !sameCell(started.from, cell);
	const next = { ...state, drag: isDrop ? null : { ...started, hasMoved } };
	if (!held || !hasMoved) return next;
	const moved = carry(next, held.index, held.ship, cell);
	return isDrop ? putDown(moved) : moved;
}

/** Holds a ship with its grip on this cell. */
function carry(state: PlacementScreen, index: number, ship: Ship, cell: Cell): PlacementScreen {
	const back = ship.direction === 'horizontal' ? { row: 0, column: -1 } : { row: -1, column: 0 };
	return grasp(state, index, { ...ship, ...within(offset(cell, back, state.grip), state.rules.size) });
}

/** A ship in the hand is nudged back onto the board, so only another ship can keep it from fitting. */
function grasp(state: PlacementScreen, index: number, wanted: Ship): PlacementScreen {
	const stern = sternOf(wanted);
	const overhang = (at: number): number => Math.max(0, at - state.rules.size + 1);
	const cursor = { row: wanted.row - overhang(stern.row), column: wanted.column - overhang(stern.column) };
	return { ...state, cursor, held: { index, ship: { ...wanted, ...cursor } } };
}
