import { type Key as InkKey, useApp, useInput, usePaste } from 'ink';
import { useEffect, useEffectEvent } from 'react';
import { type Cell, compass, offset } from '../engine/cell.js';
import { limits } from '../engine/rules.js';
import { commandKeyOf } from './layouts.js';
import { useViewport } from './viewport.js';

/** A single character as typed, or one of the names in `keyOf`. */
export type Key = string;

function keyOf(input: string, key: InkKey): Key | null {
	if (key.escape) return 'escape';
	if (key.ctrl || key.meta) return null;
	if (key.upArrow) return 'up';
	if (key.downArrow) return 'down';
	if (key.leftArrow) return 'left';
	if (key.rightArrow) return 'right';
	if (key.pageUp) return 'pageup';
	if (key.pageDown) return 'pagedown';
	if (key.home) return 'home';
	if (key.end) return 'end';
	if (key.return) return 'enter';
	if (key.tab) return key.shift ? 'backtab' : 'tab';
	if (key.backspace || key.delete) return 'backspace';
	return isCharacter(input) ? input : null;
}

export function isCharacter(key: Key): boolean {
	return /^[^\p{C}]$/u.test(key);
}

export type Paste = { readonly paste: string };

type KeyOptions = {
	/** Without it a paste is ignored. */
	readonly onPaste?: (text: string) => void;
	/** Without it the wheel is the arrow keys. */
	readonly onWheel?: (arrow: Key) => void;
};

/** While the window is too small to show what a key would do, only `q` gets through. */
export function useKeys(onKey: (key: Key) => void, { onPaste, onWheel = onKey }: KeyOptions = {}): void {
	const { isTooSmall } = useViewport();
	useInput((input, inkKey) => {
		const key = keyOf(input, inkKey);
		if (key === null || (isTooSmall && !isQuit(key))) return;
		// The key feed sends the wheel as Shift and an arrow.
		if (inkKey.shift && ['up', 'down', 'left', 'right'].includes(key)) onWheel(key);
		else onKey(key);
	});
	usePaste((text) => isTooSmall || onPaste?.(text));
}

export function isQuit(input: unknown): boolean {
	return typeof input === 'string' && commandKeyOf(input) === 'q';
}

/** For a screen on which `q` always quits, and Esc always goes back. No letter is text there. */
export function useMenuKeys(onBack: (() => void) | undefined, onKey?: (key: Key) => void, options?: KeyOptions): void {
	const { exit } = useApp();
	useKeys((key) => (isQuit(key) ? exit() : key === 'escape' ? onBack?.() : onKey?.(commandKeyOf(key))), options);
}

/** A reducer can only ask for something to be done. This does it, once for each new request. */
export function useIntent<Intent>(intent: Intent | null, carryOut: (intent: Intent) => void): void {
	const handle = useEffectEvent(carryOut);
	useEffect(() => void (intent && handle(intent)), [intent]);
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

export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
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
