/** A square of the board. Both numbers count from 0, whatever the labels on screen say. */
export type Cell = { readonly row: number; readonly column: number };

export function isOnBoard(size: number, { row, column }: Cell): boolean {
	return Number.isInteger(row) && Number.isInteger(column) && row >= 0 && column >= 0 && row < size && column < size;
}

export function isOnEdge(size: number, { row, column }: Cell): boolean {
	return Math.min(row, column) === 0 || Math.max(row, column) === size - 1;
}

export function isCorner(size: number, { row, column }: Cell): boolean {
	return (row === 0 || row === size - 1) && (column === 0 || column === size - 1);
}

export function sameCell(one: Cell | null | undefined, other: Cell): boolean {
	return one?.row === other.row && one.column === other.column;
}

/** Where a cell stands in a grid that is stored row after row. */
export function indexOf(size: number, cell: Cell): number {
	return cell.row * size + cell.column;
}

export function cellAt(size: number, index: number): Cell {
	return { row: Math.floor(index / size), column: index % size };
}

/** The cells of a square in reading order. Without a corner it is a whole board. */
export function squareOf(side: number, corner: Cell = { row: 0, column: 0 }): Cell[] {
	return Array.from({ length: side * side }, (_, index) => offset(corner, cellAt(side, index)));
}

export function offset(cell: Cell, step: Cell, times = 1): Cell {
	return { row: cell.row + step.row * times, column: cell.column + step.column * times };
}

export const compass: readonly Cell[] = [
	{ row: -1, column: 0 },
	{ row: 1, column: 0 },
	{ row: 0, column: -1 },
	{ row: 0, column: 1 },
];

/** The cells of the board that touch this one, at a side or a corner. */
export function cellsAround(size: number, cell: Cell): Cell[] {
	return squareOf(3, offset(cell, { row: -1, column: -1 })).filter((it) => isOnBoard(size, it) && !sameCell(it, cell));
}
