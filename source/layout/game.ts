import type { Rules } from '../engine/rules.js';
import {
	type BoardLayout,
	layOutBoard,
	layOutSingle,
	measureBoard,
	type PlacedBoard,
	pitches,
	tiny,
	wholeBoards,
} from './board.js';
import type { Area, Size, Space } from './viewport.js';

/** A place for something that is not a board. */
export type Slot = Area &
	(
		| { readonly holds: 'log' | 'roster' | 'result' }
		/** The fleet of the board with this number. It needs no heading where it lies against that board. */
		| { readonly holds: 'fleet'; readonly board: number; readonly hasHeading: boolean }
	);

/** The last board is the one in play. It lies at the right, and no other is larger. */
export type GameLayout = { readonly boards: readonly PlacedBoard[]; readonly slots: readonly Slot[] };

/** The other boards, and the area that they leave for the panels. */
type Tiling = { readonly others: readonly PlacedBoard[]; readonly rest: Area };

/** What the panels must make room for. A coach's notes need more lines than a log does. */
type PanelUse = 'log' | 'notes' | 'result';

const gap = 1;

const least = {
	/** The banner of a result needs this width. */
	width: 32,
	lines: 7,
	resultLines: 8,
	fleetWidth: 8,
	fleetLines: 3,
	/** From this height the panels list each ship on a line, with a blank line after each list. */
	roomyLines: 20,
	/** Below this height a fleet gives all but one of its lines to the coach's notes. */
	linesBesideNotes: 13,
	/** A result is whole in this many lines, and the log may have the rest. */
	wholeResultLines: 20,
	logLines: 5,
} as const;

/** Shares out the window. The board in play is as large as it can be, and keeps its place when the game ends. */
export function layOutGame(rules: Rules, space: Space, wanted: PanelUse = 'log'): GameLayout {
	const hasResult = wanted === 'result';
	const main = wholeBoards(rules.size, space).find((board) => arrange(rules, space, board, least.resultLines));
	const tiling =
		main && arrange(rules, space, main, wanted !== 'log' || rules.seats > 2 ? least.resultLines : least.lines);
	if (!main || !tiling) return cramped(rules, space, hasResult);
	const boards = [...tiling.others, main];
	const rest = { ...tiling.rest, height: tiling.rest.height - space.wrapped };
	const fleets = fleetsAgainst(rules, boards, rest, space.height);
	const unlisted = (rules.seats > 2 ? [boards.length - 1] : [0, 1]).filter(
		(at) => !fleets.some((it) => it.board === at),
	);
	const panels = hasResult ? resultIn(rest) : panelsIn(rules, rest, unlisted, boards.length - 1, wanted);
	// A board's heading runs on over a fleet that is beside it.
	const widened = boards.map((board, at) => {
		const beside = fleets.find((it) => it.board === at && it.x > board.x + board.width);
		return beside ? { ...board, width: beside.x + beside.width - board.x } : board;
	});
	return { boards: widened, slots: [...fleets, ...panels] };
}

/** Fits as many of the other boards as it can to the left of the main one, with the panels beside or under them. */
function arrange({ size, seats }: Rules, space: Space, main: PlacedBoard, lines: number): Tiling | undefined {
	const room = { width: main.x - gap, height: space.height + space.wrapped };
	const smaller = [
		...pitches.slice(pitches.indexOf(main.pitch)).filter((it) => it.isSquare),
		...(size <= 10 ? [tiny] : []),
	];
	const choices = space.wantsPixelBoards && main.pitch.isSquare ? [...smaller, ...pitches.slice(-1)] : [main.pitch];
	const tilings = choices.flatMap((pitch) => {
		const board = measureBoard(pitch, size, size);
		const beside = tiled(board, seats - 1, { ...room, width: room.width - least.width - gap });
		const above = room.width < least.width ? [] : tiled(board, seats - 1, { ...room, height: room.height - lines });
		const x = Math.max(0, ...beside.map((it) => it.x + it.width + gap));
		const y = Math.max(0, ...above.map((it) => it.y + it.height));
		const both = [
			{ others: beside, rest: { x, y: 0, width: room.width - x, height: room.height } },
			{ others: above, rest: { x: 0, y, width: room.width, height: room.height - y } },
		];
		// A melee's log has long lines, and so would rather be wide than tall.
		return seats > 2 ? both.toReversed() : both;
	});
	const most = Math.max(...tilings.map(({ others }) => others.length));
	// Without small pixel art to fall back on, large cells are not worth a board that is out of sight.
	const needed = space.wantsPixelBoards || !main.pitch.isSquare ? 1 : seats - 1;
	return most >= needed ? tilings.find(({ others }) => others.length === most) : undefined;
}

function tiled(board: BoardLayout, wanted: number, room: Size): PlacedBoard[] {
	const across = Math.max(0, Math.floor((room.width + gap) / (board.width + gap)));
	const count = Math.min(wanted, across * Math.max(0, Math.floor(room.height / board.height)));
	return Array.from({ length: count }, (_, at) => ({
		...board,
		x: (at % across) * (board.width + gap),
		y: Math.floor(at / across) * board.height,
	}));
}

type FleetSlot = Extract<Slot, { holds: 'fleet' }>;

/** Lists a fleet under its board where there are lines to spare, and your own to the right of it otherwise. */
function fleetsAgainst(
	{ seats, ships }: Rules,
	boards: readonly PlacedBoard[],
	rest: Area,
	lines: number,
): FleetSlot[] {
	return boards.flatMap(({ x, y, width, height, pitch }, board): FleetSlot[] => {
		const [slot, isMain] = [{ holds: 'fleet', board, hasHeading: false } as const, board === boards.length - 1];
		if (seats > 2 && !isMain) return [];
		if (!isMain && rest.y > 0) {
			const beside = { ...slot, x: width + 2, y: 2, width: rest.width - width - 2, height: height - 2 };
			return beside.width >= Math.max(...ships.map((length) => length + 2), least.fleetWidth) ? [beside] : [];
		}
		// The last line of a board in characters is blank already.
		const top = y + height + Number(pitch.isSquare && lines - y - height > least.fleetLines);
		return lines - top >= least.fleetLines
			? [{ ...slot, x: x + 3, y: top, width: width - 3, height: lines - top }]
			: [];
	});
}

/** The roster and the fleets come first, side by side if they can be, and the log takes what is left. */
function panelsIn(
	{ seats, ships }: Rules,
	area: Area,
	fleets: readonly number[],
	main: number,
	wanted: PanelUse,
): Slot[] {
	const isWide = area.width >= 2 * least.width;
	const isRoomy = area.height >= least.roomyLines;
	const most = wanted === 'notes' && area.height < least.linesBesideNotes ? 1 : 3;
	const fleetLines = 1 + (isRoomy ? Math.min(ships.length, 5) : Math.min(Math.ceil(ships.length / 2), most));
	const rosterLines = area.height >= seats + 5 + (isWide ? 0 : fleets.length * fleetLines) ? seats + 1 : 2;
	const lists = [
		...(seats > 2 ? [{ holds: 'roster', height: rosterLines } as const] : []),
		...fleets
			.filter((board) => board === main || isRoomy)
			.map((board) => ({ holds: 'fleet', board, hasHeading: true, height: fleetLines }) as const),
	];
	const across = isWide ? Math.max(1, lists.length) : 1;
	const width = Math.floor((area.width - 2 * (across - 1)) / across);
	let bottom = area.y;
	const slots = lists.map((list, at): Slot => {
		const y = isWide ? area.y : bottom;
		bottom = Math.max(bottom, y + list.height + Number(isRoomy));
		return { ...list, x: area.x + (at % across) * (width + 2), y, width };
	});
	return [...slots, { ...area, holds: 'log', y: bottom, height: area.y + area.height - bottom }];
}

/** A tall area has room for the end of the log too. */
function resultIn(area: Area): Slot[] {
	const height = area.height < least.wholeResultLines + least.logLines ? area.height : least.wholeResultLines;
	const log: Slot = { ...area, holds: 'log', y: area.y + height, height: area.height - height };
	return [{ ...area, holds: 'result', height }, ...(log.height > 0 ? [log] : [])];
}

/** Where not even two whole boards fit beside the panels, they scroll, and the panels are bare lines under them. */
function cramped({ size, seats }: Rules, space: Space, hasResult: boolean): GameLayout {
	const [half, height] = [space.width >> 1, space.height + space.wrapped];
	const lines = hasResult ? 4 : seats > 2 ? (height >= 16 + seats ? seats + 1 : 4) : 2;
	const board = layOutBoard(size, half - gap, Math.min(height - lines, size + 3));
	const boards = [0, half].map((x) => ({ ...board, x, y: 0, width: half - gap }));
	const rest = { x: 0, y: board.height, width: space.width, height: Math.max(1, space.height - board.height) };
	if (hasResult || seats === 2) return { boards, slots: [{ ...rest, holds: hasResult ? 'result' : 'log' }] };
	const width = Math.min(34, half);
	const roster: Slot = { ...rest, holds: 'roster', width: width - gap };
	return { boards, slots: [roster, { ...rest, holds: 'log', x: width, width: space.width - width }] };
}

/** Lays out the board in play. A solo game has no other. */
export function boardLayoutOf(rules: Rules, space: Space, hasResult = false): BoardLayout {
	if (rules.solo) return layOutSingle(rules.size, space, hasResult);
	const { boards } = layOutGame(rules, space, hasResult ? 'result' : 'log');
	return boards[boards.length - 1];
}
