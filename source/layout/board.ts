import type { Cell } from '../engine/cell.js';
import type { Rules } from '../engine/rules.js';
import { clamp } from './clamp.js';
import type { Area, Size, Space } from './viewport.js';

/** How far apart cells are drawn, in characters and in lines. Square cells can be pixel art. */
export type Pitch = { readonly across: number; readonly down: number; readonly isSquare: boolean };

/** A board is a heading, a line of labels, and the sea. Where `width` is more than it needs, it lies in the middle. */
export type BoardLayout = Size & {
	readonly pitch: Pitch;
	/** How much of a board shows at once. Less than its size means that it scrolls. */
	readonly rows: number;
	readonly columns: number;
};

/** A board at `y` -1 has its heading in the window's top line. */
export type PlacedBoard = BoardLayout & Area;

/** The columns that the row labels take. */
export const labelWidth = 3;

/** Cells of two pixels a side, for a board that nobody is aiming at. */
export const tiny: Pitch = { across: 2, down: 1, isSquare: true };

const usual: Pitch = { across: 3, down: 1, isSquare: false };
export const narrow: Pitch = { across: 2, down: 1, isSquare: false };

/** The largest comes first. */
export const pitches: readonly Pitch[] = [
	...[16, 12, 8, 6, 4].map((across) => ({ across, down: across / 2, isSquare: true })),
	usual,
];

/** The characters that this many cells take. Narrow cells share the space between them. */
export function seaWidth(pitch: Pitch, columns: number): number {
	return columns * pitch.across + (pitch === narrow ? 1 : 0);
}

export function seaHeight(pitch: Pitch, rows: number): number {
	return rows * pitch.down;
}

/** A board in characters has a line under it, since its shades for the odds need a key. */
export function measureBoard(pitch: Pitch, rows: number, columns: number): BoardLayout {
	// Even the smallest board needs room for its title.
	const width = Math.max(labelWidth + seaWidth(pitch, columns), 16);
	return { pitch, rows, columns, width, height: seaHeight(pitch, rows) + (pitch.isSquare ? 2 : 3) };
}

/** The largest cells that show a board whole in this space, and failing that as much of it as fits. */
export function layOutBoard(size: number, width: number, height: number): BoardLayout {
	const fits = (layout: BoardLayout): boolean => layout.width <= width && layout.height <= height;
	const rows = clamp(height - 3, 1, size);
	const whole = pitches.map((pitch) => measureBoard(pitch, pitch === usual ? rows : size, size));
	// Narrow cells leave no room for two-digit labels side by side.
	if (size <= 10) whole.push(measureBoard(narrow, rows, size));
	return whole.find(fits) ?? measureBoard(usual, rows, clamp(Math.floor((width - labelWidth) / usual.across), 1, size));
}

/** The same inside a frame, which adds a side and a blank column to the right, a side to the left, and a bottom. */
export function layOutFramed(size: number, width: number, height: number): BoardLayout {
	const inner = layOutBoard(size, width - 3, height - 1);
	const board = inner.pitch.isSquare ? inner : layOutBoard(size, width - 3, Math.min(height, size + 3));
	return { ...board, width: board.width + 3, height: seaHeight(board.pitch, board.rows) + 3 };
}

/** The cell at this place, counted from the corner of the labels. It may lie off the part that is on show. */
export function cellUnder({ pitch }: BoardLayout, x: number, y: number): Cell {
	return { row: Math.floor((y - 1) / pitch.down), column: Math.floor((x - labelWidth) / pitch.across) };
}

/** Gives the largest cells at which each ship of a fleet fits on a line of its own, beside its name and length. */
export function galleryPitch({ ships }: Rules, width: number, lines: number): Pitch | undefined {
	const longest = Math.max(...ships);
	return pitches.find(
		({ across, down }) => (across + 1) * longest + 16 <= width && (down + 1) * ships.length <= lines + 1,
	);
}

/**
 * Gives each way to show a board whole at the right of the window, largest first. Pixel art may take the top line for
 * its heading. The smallest may run on under the notice too, as it must in 80×24 with a multiplexer's status line.
 */
export function wholeBoards(size: number, space: Space): PlacedBoard[] {
	// The lines of a long notice come out of the panels, so that the board holds still.
	const lines = space.height + space.wrapped;
	return pitches.flatMap((pitch) => {
		const board = measureBoard(pitch, size, size);
		const borrowed = !space.wantsPixelBoards || !pitch.isSquare ? 0 : pitch.across === 4 ? 2 : 1;
		if (board.height > lines + borrowed) return [];
		return [{ ...board, x: space.width - board.width, y: board.height > lines ? -1 : 0 }];
	});
}

export const leastWidthForNotes = 68;

const leastResultLines = 13;

/** Lays out a board that is alone in the window. What goes with it is to its left, or in a narrow window under it. */
export function layOutSingle(size: number, space: Space, hasResult = false): PlacedBoard {
	const { width, height } = space;
	if (width < leastWidthForNotes) {
		const lines = height - (hasResult ? leastResultLines : 1);
		return { ...layOutBoard(size, width, lines), x: 0, y: 0, width, height: lines };
	}
	const board = wholeBoards(size, space).find(({ x }) => x > 30) ?? { ...layOutBoard(size, width - 32, height), y: 0 };
	const x = Math.min(width - board.width, clamp(Math.floor(width * 0.45), 31, 72));
	return { ...board, x, width: width - x, height: Math.max(board.height, height + space.wrapped - board.y) };
}
