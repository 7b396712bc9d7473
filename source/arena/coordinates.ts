import { type Cell, indexOf, squareOf } from '../engine/cell.js';
import { makeCell } from '../engine/notation.js';
import { ruleSets } from '../engine/rules.js';

const { classic } = ruleSets;
const cells = squareOf(classic.size);

/** `A1` to `J10` in reading order. */
export const allCoordinates: readonly string[] = cells.map((cell) => makeCell(classic, cell));

const cellsByName = new Map<unknown, Cell>(cells.map((cell, index) => [allCoordinates[index], cell]));

/** Programs get none of the leniency that people do: only `A1` to `J10` are cells. */
export function cellNamed(coordinates: unknown): Cell | undefined {
	return cellsByName.get(coordinates);
}

export function coordinatesOf(cell: Cell): string {
	return allCoordinates[indexOf(classic.size, cell)];
}
