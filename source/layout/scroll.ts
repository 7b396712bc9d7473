import { type Cell, sameCell } from '../engine/cell.js';
import type { Rules } from '../engine/rules.js';
import { type BoardLayout, layOutSingle } from './board.js';
import { clamp } from './clamp.js';
import type { Space } from './viewport.js';

/** `origin` is the top-left cell on show of a board that is too large for its panel, and `focus` is kept in sight. */
export type Scroll = { readonly origin: Cell; readonly focus?: Cell };

export const unscrolled: Scroll = { origin: { row: 0, column: 0 } };

/** What a screen says about the board that it scrolls. */
export type Scrolling = { readonly size: number; readonly layout: BoardLayout; readonly focus?: Cell };

/** Scrolls only as far as it must. A focus that has moved gets a margin of one cell. */
export function scrolled(before: Scroll, { size, layout, focus }: Scrolling): Scroll {
	const follow = (start: number, shown: number, at: number | undefined): number => {
		const margin = shown > 3 && focus && !sameCell(before.focus, focus) ? 1 : 0;
		return clamp(at === undefined ? start : clamp(start, at + margin + 1 - shown, at - margin), 0, size - shown);
	};
	const { row, column } = before.origin;
	const origin = { row: follow(row, layout.rows, focus?.row), column: follow(column, layout.columns, focus?.column) };
	return { origin: sameCell(before.origin, origin) ? before.origin : origin, focus };
}

/** Describes the scrolling of a board that is alone in the window. */
export function singleBoard({ size }: Rules, space: Space, focus: Cell): Scrolling {
	return { size, layout: layOutSingle(size, space), focus };
}
