import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Cell } from '../../engine/cell.js';
import { counted } from '../../engine/text.js';
import { isAfloat, opponentsOf, type View } from '../../engine/view.js';
import { frameLines } from '../components/frame.js';
import { clamp } from '../keys.js';
import { useViewport } from '../viewport.js';
import { Board } from './board.js';
import { FleetList } from './fleet-list.js';
import { type BoardLayout, boardGap, layOutBoards, widthOfBoards } from './layout.js';
import type { Scene } from './scene.js';

export type BoardRowLayout = BoardLayout & {
	readonly fleetLines: number;
	readonly logLines: number;
	readonly hasSpacer: boolean;
	/** The size of the boards, fleets and log together. */
	readonly outer: { readonly width: number; readonly height: number };
};

/** Shares out the window. Whole boards come first, then the log, then the fleets' full names. */
export function useBoardRowLayout({ rules }: View, leastLog: number = rules.seats > 2 ? 4 : 2): BoardRowLayout {
	const viewport = useViewport();
	const lines = viewport.lines - frameLines;
	const generous = layOutBoards(rules.size, rules.seats, viewport.columns, lines - leastLog - 4);
	const boards =
		generous.rows === rules.size
			? generous
			: layOutBoards(rules.size, rules.seats, viewport.columns, lines - leastLog - 1);
	const spare = lines - boards.height;
	const wanted = Math.ceil(
		rules.ships.reduce((sum, length) => sum + length + (rules.size > 6 ? 13 : 5), 0) / boards.width,
	);
	const fleetLines = clamp(Math.min(wanted, spare - leastLog), 1, 3);
	const hasSpacer = spare - fleetLines > leastLog;
	const logLines = clamp(spare - fleetLines - (hasSpacer ? 1 : 0), 1, 10);
	const height = boards.height + fleetLines + (hasSpacer ? 1 : 0) + logLines;
	return { ...boards, fleetLines, logLines, hasSpacer, outer: { width: widthOfBoards(boards), height } };
}

type Props = {
	readonly view: View;
	readonly names: readonly string[];
	readonly layout: BoardRowLayout;
	/** The opponent whose board is certain to be shown. */
	readonly target: number;
	readonly active: number | null;
	readonly onClick?: (side: number, cell: Cell) => void;
	sceneFor(side: number): Scene;
	focusFor(side: number, scene: Scene): Cell | undefined;
};

/** The boards side by side with their fleets. The layout leaves `logLines` for what goes below them. */
export function BoardRow({ view, names, layout, target, active, onClick, sceneFor, focusFor }: Props): ReactNode {
	const opponents = opponentsOf(view);
	const places = Math.max(1, layout.boards - 1);
	const first = Math.min(Math.floor(opponents.indexOf(target) / places) * places, opponents.length - places);
	const titleOf = (side: number): string => {
		const place =
			side === target && places < opponents.length ? ` (${opponents.indexOf(side) + 1}/${opponents.length})` : '';
		return names[side] + place;
	};
	return (
		<Box columnGap={boardGap} justifyContent="center" marginBottom={layout.hasSpacer ? 1 : 0}>
			{[view.seat, ...opponents.slice(first, first + places)].map((side) => {
				const scene = sceneFor(side);
				return (
					<Box key={side} flexDirection="column" width={layout.width} height={layout.height + layout.fleetLines}>
						<Board
							scene={scene}
							layout={layout}
							title={titleOf(side)}
							footer={footerOf(view, side)}
							isActive={side === active}
							focus={focusFor(side, scene)}
							onClick={(cell, button) => button === 'left' && onClick?.(side, cell)}
						/>
						<FleetList view={view} side={side} width={layout.width} lines={layout.fleetLines} />
					</Box>
				);
			})}
		</Box>
	);
}

function footerOf({ rules, sides, outcome }: View, seat: number): string {
	const side = sides[seat];
	if (!isAfloat(side)) return side.resigned ? 'resigned' : 'sunk';
	if (outcome) return outcome.winner === seat ? 'winner' : '';
	const left = [
		rules.moves > 0 && counted(rules.moves - side.moves, 'move'),
		rules.scans > 0 && counted(rules.scans - side.scans, 'scan'),
	];
	return left.filter(Boolean).join(', ');
}
