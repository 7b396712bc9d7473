import type { Move } from '../engine/action.js';
import { legalMoves } from '../engine/legality.js';
import { cellsOf, type Ship, shifted } from '../engine/ship.js';
import { markAt, type View } from '../engine/view.js';

/** Opponents seldom look twice, so water that they have shot is a good place to hide. */
export function movesIntoSearchedWater(view: View): Move[] {
	const shotCells = (hull: Ship): number => cellsOf(hull).filter((cell) => markAt(view, view.seat, cell)).length;
	return legalMoves(view).filter(
		({ ship, step }) => shotCells(shifted(view.fleet[ship], step)) > shotCells(view.fleet[ship]),
	);
}
