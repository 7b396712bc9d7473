import type { Action, Move, Salvo, Scan } from './action.js';
import { type Cell, isOnBoard, offset, sameCell, squareOf } from './cell.js';
import { checkPlacement } from './fleet.js';
import { makeCell, shipTitle } from './notation.js';
import { type Refusal, refuse } from './result.js';
import { conventionsOf } from './rules.js';
import { shifted } from './ship.js';
import { capitalised, counted } from './text.js';
import { markAt, movesLeft, scansLeft, shipsAfloat, type View } from './view.js';

/** Why the seat may not do this, or null if it may. The view is enough to tell, so a refusal gives nothing away. */
export function refusalOf(view: View, action: Action): Refusal | null {
	if (view.outcome) return refuse('game-over', 'The game is over.');
	if (action.type === 'resign') {
		if (!view.contenders.includes(action.seat)) return refuse('bad-target', 'That seat is not in the game.');
		return action.seat === view.seat ? null : refuse('bad-target', 'You cannot resign for another seat.');
	}
	if (view.turn !== view.seat) return refuse('not-your-turn', 'It is not your turn.');
	switch (action.type) {
		case 'shoot':
			return refusalOfCount(view, action.target, 1) ?? refusalOfAim(view, action.target, action.cell);
		case 'salvo':
			return refusalOfSalvo(view, action);
		case 'move':
			return refusalOfMove(view, action);
		case 'scan':
			return refusalOfScan(view, action);
		default:
			return refuse('bad-text', 'There is no such action.');
	}
}

export function legalMoves(view: View): Move[] {
	if (movesLeft(view) === 0) return [];
	return view.fleet
		.flatMap((_, ship): Move[] => [
			{ type: 'move', ship, step: -1 },
			{ type: 'move', ship, step: 1 },
		])
		.filter((move) => !refusalOf(view, move));
}

/** True for a cell that the seat has shot before and has not seen a ship sail onto since. */
export function isRepeat(view: View, target: number, cell: Cell): boolean {
	const mark = markAt(view, target, cell);
	return mark?.shot === true && mark.sight !== 'ship';
}

export function isShootable(view: View, target: number, cell: Cell): boolean {
	const mark = markAt(view, target, cell);
	return mark === null || !(mark.shot || mark.fringe) || conventionsOf(view.rules).repeatShots;
}

export function shootableCells(view: View, target: number): Cell[] {
	return squareOf(view.rules.size).filter((cell) => isShootable(view, target, cell));
}

/** How many shots make up the seat's turn. */
export function shotsDue(view: View, target: number): number {
	if (!view.rules.salvo) return 1;
	return Math.min(shipsAfloat(view, view.seat).length, shootableCells(view, target).length);
}

function refusalOfTarget(view: View, target: number): Refusal | null {
	if (target === view.seat) return refuse('bad-target', 'You cannot target your own fleet.');
	return view.contenders.includes(target) ? null : refuse('bad-target', 'That opponent is not in the game.');
}

function refusalOfCount(view: View, target: number, count: number): Refusal | null {
	const refusal = refusalOfTarget(view, target);
	if (refusal) return refusal;
	const due = shotsDue(view, target);
	return count === due ? null : refuse('bad-salvo', `This turn takes ${counted(due, 'shot')}, not ${count}.`);
}

function refusalOfSalvo(view: View, { target, cells }: Salvo): Refusal | null {
	return cells.reduce(
		(refusal, cell, place) => refusal ?? refusalOfAim(view, target, cell, cells.slice(0, place)),
		refusalOfCount(view, target, cells.length),
	);
}

/** Why one more shot cannot join those that are already `aimed` in this turn. */
export function refusalOfAim(view: View, target: number, cell: Cell, aimed?: readonly Cell[]): Refusal | null {
	if (!isOnBoard(view.rules.size, cell)) return refuse('off-board', 'That cell is off the board.');
	if (aimed?.some((other) => sameCell(other, cell)))
		return refuse('bad-salvo', `${makeCell(view.rules, cell)} is in this salvo already.`);
	if (isShootable(view, target, cell)) return null;
	const cause = markAt(view, target, cell)?.fringe ? 'touches a sunk ship, so it is water' : 'has already been shot';
	return refuse('already-shot', `${makeCell(view.rules, cell)} ${cause}.`);
}

/** The checks on a move that don't need the mover's fleet. */
export function refusalOfAnyMove(view: View): Refusal | null {
	return movesLeft(view) === 0 ? refuse('none-left', 'You have no moves left.') : null;
}

function refusalOfMove(view: View, { ship, step }: Move): Refusal | null {
	const refusal = refusalOfAnyMove(view);
	if (refusal) return refusal;
	if (!Number.isInteger(ship) || !view.fleet[ship]) return refuse('bad-ship', 'There is no such ship.');
	if (view.sides[view.seat].sunk[ship]) {
		return refuse('bad-ship', `${capitalised(shipTitle(view.rules, ship))} has sunk and cannot move.`);
	}
	if (step !== 1 && step !== -1) return refuse('bad-ship', 'A ship moves one cell along its own axis.');
	return checkPlacement(view.rules, view.fleet, ship, shifted(view.fleet[ship], step));
}

function refusalOfScan(view: View, { target, corner }: Scan): Refusal | null {
	if (scansLeft(view) === 0) return refuse('none-left', 'You have no scans left.');
	const { size, scanSize } = view.rules;
	if (!isOnBoard(size, corner) || !isOnBoard(size, offset(corner, { row: 1, column: 1 }, scanSize - 1))) {
		return refuse('off-board', `The whole ${scanSize}x${scanSize} square must be on the board.`);
	}
	return refusalOfTarget(view, target);
}
