import { type Cell, cellsAround, offset, sameCell } from '../engine/cell.js';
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
	const step = { row: Math.sign(down), column: Math.sign(across) };
	return Array.from({ length: Math.max(0, Math.abs(down + across) - 1) }, (_, place) => offset(from, step, place + 1));
}

function isKnown(cell: Cell, earlier: readonly SeenShot[], { rules }: View): boolean {
	const around = rules.noTouch ? cellsAround(rules.size, cell) : [];
	return earlier.some(
		(shot) => sameCell(shot.cell, cell) || (isHit(shot) && around.some((it) => sameCell(it, shot.cell))),
	);
}
