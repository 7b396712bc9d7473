import { type Cell, compass, indexOf, isOnBoard, offset, squareOf } from '../engine/cell.js';
import { isAfloat, type Knowledge, markAt, shipsAfloat } from '../engine/view.js';
import type { Measure } from '../solver/analysis.js';
import { countFlagged, placementTable } from '../solver/placements.js';
import type { Assessment } from './assessment.js';

/** Why a shot was not the best. It never names the better cell, so that the shot can be tried again as a puzzle. */
export type Fault =
	| { readonly kind: 'fleet-sunk' | 'shot-before' | 'scanned-water' | 'left-sighting' | 'no-room' }
	| { readonly kind: 'left-certain' | 'poor-search' | 'less-likely' | 'narrows-less' }
	| { readonly kind: 'left-hit' | 'left-line'; readonly hits: readonly Cell[] }
	| { readonly kind: 'short-ships'; readonly fits: number; readonly longest: number }
	| {
			readonly kind: 'few-ways';
			readonly where: 'beside-hit' | 'corner' | 'edge' | 'elsewhere';
			readonly ways: number;
			/** Null where advice is withheld. */
			readonly bestWays: number | null;
	  };

export type AssessedBoard = {
	readonly knowledge: Knowledge;
	readonly target: number;
	/** The assessment from before the turn, without guesses at a salvo's answers. */
	readonly assessment: Assessment;
};

type Choice = AssessedBoard & {
	readonly cell: Cell;
	readonly best: Cell;
	readonly costAt?: Measure;
	readonly withholdsAdvice: boolean;
};

/** A chance or a count explains a grade only if it is at most this share of the better cell's. */
const plainlyLess = 0.9;

/** The plainest thing that was wrong with the choice. */
export function faultOf(choice: Choice): Fault {
	const { knowledge, target, assessment, cell, best } = choice;
	const { size } = knowledge.rules;
	const [chance, bestChance] = [cell, best].map((it) => assessment.analysis.odds[indexOf(size, it)]);
	const mark = markAt(knowledge, target, cell);
	if (!isAfloat(knowledge.sides[target])) return { kind: 'fleet-sunk' };
	if (chance > plainlyLess * bestChance) return { kind: 'narrows-less' };
	if (mark?.shot && mark.sight !== 'ship') return { kind: 'shot-before' };
	if (mark?.sight === 'water') return { kind: 'scanned-water' };
	if (!mark && markAt(knowledge, target, best)?.sight === 'ship') return { kind: 'left-sighting' };

	const open = openHitsIn(choice);
	const [own, better] = [cell, best].map((it) => lineFrom(size, open, it));
	if (own.length === 0 && better.length > 0) {
		if (!searchedBadly(choice, open)) return { kind: 'left-hit', hits: better.slice(0, 1) };
		return { kind: chance === 0 ? 'no-room' : 'poor-search' };
	}
	if (own.length === 1 && better.length > 1) return { kind: 'left-line', hits: better };
	if (chance === 0) return { kind: 'no-room' };
	if (bestChance === 1 && !choice.withholdsAdvice) return { kind: 'left-certain' };
	return faultOfRoom(choice, own.length > 0 && better.length > 0 ? open : null) ?? { kind: 'less-likely' };
}

/** A search shot that is within this many shots of the best one was a fair search. */
const leastGap = 0.1;

/** An open hit can often wait at no cost. This says whether most of a shot's cost lay in where it searched instead. */
function searchedBadly({ knowledge, cell, costAt }: Choice, open: Uint8Array): boolean {
	const { size } = knowledge.rules;
	const own = costAt?.(indexOf(size, cell)) ?? 0;
	const enough = Math.min(own - leastGap, own / 2);
	return (
		enough > 0 && squareOf(size).some((it, at) => lineFrom(size, open, it).length === 0 && (costAt?.(at) ?? 1) < enough)
	);
}

/** Compares how ships could lie across the two cells. */
function faultOfRoom(choice: Choice, through: Uint8Array | null): Fault | null {
	const { knowledge, target, assessment, cell, best, withholdsAdvice } = choice;
	const { size, ships } = knowledge.rules;
	// A sample misses rare placements, so its count would be wrong.
	if (assessment.solution.method === 'sampled') return null;
	const [own, better] = [cell, best].map((it) => placementsAt(choice, it, through));
	if (own.length === 0 || own.length > plainlyLess * better.length) return null;
	const fits = Math.max(...own.map(({ length }) => length));
	const longest = Math.max(...shipsAfloat(knowledge, target).map((ship) => ships[ship]));
	if (!through && fits < longest && better.some(({ length }) => length === longest))
		return { kind: 'short-ships', fits, longest };
	const edges = [cell.row, cell.column].filter((place) => place === 0 || place === size - 1).length;
	const where = through ? 'beside-hit' : (['elsewhere', 'edge', 'corner'] as const)[edges];
	return { kind: 'few-ways', where, ways: own.length, bestWays: withholdsAdvice ? null : better.length };
}

type Placement = { readonly length: number; readonly placement: number };

/** The ways in which a ship afloat may cover the cell. With `through`, it must also cover one of those hits. */
export function placementsAt(
	{ knowledge, target, assessment }: AssessedBoard,
	cell: Cell,
	through: Uint8Array | null = null,
): Placement[] {
	const { size, ships } = knowledge.rules;
	return shipsAfloat(knowledge, target).flatMap((ship) => {
		const chances = assessment.solution.placements[ship];
		const table = placementTable(size, ships[ship]);
		return table.through[indexOf(size, cell)]
			.filter((placement) => chances[placement] > 0 && (!through || countFlagged(table, placement, through) > 0))
			.map((placement) => ({ length: ships[ship], placement }));
	});
}

/** 1 for each hit that may be on a ship afloat, and so still burns on the board. */
export function openHitsIn(board: AssessedBoard): Uint8Array {
	const { knowledge, target } = board;
	const isOpen = (cell: Cell): boolean =>
		markAt(knowledge, target, cell)?.sight === 'hit' && placementsAt(board, cell).length > 0;
	return new Uint8Array(squareOf(knowledge.rules.size).map((cell) => Number(isOpen(cell))));
}

/** The longest line of open hits that a shot at the cell would add to, nearest first. */
export function lineFrom(size: number, open: Uint8Array, cell: Cell): Cell[] {
	const along = (from: Cell, step: Cell): Cell[] => {
		const next = offset(from, step);
		return isOnBoard(size, next) && open[indexOf(size, next)] ? [next, ...along(next, step)] : [];
	};
	return compass.map((step) => along(cell, step)).reduce((one, other) => (other.length > one.length ? other : one));
}
