import { Box } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { makeLabel } from '../../engine/notation.js';
import { useClicks } from '../clicks.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { clamp } from '../keys.js';
import type { Click } from '../terminal/mouse.js';
import { type Style, type Theme, useTheme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import { startDrawing } from './drawing.js';
import { hasHeatRamp, heatLegend } from './heat.js';
import { type BoardLayout, cellUnder, margins, seaHeight, seaWidth } from './layout.js';
import { drawPixelArt } from './pixel-art.js';
import type { Scene } from './scene.js';
import { drawTextArt } from './text-art.js';

type Props = {
	readonly scene: Scene;
	readonly layout: BoardLayout;
	readonly title: string;
	/** Set into the top and the bottom of the frame. The key to the odds takes the footer's place. */
	readonly note?: string;
	readonly footer?: string;
	readonly isActive?: boolean;
	/** The cell that a board too large for the window keeps in sight. */
	readonly focus?: Cell;
	readonly onClick?: (cell: Cell, button: Click['button']) => void;
	/** Told the nearest cell while the left button is held, and as it is let go. */
	readonly onDrag?: (cell: Cell, isDrop: boolean) => void;
};

/** One framed and labelled board. */
export function Board({ scene, layout, title, note = '', footer, isActive, focus, onClick, onDrag }: Props): ReactNode {
	const theme = useTheme();
	const { glyphs } = theme;
	const { pitch, rows, columns } = layout;
	const clicked = useRef<Cell>(null);
	const origin = useOrigin(scene.rules.size, layout, focus, clicked.current);
	const nearest = ({ row, column }: Cell): Cell => ({
		row: clamp(row, 0, rows - 1),
		column: clamp(column, 0, columns - 1),
	});
	const box = useClicks(
		({ x, y, button }) => {
			const cell = cellUnder(layout, x, y);
			if (!sameCell(nearest(cell), cell)) return;
			clicked.current = offset(origin, cell);
			onClick?.(clicked.current, button);
		},
		({ x, y, isDrop }) => onDrag?.(offset(origin, nearest(cellUnder(layout, x, y))), isDrop),
	);
	// A board that has not changed is not drawn again, though its scene is a new object.
	const { squares, hulls, latest, impacts, cursor, aimed, scan, odds, better } = scene;
	const lines = useMemo(
		() => drawBoard(scene, layout, origin, theme),
		[squares, hulls, latest, impacts, cursor, aimed, scan, odds, better, pitch, rows, columns, origin, theme],
	);

	// Arrows in the frame point to where there is more board.
	const more = [
		origin.column > 0 && glyphs.left,
		origin.row > 0 && glyphs.up,
		origin.row + rows < scene.rules.size && glyphs.down,
		origin.column + columns < scene.rules.size && glyphs.right,
	].filter(Boolean);
	return (
		<Panel
			width={layout.width}
			height={layout.height}
			title={title}
			note={more.length > 0 ? more.join('') : note}
			footer={odds ? heatLegend(odds, theme, hasHeatRamp(theme) || isPixelArt(layout, theme)) : footer}
			isActive={isActive}
			padding={0}
		>
			<Box flexGrow={1} justifyContent="center" alignItems="center">
				<Picture ref={box} lines={lines} width={margins.labels + seaWidth(pitch, columns) + 1} />
			</Box>
		</Panel>
	);
}

/** The top-left cell on show. It moves only as far as it must to keep a cell's margin round the focus. */
function useOrigin(size: number, { rows, columns }: BoardLayout, focus: Cell | undefined, clicked: Cell | null): Cell {
	const origin = useRef<Cell>({ row: 0, column: 0 });
	const follow = (start: number, shown: number, at: number | undefined): number => {
		// A cell that was clicked must stay under the mouse for the second click.
		const margin = shown > 3 && !(focus && sameCell(clicked, focus)) ? 1 : 0;
		return clamp(at === undefined ? start : clamp(start, at + margin + 1 - shown, at - margin), 0, size - shown);
	};
	const { row, column } = origin.current;
	const next = { row: follow(row, rows, focus?.row), column: follow(column, columns, focus?.column) };
	if (!sameCell(origin.current, next)) origin.current = next;
	return origin.current;
}

function isPixelArt({ pitch }: BoardLayout, { colours, glyphs }: Theme): boolean {
	return pitch.down > 1 && colours > 0 && glyphs.hasBlocks;
}

/** The part of a board that starts at `origin`. */
export function drawSea(scene: Scene, layout: BoardLayout, origin: Cell, theme: Theme): string[] {
	const drawing = startDrawing(scene, layout, origin, theme);
	if (isPixelArt(layout, theme)) drawPixelArt(drawing);
	else drawTextArt(drawing);
	return drawing.canvas.lines(theme);
}

/** The same with its labels. */
function drawBoard(scene: Scene, layout: BoardLayout, origin: Cell, theme: Theme): string[] {
	const { pitch, rows, columns } = layout;
	const labels = new Canvas(margins.labels + seaWidth(pitch, columns) + 1, 1);
	const beside = new Canvas(margins.labels, seaHeight(pitch, rows));
	const styleOf = (isAimedAt: boolean): Style => (isAimedAt ? { bold: true } : { fg: theme.palette.muted });
	for (let place = 0; place < columns; place++) {
		const column = origin.column + place;
		const label = makeLabel(scene.rules, 'column', column);
		const x = margins.labels + place * pitch.across + (pitch.across === 2 ? 1 : (pitch.across - label.length) >> 1);
		labels.put(x, 0, label, styleOf(column === scene.cursor?.column));
	}
	for (let place = 0; place < rows; place++) {
		const row = origin.row + place;
		const label = makeLabel(scene.rules, 'row', row).padStart(2);
		beside.put(0, place * pitch.down + ((pitch.down - 1) >> 1), label, styleOf(row === scene.cursor?.row));
	}
	const sea = drawSea(scene, layout, origin, theme);
	return [...labels.lines(theme), ...beside.lines(theme).map((label, line) => label + sea[line])];
}
