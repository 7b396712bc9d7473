import type { Cell } from '../../engine/cell.js';

/** How far apart cells are drawn, in characters and in lines. */
export type Pitch = { readonly across: number; readonly down: number };

export type BoardLayout = {
	readonly pitch: Pitch;
	/** How much of a board shows at once. Less than its size means that it scrolls. */
	readonly rows: number;
	readonly columns: number;
	/** One board with its frame and labels. */
	readonly width: number;
	readonly height: number;
	/** How many boards fit side by side. */
	readonly boards: number;
};

export const boardGap = 2;

/** Two frame lines and the row labels; two frame lines and the column labels. */
export const margins = { left: 4, width: 6, top: 2, height: 3 } as const;

const usual: Pitch = { across: 3, down: 1 };
const narrow: Pitch = { across: 2, down: 1 };
const larger: readonly Pitch[] = [
	{ across: 6, down: 3 },
	{ across: 4, down: 2 },
];

/** The characters and lines that this many cells take. Even pitches share the space between cells. */
export function seaWidth(pitch: Pitch, columns: number): number {
	return columns * pitch.across + (pitch.across % 2 === 0 ? 1 : 0);
}

export function seaHeight(pitch: Pitch, rows: number): number {
	return rows * pitch.down - (pitch.down % 2 === 0 ? 1 : 0);
}

/** The largest cells that show every board whole; failing that fewer boards, and failing that part of each. */
export function layOutBoards(size: number, count: number, width: number, height: number): BoardLayout {
	const fewest = Math.min(count, 2);
	const measure = (pitch: Pitch, rows: number, columns: number): BoardLayout => {
		// Even a tiny board needs room for its title.
		const outer = Math.max(seaWidth(pitch, columns) + margins.width, 18);
		const boards = Math.min(count, Math.floor((width + boardGap) / (outer + boardGap)));
		return { pitch, rows, columns, width: outer, height: seaHeight(pitch, rows) + margins.height, boards };
	};
	const roomy = larger
		.map((pitch) => measure(pitch, size, size))
		.find((it) => it.boards === count && it.height <= height);
	if (roomy) return roomy;

	const rows = Math.max(1, Math.min(size, height - margins.height));
	// Narrow cells leave no room for two-digit labels side by side.
	const whole = (size <= 10 ? [usual, narrow] : [usual]).map((pitch) => measure(pitch, rows, size));
	const share = Math.floor((width + boardGap) / fewest) - boardGap - margins.width;
	return whole.find((it) => it.boards >= fewest) ?? measure(usual, rows, Math.max(1, Math.floor(share / usual.across)));
}

export function widthOfBoards({ boards, width }: BoardLayout): number {
	return boards * (width + boardGap) - boardGap;
}

/** Which of the cells on show is at this place, counted from the frame's corner. */
export function cellUnder({ pitch, rows, columns }: BoardLayout, x: number, y: number): Cell | null {
	const [row, column] = [Math.floor((y - margins.top) / pitch.down), Math.floor((x - margins.left) / pitch.across)];
	return row >= 0 && column >= 0 && row < rows && column < columns ? { row, column } : null;
}
