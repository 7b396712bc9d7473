import { type Cell, isOnBoard, isOnEdge } from './cell.js';

export type Direction = 'horizontal' | 'vertical';

/** A ship, named by its top-left cell. */
export type Ship = Cell & { readonly direction: Direction; readonly length: number };

/** Ships in the order of the rules' `ships`. A ship is known everywhere by its place in this list. */
export type Fleet = readonly Ship[];

/** One cell along a ship's axis: -1 is up or left, 1 is down or right. */
export type Step = -1 | 1;

function cellOf(ship: Ship, distance: number): Cell {
	return ship.direction === 'horizontal'
		? { row: ship.row, column: ship.column + distance }
		: { row: ship.row + distance, column: ship.column };
}

export function cellsOf(ship: Ship): Cell[] {
	const cells: Cell[] = [];
	for (let distance = 0; distance < ship.length; distance++) cells.push(cellOf(ship, distance));
	return cells;
}

export function sternOf(ship: Ship): Cell {
	return cellOf(ship, ship.length - 1);
}

export function covers(ship: Ship, { row, column }: Cell): boolean {
	return ship.direction === 'horizontal'
		? row === ship.row && column >= ship.column && column < ship.column + ship.length
		: column === ship.column && row >= ship.row && row < ship.row + ship.length;
}

/** The ship that lies on a cell, or -1. */
export function shipAt(fleet: Fleet, cell: Cell): number {
	return fleet.findIndex((ship) => covers(ship, cell));
}

export function isWithin(size: number, ship: Ship): boolean {
	return isOnBoard(size, ship) && isOnBoard(size, sternOf(ship));
}

/** With a `margin` of 1, ships that only touch count too, at a side or a corner. */
export function overlaps(one: Ship, other: Ship, margin = 0): boolean {
	const oneEnd = sternOf(one);
	const otherEnd = sternOf(other);
	return (
		one.row <= otherEnd.row + margin &&
		other.row <= oneEnd.row + margin &&
		one.column <= otherEnd.column + margin &&
		other.column <= oneEnd.column + margin
	);
}

export function shifted(ship: Ship, step: Step): Ship {
	return { ...ship, ...cellOf(ship, step) };
}

export function turned(ship: Ship): Ship {
	return { ...ship, direction: ship.direction === 'horizontal' ? 'vertical' : 'horizontal' };
}

/** Every way to lay a ship of this length across one cell, on the board or not. */
export function shipsThrough(cell: Cell, length: number): Ship[] {
	const ships: Ship[] = [];
	for (let back = 0; back < length; back++) {
		ships.push({ row: cell.row, column: cell.column - back, direction: 'horizontal', length });
		if (length > 1) ships.push({ row: cell.row - back, column: cell.column, direction: 'vertical', length });
	}
	return ships;
}

export function endsOf(ship: Ship): Cell[] {
	return [ship, sternOf(ship)];
}

export function isAlongEdge(size: number, ship: Ship): boolean {
	if (ship.length === 1) return isOnEdge(size, ship);
	const line = ship.direction === 'horizontal' ? ship.row : ship.column;
	return line === 0 || line === size - 1;
}

/** Three reflections. Each subset of them, applied in order, is one of the board's eight symmetries. */
export function reflectionsOf(size: number): ((ship: Ship) => Ship)[] {
	return [
		(ship) => ({ ...ship, row: size - 1 - sternOf(ship).row }),
		(ship) => ({ ...ship, column: size - 1 - sternOf(ship).column }),
		(ship) => ({ ...turned(ship), row: ship.column, column: ship.row }),
	];
}
