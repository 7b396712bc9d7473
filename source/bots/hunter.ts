import type { Action } from '../engine/action.js';
import { type Cell, compass, indexOf, isOnBoard, offset, squareOf } from '../engine/cell.js';
import { shootableCells } from '../engine/legality.js';
import { pick, pickBest, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { isStale, markAt, type View } from '../engine/view.js';
import { openHits } from './open-hits.js';
import { extrasOf, inSalvos, liveTargets, movesIntoSearchedWater, type Strategy } from './strategy.js';

/** Searches on a chequerboard, then follows the line of its hits. */
export const hunter: Strategy = {
	place: randomFleet,
	act: inSalvos((view: View, random: Random): Action => {
		const moves = movesIntoSearchedWater(view);
		if (moves.length > 0) return pick(random, moves);

		const target = pickBest(random, liveTargets(view), (seat) => priorityOf(view, seat));
		const followUps = [nextInLine(view, target), sightedShips(view, target)].find((cells) => cells.length > 0);
		if (followUps) return { type: 'shoot', target, cell: pick(random, followUps) };
		const corner = extrasOf(view).mayScan ? leastKnownSquare(view, target, random) : null;
		if (corner) return { type: 'scan', target, corner };
		return { type: 'shoot', target, cell: pick(random, searchCells(view, target)) };
	}),
};

/** A ship in sight comes first, then the fleet that is the greatest threat. */
function priorityOf(view: View, target: number): number {
	return sightedShips(view, target).length > 0 ? Infinity : lengthsAfloat(view, target).length;
}

function lengthsAfloat(view: View, target: number): number[] {
	return view.rules.ships.filter((_, ship) => !view.sides[target].sunk[ship]);
}

function sightedShips(view: View, target: number): Cell[] {
	if (view.rules.scans === 0) return [];
	return squareOf(view.rules.size).filter((cell) => {
		const mark = markAt(view, target, cell);
		return mark?.sight === 'ship' && (mark.ship === null || !view.sides[target].sunk[mark.ship]);
	});
}

/** The cells that extend the longest line of open hits, where a ship afloat has room to lie that way. */
function nextInLine(view: View, target: number): Cell[] {
	const { size } = view.rules;
	const hits = openHits(view, target);
	const open = new Set(hits.map((cell) => indexOf(size, cell)));
	const isUnshot = (cell: Cell): boolean => {
		const mark = markAt(view, target, cell);
		return mark === null || mark.sight === 'ship';
	};
	const shortest = Math.min(...lengthsAfloat(view, target));
	const ends = hits.flatMap((hit) => {
		const ship = markAt(view, target, hit)?.ship ?? null;
		const isSameShip = (cell: Cell): boolean =>
			open.has(indexOf(size, cell)) && markAt(view, target, cell)?.ship === ship;
		const length = ship === null ? shortest : view.rules.ships[ship];
		return compass
			.map((step) => ({ step, cell: offset(hit, step), line: runFrom(size, hit, step, -1, isSameShip) }))
			.filter(({ cell }) => isOnBoard(size, cell) && isUnshot(cell))
			.filter(({ step }) => roomAlong(size, hit, step, (cell) => isSameShip(cell) || isUnshot(cell)) >= length);
	});
	const longest = Math.max(...ends.map(({ line }) => line));
	return ends.filter(({ line }) => line === longest).map(({ cell }) => cell);
}

/** Cells of one colour that could hold a ship. Old marks are trusted until they leave nowhere to look. */
function searchCells(view: View, target: number): Cell[] {
	const { size } = view.rules;
	const side = view.sides[target];
	const shortest = Math.min(...lengthsAfloat(view, target));
	const isUnseen = (cell: Cell): boolean => markAt(view, target, cell) === null;
	const isUncertain = (cell: Cell): boolean => {
		const mark = markAt(view, target, cell);
		return mark === null || (mark.sight !== 'sunk' && isStale(side, mark));
	};
	const board = squareOf(size);
	for (const isFree of [isUnseen, isUncertain]) {
		const roomy = board.filter((cell) => compass.some((step) => roomAlong(size, cell, step, isFree) >= shortest));
		if (roomy.length > 0) return shortest > 1 ? scarcerColour(roomy) : roomy;
	}
	return shootableCells(view, target);
}

function scarcerColour(cells: readonly Cell[]): Cell[] {
	const [dark, light] = [0, 1].map((colour) => cells.filter(({ row, column }) => (row + column) % 2 === colour));
	if (dark.length === light.length) return [...cells];
	return dark.length < light.length ? dark : light;
}

function leastKnownSquare(view: View, target: number, random: Random): Cell | null {
	const { size, scanSize } = view.rules;
	const unseenIn = (corner: Cell): number =>
		squareOf(scanSize, corner).filter((cell) => markAt(view, target, cell) === null).length;
	const corner = pickBest(random, squareOf(size - scanSize + 1), unseenIn);
	return unseenIn(corner) > 0 ? corner : null;
}

type Test = (cell: Cell) => boolean;

/** How many cells in a row pass the test, starting here and walking forwards (1) or backwards (-1). */
function runFrom(size: number, start: Cell, step: Cell, sign: number, passes: Test): number {
	let length = 0;
	for (let cell = start; isOnBoard(size, cell) && passes(cell); cell = offset(cell, step, sign)) length++;
	return length;
}

function roomAlong(size: number, cell: Cell, step: Cell, isFree: Test): number {
	return runFrom(size, cell, step, 1, isFree) + runFrom(size, cell, step, -1, isFree) - 1;
}
