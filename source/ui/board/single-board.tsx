import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Cell } from '../../engine/cell.js';
import { shipName } from '../../engine/notation.js';
import { frameLines } from '../components/frame.js';
import { Lines } from '../components/lines.js';
import type { Click } from '../terminal/mouse.js';
import { useTheme } from '../theme/theme.js';
import { useViewport } from '../viewport.js';
import { Board } from './board.js';
import { type BoardLayout, layOutBoards } from './layout.js';
import type { Scene } from './scene.js';

type Props = {
	readonly scene: Scene;
	readonly layout: SingleBoardLayout;
	readonly title: string;
	readonly focus: Cell;
	/** The ship to point at. */
	readonly current: number | null;
	readonly onClick: (cell: Cell, button: Click['button']) => void;
};

type SingleBoardLayout = BoardLayout & {
	readonly listWidth: number;
	readonly outer: { width: number; height: number };
};

/** `extraLines` are kept for the rest of the screen. A narrow window has no list. */
export function useSingleBoardLayout(size: number, extraLines: number): SingleBoardLayout {
	const { columns, lines } = useViewport();
	const listWidth = columns >= 60 ? 24 : 0;
	const layout = layOutBoards(size, 1, columns - listWidth, lines - frameLines - extraLines);
	return { ...layout, listWidth, outer: { width: layout.width + listWidth, height: layout.height + extraLines } };
}

/** One board, with its fleet listed beside it. */
export function SingleBoard({ current, ...board }: Props): ReactNode {
	const { paint, glyphs } = useTheme();
	const { rules, squares } = board.scene;
	const { height, listWidth } = board.layout;
	const nameWidth = Math.max(...rules.ships.map((_, ship) => shipName(rules, ship).length));
	const entries = rules.ships.map((length, ship) => {
		const seen = squares.filter((square) => square.ship === ship);
		const isSunk = seen.some(({ content }) => content === 'sunk');
		const hull = isSunk ? glyphs.wreck.repeat(length) : glyphs.hit.repeat(seen.length).padEnd(length, glyphs.ship);
		const entry = `${shipName(rules, ship).padEnd(nameWidth)} ${nameWidth + length < 19 ? hull : length}`;
		if (ship === current) return paint.accent(`${glyphs.pointer} ${entry}`);
		return `  ${isSunk ? paint.muted(entry) : entry}`;
	});
	const first = Math.max(0, (current ?? 0) - height + 3);
	return (
		<Box justifyContent="center">
			<Board {...board} isActive />
			<Box display={listWidth ? 'flex' : 'none'} width={listWidth} paddingLeft={2} paddingTop={2}>
				<Lines lines={entries.slice(first, first + height - 2)} />
			</Box>
		</Box>
	);
}
