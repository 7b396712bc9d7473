import type { Rules } from '../engine/rules.js';
import { type BoardLayout, layOutBoard, layOutSingle, measureBoard, pitches } from './board.js';
import { clamp } from './clamp.js';
import type { Size, Space } from './viewport.js';

/** A panel that is not a board. `first` and `second` are the fleets of a game of two, in the boards' order. */
export type Slot = {
	readonly holds: 'log' | 'roster' | 'first' | 'second' | 'result';
	readonly width: number;
	readonly height: number;
};

/** The whole window: a grid of boards, a row of panels below them, and a column of panels beside both. */
export type GameLayout = {
	readonly board: BoardLayout;
	readonly across: number;
	readonly down: number;
	/** The grid's width, which the boards of each row share. */
	readonly width: number;
	readonly below: readonly Slot[];
	readonly beside: readonly Slot[];
};

type Grid = Pick<GameLayout, 'board' | 'across' | 'down'> & { readonly hasColumn: boolean };

type Area = Size & { readonly hasResult: boolean };

const resultLines = { least: 7, most: 13 };

/** Shares out the window. Large, whole boards come first, then the log or the result, then the fleets. */
export function layOutGame(rules: Rules, content: Space, hasResult = false): GameLayout {
	// The lines of a long notice come out of the panels, so that the boards hold still.
	const space = { width: content.width, height: content.height + content.wrapped, hasResult };
	const { board, across, down, hasColumn } = gridFor(rules, space);
	const column = hasColumn ? Math.min(space.width - across * board.width, clamp(space.width >> 2, 32, 48)) : 0;
	const width = space.width - column;
	const spare = space.height - down * board.height;
	const wanted = linesWanted(rules, space, hasColumn, spare);
	const height = board.height + Math.floor((spare - Math.min(spare, wanted)) / down);
	const lines = content.height;
	const under = wanted > 0 ? lines - down * height : 0;
	const below = under > 0 ? slotsBelow(rules, { ...space, width, height: under }, hasColumn) : [];
	const hasFleets = below.some(({ holds }) => holds === 'first');
	const beside = hasColumn ? slotsBeside(rules, column, lines, hasFleets) : [];
	return { board: { ...board, height }, across, down, width, below, beside };
}

function gridFor({ size, seats }: Rules, { width, height, hasResult }: Area): Grid {
	const columnWidth = seats > 2 ? 30 : 26;
	const needed = (hasColumn: boolean): number =>
		Math.max(hasResult ? resultLines.least : 0, hasColumn ? 0 : seats > 2 ? seats + 2 : 5);
	const gridsAt = (board: BoardLayout): Grid[] =>
		[true, false].map((hasColumn) => {
			const across = Math.min(seats, Math.floor((width - (hasColumn ? columnWidth : 0)) / board.width));
			const most = Math.floor((height - needed(hasColumn)) / board.height);
			const down = across < 1 ? 0 : clamp(most, 0, Math.ceil(seats / across));
			// The rows are filled as evenly as they can be.
			return { board, across: down > 0 ? Math.min(across, Math.ceil(seats / down)) : 0, down, hasColumn };
		});
	const shown = ({ across, down }: Grid): number => Math.min(seats, across * down);
	const grids = pitches.flatMap((pitch) =>
		gridsAt(measureBoard(pitch, size, size)).sort((one, other) => shown(other) - shown(one) || one.down - other.down),
	);
	const grid = grids.find((it) => shown(it) === seats) ?? grids[grids.length - 2];
	if (shown(grid) >= 2) return grid;
	// Not even two whole boards fit, so they scroll, and the panels shrink to bare lines.
	const lines = seats > 2 ? (height >= 16 + seats ? seats + 2 : 4) : 2;
	return { board: layOutBoard(size, width >> 1, height - lines), across: 2, down: 1, hasColumn: false };
}

/** The boards' panels take whatever this leaves. */
function linesWanted({ seats, ships }: Rules, { hasResult }: Area, hasColumn: boolean, spare: number): number {
	if (hasResult) return resultLines.most;
	if (!hasColumn) return 16;
	return seats === 2 && spare >= 5 ? Math.min(ships.length, 6) + 2 : 0;
}

function slotsBelow({ seats }: Rules, { width, height, hasResult }: Area, hasColumn: boolean): Slot[] {
	const row = (...parts: readonly (readonly [Slot['holds'], number])[]): Slot[] =>
		parts.map(([holds, share]) => ({ holds, width: share, height }));
	if (hasResult) return row(['result', width]);
	if (hasColumn) return row(['first', width >> 1], ['second', width - (width >> 1)]);
	const side = seats > 2 ? Math.min(36, width >> 1) : width >> 2;
	if (seats > 2) return row(['roster', side], ['log', width - side]);
	return side >= 18 && height >= 5
		? row(['first', side], ['log', width - 2 * side], ['second', side])
		: row(['log', width]);
}

function slotsBeside({ seats, ships }: Rules, width: number, height: number, hasFleets: boolean): Slot[] {
	const fleetHeight = Math.min(ships.length, 6) + 2;
	const above: Slot[] = [];
	if (seats > 2) above.push({ holds: 'roster', width, height: Math.min(seats + 2, height) });
	else if (!hasFleets && height >= 2 * fleetHeight + 8)
		above.push({ holds: 'first', width, height: fleetHeight }, { holds: 'second', width, height: fleetHeight });
	const rest = above.reduce((left, slot) => left - slot.height, height);
	return rest > 0 ? [...above, { holds: 'log', width, height: rest }] : above;
}

/** Lays out any one board of a game. A solo game has only the one. */
export function boardLayoutOf(rules: Rules, space: Space, hasResult = false): BoardLayout {
	return rules.solo ? layOutSingle(rules.size, space, hasResult) : layOutGame(rules, space, hasResult).board;
}
