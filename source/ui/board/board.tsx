import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { makeLabel } from '../../engine/notation.js';
import { type BoardLayout, cellUnder, margins, seaHeight, seaWidth } from '../../layout/board.js';
import { clamp } from '../../layout/clamp.js';
import { scrolled } from '../../layout/scroll.js';
import { Canvas } from '../art/canvas.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { useSurface } from '../components/surface.js';
import { useClicks } from '../components/use-clicks.js';
import type { Style, Theme } from '../theme/theme.js';
import { startDrawing } from './drawing.js';
import { hasHeatRamp, heatLegend } from './heat.js';
import { drawPixelArt } from './pixel-art.js';
import type { Scene } from './scene.js';
import { drawTextArt } from './text-art.js';

type Props = {
	readonly scene: Scene;
	readonly layout: BoardLayout;
	readonly title: string;
	/** These are set into the top and the bottom of the frame. The key to the odds takes the footer's place. */
	readonly note?: string;
	readonly footer?: string;
	readonly isActive?: boolean;
	/** The cell that a board too large for the window keeps in sight. */
	readonly focus?: Cell;
	/** The seat whose board it is, which a click then names. */
	readonly side?: number;
	readonly isDraggable?: boolean;
};

/** One framed and labelled board. */
export function Board({
	scene,
	layout,
	title,
	note = '',
	footer,
	isActive,
	focus,
	side,
	isDraggable,
}: Props): ReactNode {
	const { theme, scroll, dispatch } = useSurface();
	const { glyphs } = theme;
	const { rows, columns } = layout;
	const { odds } = scene;
	const { origin } = scrolled(scroll, { size: scene.rules.size, layout, focus });
	const nearest = ({ row, column }: Cell): Cell => ({
		row: clamp(row, 0, rows - 1),
		column: clamp(column, 0, columns - 1),
	});
	const box = useClicks(
		({ x, y, button }) => {
			const cell = cellUnder(layout, x, y);
			if (sameCell(nearest(cell), cell)) dispatch({ type: 'click', cell: offset(origin, cell), side, button });
		},
		({ x, y, isDrop }) =>
			isDraggable && dispatch({ type: 'drag', cell: offset(origin, nearest(cellUnder(layout, x, y))), isDrop }),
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
				<Box ref={box} flexShrink={0}>
					<Sea scene={scene} layout={layout} origin={origin} theme={theme} />
				</Box>
			</Box>
		</Panel>
	);
}

type SeaProps = { readonly scene: Scene; readonly layout: BoardLayout; readonly origin: Cell; readonly theme: Theme };

function partsDrawn({ scene, layout, origin, theme }: SeaProps): unknown[] {
	const { squares, hulls, latest, impacts, cursor, aimed, scan, odds, better } = scene;
	return [
		squares,
		hulls,
		latest,
		impacts,
		cursor,
		aimed,
		scan,
		odds,
		better,
		layout.pitch,
		layout.rows,
		layout.columns,
		origin.row,
		origin.column,
		theme,
	];
}

/** A board that has not changed is not drawn again, though its scene is a new object. */
const Sea = memo(
	({ scene, layout, origin, theme }: SeaProps): ReactNode => (
		<Picture
			lines={drawBoard(scene, layout, origin, theme)}
			width={margins.labels + seaWidth(layout.pitch, layout.columns) + 1}
		/>
	),
	(before, after) => {
		const parts = partsDrawn(before);
		return partsDrawn(after).every((part, at) => part === parts[at]);
	},
);

function isPixelArt({ pitch }: BoardLayout, { colours, glyphs }: Theme): boolean {
	return pitch.down > 1 && colours > 0 && glyphs.hasBlocks;
}

/** Draws the part of a board that starts at `origin`. */
export function drawSea(scene: Scene, layout: BoardLayout, origin: Cell, theme: Theme): string[] {
	const drawing = startDrawing(scene, layout, origin, theme);
	if (isPixelArt(layout, theme)) drawPixelArt(drawing);
	else drawTextArt(drawing);
	return drawing.canvas.lines(theme);
}

/** Draws that part with its labels. */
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
