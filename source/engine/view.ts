import { type Cell, cellsAround, squareOf } from './cell.js';
import { append, emptyLog, entriesOf, type Log } from './log.js';
import type { Answer, Observation, SeenShot, Sight, Sighting } from './observation.js';
import type { Rules } from './rules.js';
import { type Fleet, shifted } from './ship.js';

/** What was seen in a cell when it was last looked at. A mark never updates itself. */
export type Mark = {
	readonly sight: Sight;
	readonly ship: number | null;
	/** False if the cell has only been scanned. */
	readonly shot: boolean;
	/** How many moves the owner had made by then. */
	readonly moves: number;
	/** Water that lies round a sunk ship, where ships never touch. */
	readonly fringe?: true;
};

/** What one seat knows of one fleet. On the seat's own side, the marks are the shots that came in. */
export type Side = {
	/** By row and then column; null where nothing has been seen. */
	readonly marks: readonly (readonly (Mark | null)[])[];
	readonly sunk: readonly boolean[];
	readonly moves: number;
	readonly scans: number;
	readonly resigned: boolean;
};

/** All that a seat knows: its own fleet, and what follows from its observations. */
export type Knowledge = {
	readonly rules: Rules;
	readonly seat: number;
	readonly fleet: Fleet;
	/** One for each seat, this one included. */
	readonly sides: readonly Side[];
	readonly log: Log<Observation>;
};

export function initialKnowledge(rules: Rules, seat: number, fleet: Fleet): Knowledge {
	const side: Side = {
		marks: new Array(rules.size).fill(new Array(rules.size).fill(null)),
		sunk: rules.ships.map(() => false),
		moves: 0,
		scans: 0,
		resigned: false,
	};
	return { rules, seat, fleet, sides: new Array<Side>(rules.seats).fill(side), log: emptyLog };
}

/** Seat 0 opens every game. */
export function initialProgress({ seats }: Rules): Progress {
	return { turn: 0, round: 1, contenders: [...new Array(seats).keys()], outcome: null };
}

/** Knowledge grows only through this function. */
export function observe({ rules, seat, fleet, sides, log }: Knowledge, seen: Observation): Knowledge {
	return {
		rules,
		seat,
		fleet: seen.type === 'move' ? fleet.with(seen.ship, shifted(fleet[seen.ship], seen.step)) : fleet,
		sides: sidesAfter(rules, sides, seen),
		log: append(log, seen),
	};
}

export function observeAll(known: Knowledge, observations: readonly Observation[]): Knowledge {
	// There is nearly always one observation, and this runs for every seat at every shot.
	return observations.length === 1 ? observe(known, observations[0]) : observations.reduce(observe, known);
}

export function isAfloat(side: Side): boolean {
	return !side.resigned && side.sunk.includes(false);
}

/** Why the seat was disqualified, or null if it was not. Every seat is told. */
export function disqualificationOf({ log }: Knowledge, seat: number): string | null {
	for (const seen of entriesOf(log)) if (seen.type === 'resign' && seen.by === seat) return seen.reason;
	return null;
}

/** The ships of a side that have not sunk, by their places in the fleet. */
export function shipsAfloat({ sides }: Knowledge, side: number): number[] {
	return sides[side].sunk.flatMap((sunk, ship) => (sunk ? [] : [ship]));
}

/** A mark is stale if the owner has moved a ship since it was made. */
export function isStale(side: Side, mark: Mark): boolean {
	return mark.moves < side.moves;
}

function sidesAfter(rules: Rules, sides: readonly Side[], seen: Observation): readonly Side[] {
	const actor = sides[seen.by];
	switch (seen.type) {
		case 'shot': {
			let side = afterShot(sides[seen.target], seen);
			if (seen.answer === 'sunk' && rules.noTouch) side = withWaterRound(side, seen);
			else if (seen.answer === 'sunk' && rules.nameHits) side = withWreck(side, seen);
			return replaced(sides, seen.target, side);
		}
		case 'other-shot': {
			const side = sides[seen.target];
			return seen.sunk === null ? sides : sides.with(seen.target, { ...side, sunk: side.sunk.with(seen.sunk, true) });
		}
		case 'move':
		case 'other-move':
			return sides.with(seen.by, { ...actor, moves: actor.moves + 1 });
		case 'scan':
			return sides
				.with(seen.target, afterScan(sides[seen.target], seen.sightings))
				.with(seen.by, { ...actor, scans: actor.scans + 1 });
		case 'other-scan':
			return sides.with(seen.by, { ...actor, scans: actor.scans + 1 });
		case 'resign':
			return sides.with(seen.by, { ...actor, resigned: true });
	}
}

function sightAfter(answer: Answer): Sight {
	if (answer === 'miss') return 'water';
	return answer === 'hit' ? 'hit' : 'sunk';
}

function afterShot({ marks, sunk, moves, scans, resigned }: Side, shot: SeenShot): Side {
	const { cell, answer, ship } = shot;
	return {
		marks: marked(marks, cell, { sight: sightAfter(answer), ship, shot: true, moves }),
		sunk: answer === 'sunk' && ship !== null ? sunk.with(ship, true) : sunk,
		moves,
		scans,
		resigned,
	};
}

/** Where ships never touch, the hits that join a sinking are that ship, and all round them is water. */
function withWaterRound(side: Side, { cell, ship }: SeenShot): Side {
	let { marks } = side;
	const hull = [cell];
	for (const part of hull) {
		for (const near of cellsAround(marks.length, part)) {
			const mark = marks[near.row][near.column];
			if (mark?.sight === 'hit') {
				marks = marked(marks, near, { ...mark, sight: 'sunk', ship });
				hull.push(near);
			} else if (!mark?.shot)
				marks = marked(marks, near, { sight: 'water', ship: null, shot: false, moves: 0, fringe: true });
		}
	}
	return { ...side, marks };
}

/** Where hits are named, a sinking shows the whole ship. */
function withWreck(side: Side, { ship }: SeenShot): Side {
	const sunk = (mark: Mark | null): Mark | null => (mark?.ship === ship ? { ...mark, sight: 'sunk' } : mark);
	return { ...side, marks: side.marks.map((row) => row.map(sunk)) };
}

function afterScan(side: Side, sightings: readonly Sighting[]): Side {
	let { marks } = side;
	for (const { cell, sight, ship } of sightings) {
		marks = marked(marks, cell, { shot: false, ...marks[cell.row][cell.column], sight, ship, moves: side.moves });
	}
	return { ...side, marks };
}

function marked(marks: Side['marks'], { row, column }: Cell, mark: Mark): Side['marks'] {
	return replaced(marks, row, replaced(marks[row], column, mark));
}

/** This runs for every shot, and on Node 20 `Array.prototype.with` is several times slower. */
function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
	// A literal is quicker still, and a game of two has two sides.
	if (items.length === 2) return index === 0 ? [item, items[1]] : [items[0], item];
	const copy = items.slice();
	copy[index] = item;
	return copy;
}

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

/** A fixed progress in which seat 0 is to act, for a caller that has knowledge but no game. */
export const ownTurn: Progress = { turn: 0, round: 1, contenders: [0, 1], outcome: null };

export function makeView(knowledge: Knowledge, progress: Progress, revealed: readonly Fleet[] | null = null): View {
	// The fields are spelled out, since two spreads cost several times as much and every shot makes a view.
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

/** Whether two seats look at this view together. It then has no fleet, and its own side is as the other knows it. */
export function isShared(view: View): boolean {
	return view.fleet.length === 0;
}

export function isMyTurn(view: View): boolean {
	return view.outcome === null && view.turn === view.seat;
}

export function opponentsOf(view: View): number[] {
	return view.sides.map((_, seat) => seat).filter((seat) => seat !== view.seat);
}

/** The seats in the order that their boards are shown: your own first, unless nobody fires at it. */
export function boardOrder(view: View): number[] {
	return view.rules.solo ? opponentsOf(view) : [view.seat, ...opponentsOf(view)];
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
