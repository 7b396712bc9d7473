import type { Cell } from '../engine/cell.js';
import type { Rules } from '../engine/rules.js';
import { clamp } from './clamp.js';
import type { Size } from './viewport.js';

/** How far apart cells are drawn, in characters and in lines. */
export type Pitch = { readonly across: number; readonly down: number };

export type BoardLayout = {
	readonly pitch: Pitch;
	/** How much of a board shows at once. Less than its size means that it scrolls. */
	readonly rows: number;
	readonly columns: number;
	/** One board's panel. Where that is larger than the board needs, the board lies in its middle. */
	readonly width: number;
	readonly height: number;
};

/** `labels` is the width of the row labels. The others are all that a panel adds to the sea, across and down. */
export const margins = { labels: 3, width: 6, height: 3 } as const;

const usual: Pitch = { across: 3, down: 1 };
const narrow: Pitch = { across: 2, down: 1 };

/** The largest comes first. All but the last are square, for pixel art. */
export const pitches: readonly Pitch[] = [...[16, 12, 8, 6, 4].map((across) => ({ across, down: across / 2 })), usual];

/** The characters that this many cells take. Narrow cells share the space between them. */
export function seaWidth(pitch: Pitch, columns: number): number {
	return columns * pitch.across + (pitch === narrow ? 1 : 0);
}

export function seaHeight(pitch: Pitch, rows: number): number {
	return rows * pitch.down;
}

export function measureBoard(pitch: Pitch, rows: number, columns: number): BoardLayout {
	// Even a tiny board needs room for its title.
	const width = Math.max(seaWidth(pitch, columns) + margins.width, 18);
	return { pitch, rows, columns, width, height: seaHeight(pitch, rows) + margins.height };
}

/** The largest cells that show a board whole in this space, and failing that as much of it as fits. */
export function layOutBoard(size: number, width: number, height: number): BoardLayout {
	const fits = (layout: BoardLayout): boolean => layout.width <= width && layout.height <= height;
	const rows = Math.max(1, Math.min(size, height - margins.height));
	const whole = pitches.map((pitch) => measureBoard(pitch, pitch === usual ? rows : size, size));
	// Narrow cells leave no room for two-digit labels side by side.
	if (size <= 10) whole.push(measureBoard(narrow, rows, size));
	const columns = Math.max(1, Math.min(size, Math.floor((width - margins.width) / usual.across)));
	return whole.find(fits) ?? measureBoard(usual, rows, columns);
}

/** The cell at this place, counted from the corner of the labels. It may lie off the part that is on show. */
export function cellUnder({ pitch }: BoardLayout, x: number, y: number): Cell {
	return { row: Math.floor((y - 1) / pitch.down), column: Math.floor((x - margins.labels) / pitch.across) };
}

/** Gives the largest cells at which each ship of a fleet fits on a line of its own, beside its name. */
export function galleryPitch({ ships }: Rules, width: number, lines: number): Pitch | undefined {
	const longest = Math.max(...ships);
	return pitches.find(({ across, down }) => across * longest + 14 <= width && (down + 1) * ships.length <= lines + 1);
}

export const leastWidthForNotes = 68;

const leastResultLines = 14;

/** Lays out a board that is alone in the window. What goes with it is beside it, or in a narrow window under it. */
export function layOutSingle(size: number, { width, height }: Size, hasResult = false): BoardLayout {
	if (width < leastWidthForNotes) {
		const lines = height - (hasResult ? leastResultLines : 1);
		return { ...layOutBoard(size, width, lines), width, height: lines };
	}
	const least = layOutBoard(size, width - 30, height);
	return { ...least, width: Math.max(least.width, width - clamp(Math.floor(width * 0.44), 30, 72)), height };
}
