import { indexOf, squareOf } from '../engine/cell.js';
import { cellsOf, isWithin, type Ship, sternOf } from '../engine/ship.js';

/**
 * Every berth, which is a way to lay a ship of one length on the board, as tables for the hot loops.
 *
 * A berth's footprint is a rectangle of points on a grid twice as fine as the board: its cells, and the seams between
 * them. Two ships clash exactly when their footprints meet. Counting the shared points with alternating signs gives 1
 * for any rectangle, so one pass over a footprint adds up all the berths that clash with it.
 */
export type Chart = {
	readonly length: number;
	readonly ships: readonly Ship[];
	/** `length` cells for each berth. */
	readonly cells: Int16Array;
	/** The berths that cover each cell. */
	readonly through: readonly (readonly number[])[];
	readonly span: number;
	/** `span` points for each berth. */
	readonly points: Int16Array;
};

const charts = new Map<number, Chart>();

/** Ships that must keep `apart` get footprints one cell longer and wider. The berths are the same either way. */
export function chartOf(size: number, length: number, apart = false): Chart {
	const key = (size * 32 + length) * 2 + Number(apart);
	const chart = charts.get(key) ?? drawChart(size, length, Number(apart));
	charts.set(key, chart);
	return chart;
}

/** Where a ship stands in its chart: those that lie across come first, in reading order. */
export function berthOf(size: number, { row, column, direction, length }: Ship): number {
	const starts = size - length + 1;
	return direction === 'horizontal' || length === 1 ? row * starts + column : size * starts + row * size + column;
}

export function pointsOn(size: number): number {
	return (2 * size + 1) ** 2;
}

function drawChart(size: number, length: number, margin: number): Chart {
	const directions = length === 1 ? (['horizontal'] as const) : (['horizontal', 'vertical'] as const);
	const ships = directions
		.flatMap((direction) => squareOf(size).map((cell): Ship => ({ ...cell, direction, length })))
		.filter((ship) => isWithin(size, ship));
	const cells = Int16Array.from(ships.flatMap((ship) => cellsOf(ship).map((cell) => indexOf(size, cell))));
	const through = Array.from({ length: size * size }, (): number[] => []);
	for (const [at, cell] of cells.entries()) through[cell].push(Math.floor(at / length));
	const points: number[] = [];
	for (const ship of ships) {
		const stern = sternOf(ship);
		for (let y = 2 * ship.row; y <= 2 * (stern.row + margin); y++) {
			for (let x = 2 * ship.column; x <= 2 * (stern.column + margin); x++) points.push(y * (2 * size + 1) + x);
		}
	}
	return { length, ships, cells, through, span: points.length / ships.length, points: Int16Array.from(points) };
}

/** Adds a berth to a grid of points. */
export function stamp({ span, points }: Chart, berth: number, grid: Float64Array, weight: number): void {
	for (let at = berth * span, end = at + span; at < end; at++) grid[points[at]] += weight;
}

/** The total weight of the stamped berths that clash with this one. */
export function clashWith({ span, points }: Chart, berth: number, grid: Float64Array): number {
	let sum = 0;
	for (let at = berth * span, end = at + span; at < end; at++) sum = grid[points[at]] - sum;
	return sum;
}

export function isClear({ span, points }: Chart, berth: number, grid: Float64Array): boolean {
	for (let at = berth * span, end = at + span; at < end; at += 2) if (grid[points[at]] !== 0) return false;
	return true;
}

/** How many of the berth's cells are flagged. */
export function flaggedIn({ length, cells }: Chart, berth: number, flags: Uint8Array): number {
	let count = 0;
	for (let at = berth * length, end = at + length; at < end; at++) count += flags[cells[at]];
	return count;
}

/** Adds a berth to a grid of cells. */
export function spread({ length, cells }: Chart, berth: number, grid: Float64Array, weight: number): void {
	for (let at = berth * length, end = at + length; at < end; at++) grid[cells[at]] += weight;
}
