import { type Cell, squareOf } from './cell.js';
import type { Knowledge, Mark } from './knowledge.js';
import { entriesOf } from './log.js';
import type { SeenShot } from './observation.js';
import type { Fleet } from './ship.js';

/** `winner` is null when nobody won. */
export type Outcome = { readonly winner: number | null };

/** The part of a game that everyone can see. */
export type Progress = {
	/** The seat that is to act. */
	readonly turn: number;
	/** Counts from 1. */
	readonly round: number;
	/** The seats that were afloat when this round began. They all get their shot, and only they can be shot at. */
	readonly contenders: readonly number[];
	/** Null until the game has ended. */
	readonly outcome: Outcome | null;
};

/** A game as one seat sees it. Bots and screens get nothing else. */
export type View = Knowledge &
	Progress & {
		/** Every fleet as it lay at the end; null until then. */
		readonly revealed: readonly Fleet[] | null;
	};

/** For a seat 0 that follows a game of two from outside, and only asks itself where to shoot. */
export const ownTurn: Progress = { turn: 0, round: 1, contenders: [0, 1], outcome: null };

export function makeView(knowledge: Knowledge, progress: Progress, revealed: readonly Fleet[] | null = null): View {
	// Spelled out because two spreads cost several times as much, and a view is made for every shot.
	const { rules, seat, fleet, sides, log } = knowledge;
	const { turn, round, contenders, outcome } = progress;
	return { rules, seat, fleet, sides, log, turn, round, contenders, outcome, revealed };
}

export function markAt(knowledge: Knowledge, side: number, cell: Cell): Mark | null {
	return knowledge.sides[side].marks[cell.row][cell.column];
}

/** The hits that are known to be on one ship, while it is afloat. */
export function hitsOn(knowledge: Knowledge, side: number, ship: number): Cell[] {
	return squareOf(knowledge.rules.size).filter((cell) => {
		const mark = markAt(knowledge, side, cell);
		return mark?.sight === 'hit' && mark.ship === ship;
	});
}

export function isMyTurn(view: View): boolean {
	return view.outcome === null && view.turn === view.seat;
}

export function opponentsOf(view: View): number[] {
	return view.sides.map((_, seat) => seat).filter((seat) => seat !== view.seat);
}

/** The seats in the order that their boards are shown: your own first. */
export function boardOrder(view: View): number[] {
	return [view.seat, ...opponentsOf(view)];
}

/** The opponents that can be shot at in this round. */
export function targetsOf(view: View): number[] {
	return view.contenders.filter((seat) => seat !== view.seat);
}

export function movesLeft(view: View): number {
	return view.rules.moves - view.sides[view.seat].moves;
}

export function scansLeft(view: View): number {
	return view.rules.scans - view.sides[view.seat].scans;
}

export function shotsFired({ seat, log }: Knowledge): SeenShot[] {
	return entriesOf(log).filter((seen): seen is SeenShot => seen.type === 'shot' && seen.by === seat);
}
