import { type Cell, squareOf } from './cell.js';
import { letterOf } from './notation.js';
import { canBeDamaged, conventionsOf } from './rules.js';
import { type Fleet, shipAt } from './ship.js';
import { isShared, isStale, markAt, type View } from './view.js';

/** What a seat can say about one cell. `clear` is water that was not shot; `miss` is water that was. */
export type Square = {
	readonly content: 'unknown' | 'clear' | 'miss' | 'ship' | 'hit' | 'sunk';
	readonly ship: number | null;
	/** The owner has moved a ship since this was seen. */
	readonly stale: boolean;
};

/** The fleet of a side, if the seat may see it: its own unless the screen is shared, and the others at the end. */
export function visibleFleet(view: View, side: number): Fleet | null {
	return side === view.seat && !isShared(view) ? view.fleet : (view.revealed?.[side] ?? null);
}

/** One side's board, row after row. Both front ends draw from this. */
export function gridOf(view: View, side: number): Square[] {
	const fleet = visibleFleet(view, side);
	return squareOf(view.rules.size).map((cell) =>
		fleet ? openSquare(view, side, fleet, cell) : markedSquare(view, side, cell),
	);
}

function openSquare(view: View, side: number, fleet: Fleet, cell: Cell): Square {
	const wasShot = markAt(view, side, cell)?.shot ?? false;
	const ship = shipAt(fleet, cell);
	if (ship < 0) return { content: wasShot ? 'miss' : 'clear', ship: null, stale: false };
	if (view.sides[side].sunk[ship]) return { content: 'sunk', ship, stale: false };
	// Where any hit sinks, a ship afloat on a shot cell has sailed there unharmed.
	return { content: wasShot && canBeDamaged(view.rules) ? 'hit' : 'ship', ship, stale: false };
}

function markedSquare(view: View, side: number, cell: Cell): Square {
	const mark = markAt(view, side, cell);
	if (!mark) return { content: 'unknown', ship: null, stale: false };
	const content = mark.sight !== 'water' ? mark.sight : mark.shot ? 'miss' : 'clear';
	return { content, ship: mark.ship, stale: isStale(view.sides[side], mark) };
}

const symbols = { unknown: '?', clear: '.', miss: 'o', ship: 'S', hit: 'X', sunk: '#' };

/** One side's board as a string a row, with a character a cell. */
export function gridText(view: View, side: number, squares: readonly Square[] = gridOf(view, side)): string[] {
	const { size } = view.rules;
	const { letteredShips } = conventionsOf(view.rules);
	const marks = squares.map((square) => (letteredShips ? letterFor(square) : symbols[square.content]));
	return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size).join(''));
}

function letterFor({ content, ship }: Square): string {
	if (ship === null) return content === 'unknown' ? '?' : '.';
	return content === 'sunk' ? letterOf(ship).toLowerCase() : letterOf(ship);
}
