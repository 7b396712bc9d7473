import { indexOf } from '../engine/cell.js';
import { cellsOf, isWithin, type Ship, sternOf } from '../engine/ship.js';

/**
 * Every way to lay a ship of one length on the board, as tables for the hot loops.
 *
 * A placement's footprint is a rectangle of points on a grid twice as fine as the board: its cells, and the seams between
 * them. Two ships clash exactly when their footprints meet. Counting the shared points with alternating signs gives 1
 * for any rectangle, so one pass over a footprint adds up all the placements that clash with it.
 */
export type PlacementTable = {
	readonly length: number;
	readonly ships: readonly Ship[];
	/** `length` cells for each placement. */
	readonly cells: Int16Array;
	/** The placements that cover each cell. */
	readonly through: readonly (readonly number[])[];
	readonly span: number;
	/** `span` points for each placement. */
	readonly points: Int16Array;
	/** The placements that a move leads to. Each placement's own start at its entry in `firstSlides`. */
	readonly slides: Int16Array;
	readonly firstSlides: Int16Array;
};

const tables = new Map<number, PlacementTable>();

/** Ships that must not touch get footprints one cell longer and wider. The placements are the same either way. */
export function placementTable(size: number, length: number, noTouch = false): PlacementTable {
	const key = (size * 32 + length) * 2 + Number(noTouch);
	const table = tables.get(key) ?? buildTable(size, length, Number(noTouch));
	tables.set(key, table);
	return table;
}

/** Where a ship stands in its table: those that lie across come first, in reading order. */
export function placementIndex(size: number, { row, column, direction, length }: Ship): number {
	const starts = size - length + 1;
	return direction === 'horizontal' || length === 1 ? row * starts + column : size * starts + row * size + column;
}

export function pointCount(size: number): number {
	return (2 * size + 1) ** 2;
}

/** The point at which a cell's footprint begins. */
export function pointOf(size: number, cell: number): number {
	return 2 * (Math.floor(cell / size) * (2 * size + 1) + (cell % size));
}

function buildTable(size: number, length: number, margin: number): PlacementTable {
	const ships = shipsOn(size, length);
	const through = Array.from({ length: size * size }, (): number[] => []);
	const [cells, points, slides, firstSlides]: number[][] = [[], [], [], [0]];
	for (const [placement, ship] of ships.entries()) {
		for (const cell of cellsOf(ship)) {
			cells.push(indexOf(size, cell));
			through[indexOf(size, cell)].push(placement);
		}
		const stern = sternOf(ship);
		for (let y = 2 * ship.row; y <= 2 * (stern.row + margin); y++) {
			for (let x = 2 * ship.column; x <= 2 * (stern.column + margin); x++) points.push(y * (2 * size + 1) + x);
		}
		for (const step of slidesOf(size, ship)) slides.push(placement + step);
		firstSlides.push(slides.length);
	}
	return {
		length,
		ships,
		cells: new Int16Array(cells),
		through,
		span: points.length / ships.length,
		points: new Int16Array(points),
		slides: new Int16Array(slides),
		firstSlides: new Int16Array(firstSlides),
	};
}

function shipsOn(size: number, length: number): Ship[] {
	const directions = length === 1 ? (['horizontal'] as const) : (['horizontal', 'vertical'] as const);
	const ships: Ship[] = [];
	for (const direction of directions) {
		for (let row = 0; row < size; row++)
			for (let column = 0; column < size; column++) ships.push({ row, column, direction, length });
	}
	return ships.filter((ship) => isWithin(size, ship));
}

/** How far along the table each of the ship's moves takes it. */
function slidesOf(size: number, { row, column, direction, length }: Ship): number[] {
	// A ship of one cell is listed once, although it may lie, and so move, either way.
	const [across, down] = [direction === 'horizontal', direction === 'vertical' || length === 1];
	const steps: number[] = [];
	if (across && column > 0) steps.push(-1);
	if (across && column + length < size) steps.push(1);
	if (down && row > 0) steps.push(-size);
	if (down && row + length < size) steps.push(size);
	return steps;
}

export function addFootprint(table: PlacementTable, placement: number, grid: Float64Array, weight: number): void {
	const { span, points } = table;
	for (let at = placement * span, end = at + span; at < end; at++) grid[points[at]] += weight;
}

/** The total weight of the placements on the grid that clash with this one. */
export function conflictWeight({ span, points }: PlacementTable, placement: number, grid: Float64Array): number {
	let sum = 0;
	for (let at = placement * span, end = at + span; at < end; at++) sum = grid[points[at]] - sum;
	return sum;
}

export function isClear({ span, points }: PlacementTable, placement: number, grid: Float64Array): boolean {
	for (let at = placement * span, end = at + span; at < end; at += 2) if (grid[points[at]] !== 0) return false;
	return true;
}

export function countFlagged({ length, cells }: PlacementTable, placement: number, flags: Uint8Array): number {
	let count = 0;
	for (let at = placement * length, end = at + length; at < end; at++) count += flags[cells[at]];
	return count;
}

export function addToCells(table: PlacementTable, placement: number, grid: Float64Array, weight: number): void {
	const { length, cells } = table;
	for (let at = placement * length, end = at + length; at < end; at++) grid[cells[at]] += weight;
}
