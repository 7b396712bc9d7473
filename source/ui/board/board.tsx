import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { makeLabel } from '../../engine/notation.js';
import {
	type BoardLayout,
	cellUnder,
	labelWidth,
	narrow,
	type PlacedBoard,
	seaHeight,
	seaWidth,
} from '../../layout/board.js';
import { clamp } from '../../layout/clamp.js';
import { fitted } from '../../layout/lines.js';
import { scrolled } from '../../layout/scroll.js';
import { Canvas } from '../art/canvas.js';
import { TopLine } from '../components/frame.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { headingLine, Placed, type SectionTitle } from '../components/section.js';
import { useSurface } from '../components/surface.js';
import { useClicks } from '../components/use-clicks.js';
import type { Style, Theme } from '../theme/theme.js';
import { startDrawing } from './drawing.js';
import { hasHeatRamp, heatLegend } from './heat.js';
import { drawPixelArt } from './pixel-art.js';
import type { Scene } from './scene.js';
import { drawTextArt } from './text-art.js';

type Props = SectionTitle & {
	readonly scene: Scene;
	/** It goes under the board, where there is a line for it. The key to the odds takes its place. */
	readonly footer?: string;
	/** The cell that a board too large for the window keeps in sight. */
	readonly focus?: Cell;
	/** The seat whose board it is, which a click then names. */
	readonly side?: number;
	readonly isDraggable?: boolean;
};

/** The pieces of a board, whatever is round it. */
function usePieces(props: Props, layout: BoardLayout): { heading: SectionTitle; sea: ReactNode; footer: string } {
	const { scene, focus, side, isDraggable, title, note, isActive, colour, footer = '' } = props;
	const { theme, scroll, dispatch } = useSurface();
	const { glyphs } = theme;
	const { rows, columns } = layout;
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

	// Arrows in the heading point to where there is more board.
	const more = [
		origin.column > 0 && glyphs.left,
		origin.row > 0 && glyphs.up,
		origin.row + rows < scene.rules.size && glyphs.down,
		origin.column + columns < scene.rules.size && glyphs.right,
	].filter(Boolean);
	return {
		heading: { title, note: more.join('') || note, isActive, colour },
		sea: (
			<Box ref={box} flexShrink={0}>
				<Sea scene={scene} layout={layout} origin={origin} theme={theme} />
			</Box>
		),
		footer: scene.odds ? heatLegend(scene.odds, theme, hasHeatRamp(theme) || isPixelArt(layout, theme)) : footer,
	};
}

/** A labelled board under its heading. One that is alone lies in the middle of its area. */
export function Board({ layout, isAlone, ...props }: Props & { layout: PlacedBoard; isAlone?: boolean }): ReactNode {
	const { theme, space } = useSurface();
	const { heading, sea, footer } = usePieces(props, layout);
	const { x, y, width, height, pitch, rows } = layout;
	const hasFooter = height >= seaHeight(pitch, rows) + 3;
	const place = isAlone ? 'center' : 'flex-start';
	return (
		<>
			{y < 0 && (
				<Placed at={{ x: 0, y, width: space.width, height: 1 }}>
					<TopLine board={{ ...heading, x }} />
				</Placed>
			)}
			<Placed at={layout}>
				<Picture width={width} lines={[y < 0 ? '' : headingLine(heading, width, theme)]} />
				<Box flexDirection="column" height={height - 1} justifyContent={place} alignItems={place}>
					{sea}
					{hasFooter && <Picture width={width - 2} lines={[` ${fitted(footer, width - 1)}`]} />}
				</Box>
			</Placed>
		</>
	);
}

/** A labelled board in the middle of a panel, among the menu's other panels. */
export function FramedBoard({ layout, ...props }: Props & { readonly layout: BoardLayout }): ReactNode {
	const { heading, sea, footer } = usePieces(props, layout);
	return (
		<Panel {...heading} width={layout.width} height={layout.height} footer={footer} padding={0}>
			<Box flexGrow={1} justifyContent="center" alignItems="center" paddingRight={1}>
				{sea}
			</Box>
		</Panel>
	);
}

type SeaProps = { readonly scene: Scene; readonly layout: BoardLayout; readonly origin: Cell; readonly theme: Theme };

function partsDrawn({ scene, layout: { pitch, rows, columns }, origin, theme }: SeaProps): unknown[] {
	const { squares, hulls, latest, impacts, cursor, aimed, scan, odds, better } = scene;
	const drawn = [squares, hulls, latest, impacts, cursor, aimed, scan, odds, better];
	return [...drawn, pitch, rows, columns, origin.row, origin.column, theme];
}

/** A board that has not changed is not drawn again, though its scene is a new object. */
const Sea = memo(
	({ scene, layout, origin, theme }: SeaProps): ReactNode => (
		<Picture
			lines={drawBoard(scene, layout, origin, theme)}
			width={labelWidth + seaWidth(layout.pitch, layout.columns)}
		/>
	),
	(before, after) => {
		const parts = partsDrawn(before);
		return partsDrawn(after).every((part, at) => part === parts[at]);
	},
);

function isPixelArt({ pitch }: BoardLayout, { colours, hasPixels }: Theme): boolean {
	return pitch.isSquare && colours > 0 && hasPixels;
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
	const labels = new Canvas(labelWidth + seaWidth(pitch, columns), 1);
	const beside = new Canvas(labelWidth, seaHeight(pitch, rows));
	const styleOf = (isAimedAt: boolean): Style => (isAimedAt ? { bold: true } : { fg: theme.palette.muted });
	for (let place = 0; place < columns; place++) {
		const column = origin.column + place;
		const label = makeLabel(scene.rules, 'column', column);
		const x = labelWidth + place * pitch.across + (pitch === narrow ? 1 : (pitch.across - label.length) >> 1);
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
