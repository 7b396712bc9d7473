import { type Key as InkKey, useApp, useInput } from 'ink';
import { useEffect, useEffectEvent } from 'react';
import { type Cell, compass, offset } from '../engine/cell.js';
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

/** While the window is too small to show what a key would do, only `q` gets through. */
export function useKeys(onKey: (key: Key) => void): void {
	const { isTooSmall } = useViewport();
	useInput((input, inkKey) => {
		const key = keyOf(input, inkKey);
		if (key !== null && (!isTooSmall || key === 'q')) onKey(key);
	});
}

/** For a screen on which `q` always quits, and Esc always goes back. */
export function useMenuKeys(onBack: (() => void) | undefined, onKey?: (key: Key) => void): void {
	const { exit } = useApp();
	useKeys((key) => (key === 'q' ? exit() : key === 'escape' ? onBack?.() : onKey?.(key)));
}

/** A reducer can only ask for something to be done. This does it, once for each new request. */
export function useIntent<Intent>(intent: Intent | null, carryOut: (intent: Intent) => void): void {
	const handle = useEffectEvent(carryOut);
	useEffect(() => void (intent && handle(intent)), [intent]);
}

const [up, down, left, right] = compass;
const steps = new Map<Key, Cell>(Object.entries({ up, down, left, right, k: up, j: down, h: left, l: right }));

export function stepOf(key: Key): Cell | undefined {
	return steps.get(key);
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
	const isBack = key === 'backtab' || [up, left].includes(stepOf(key) as Cell);
	return items[(items.indexOf(current) + (isBack ? items.length - 1 : 1)) % items.length];
}
