import { type Cell, sameCell } from '../engine/cell.js';
import { isHit, type SeenShot } from '../engine/observation.js';
import { shotsFired, type View } from '../engine/view.js';

/** Someone who spreads their search fires at the very next cell about one time in ten. */
const orderedShare = 0.65;

/** Whether the player crept from each cell to the next, which on a small board or in `russian` can win by luck. */
export function isFiredInOrder(view: View): boolean {
	const shots = shotsFired(view);
	// A shot beside a hit is good play, and so says nothing.
	const steps = shots.slice(1).flatMap(({ cell }, place) => {
		if (shots[place].answer === 'hit') return [];
		const skipped = cellsBetween(shots[place].cell, cell);
		return [skipped?.every((it) => isKnown(it, shots.slice(0, place + 1), view)) ?? false];
	});
	return steps.length > 2 && steps.filter(Boolean).length >= orderedShare * steps.length;
}

/** Null unless the two share a row or a column. */
function cellsBetween(from: Cell, to: Cell): Cell[] | null {
	const [down, across] = [to.row - from.row, to.column - from.column];
	if (down !== 0 && across !== 0) return null;
	return Array.from({ length: Math.max(0, Math.abs(down + across) - 1) }, (_, step) => ({
		row: from.row + Math.sign(down) * (step + 1),
		column: from.column + Math.sign(across) * (step + 1),
	}));
}

function isKnown(cell: Cell, earlier: readonly SeenShot[], { rules }: View): boolean {
	const touches = ({ row, column }: Cell): boolean =>
		Math.abs(row - cell.row) <= 1 && Math.abs(column - cell.column) <= 1;
	return earlier.some((shot) => sameCell(shot.cell, cell) || (rules.noTouch && isHit(shot) && touches(shot.cell)));
}
