import { gridOf, type Square } from '../engine/grid.js';
import { letterOf } from '../engine/notation.js';
import { sinksOnAnyHit } from '../engine/rules.js';
import { opponentsOf, type View } from '../engine/view.js';

const namelessMarks: Readonly<Record<Square['content'], string>> = {
	unknown: '?',
	clear: '.',
	miss: 'o',
	ship: 'S',
	hit: 'X',
	sunk: '#',
};

export const namelessLegend = 'Marks: ? unknown, . water, S ship, o miss, X hit, # sunk.';

/** One side's board as a string a row, with a character a cell. */
export function gridText(view: View, side: number): string[] {
	const { size } = view.rules;
	const marks = gridOf(view, side).map((square) =>
		sinksOnAnyHit(view.rules) ? letteredMark(square) : namelessMarks[square.content],
	);
	return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size).join(''));
}

/** The seats in the order that their grids are shown: your own first. */
export function gridOrder(view: View): number[] {
	return [view.seat, ...opponentsOf(view)];
}

export function gridsOf(view: View): string[][] {
	return gridOrder(view).map((side) => gridText(view, side));
}

function letteredMark({ content, ship }: Square): string {
	if (ship === null) return content === 'unknown' ? '?' : '.';
	return content === 'sunk' ? letterOf(ship).toLowerCase() : letterOf(ship);
}
