import { type Cell, compass, offset } from '../../engine/cell.js';
import { limits } from '../../engine/rules.js';
import { clamp } from '../../layout/clamp.js';
import { commandKeyOf } from './keyboard-layouts.js';

/** A single character as it was typed, or a name such as `enter`, `backtab` or `pageup`. */
export type Key = string;

export type BoardClick = {
	readonly type: 'click';
	readonly cell: Cell;
	readonly side?: number;
	readonly button: 'left' | 'right';
};

/** Something that the player has done. The views say what a click has landed on. */
export type Input =
	| { readonly type: 'key'; readonly key: Key }
	/** A notch of the wheel is given as an arrow key. */
	| { readonly type: 'wheel'; readonly key: Key }
	| { readonly type: 'paste'; readonly text: string }
	| BoardClick
	| { readonly type: 'drag'; readonly cell: Cell; readonly isDrop: boolean }
	/** A row of a list or a form has been picked. */
	| { readonly type: 'row'; readonly row: number };

export function isCharacter(key: Key): boolean {
	return /^[^\p{C}]$/u.test(key);
}

export function isQuit(input: Input): boolean {
	return input.type === 'key' && commandKeyOf(input.key) === 'q';
}

const [up, down, left, right] = compass;
const arrowSteps = Object.entries({ up, down, left, right, k: up, j: down, h: left, l: right });

/** On a board a page is ten rows, and Home and End are the ends of the row. */
const jumps = Object.entries({
	pageup: { row: -10, column: 0 },
	pagedown: { row: 10, column: 0 },
	home: { row: 0, column: -limits.size },
	end: { row: 0, column: limits.size },
});

const steps = new Map<Key, Cell>([...arrowSteps, ...jumps]);

export function stepOf(key: Key): Cell | undefined {
	return steps.get(commandKeyOf(key));
}

/** The place in a list after a key, or null if the key doesn't move. Only a single step goes round at the ends. */
export function placeAfter(key: Key, place: number, count: number, page = count): number | null {
	const jump = { pageup: -page, pagedown: page, home: -count, end: count }[key];
	if (jump !== undefined) return clamp(place + jump, 0, count - 1);
	const step = stepOf(key)?.row;
	return step ? (place + step + count) % count : null;
}

/** The nearest cell of a board of this size. */
export function within({ row, column }: Cell, size: number): Cell {
	return { row: clamp(row, 0, size - 1), column: clamp(column, 0, size - 1) };
}

/** The cell after a key, which moves it if it is an arrow. */
export function stepped(cell: Cell, key: Key, size: number): Cell {
	const step = stepOf(key);
	return within(step ? offset(cell, step) : cell, size);
}

/** The item after this one, or before it for Shift+Tab, up and left, going round at the ends. */
export function cycled<Item>(items: readonly Item[], current: Item, key: Key): Item {
	const { row = 0, column = 0 } = stepOf(key) ?? {};
	const isBack = key === 'backtab' || row + column < 0;
	return items[(items.indexOf(current) + (isBack ? items.length - 1 : 1)) % items.length];
}
