import { type ReactNode, useRef } from 'react';
import stringWidth from 'string-width';
import { type Cell, offset, sameCell } from '../../engine/cell.js';
import { makeLabel } from '../../engine/notation.js';
import { printable } from '../../engine/text.js';
import { useClicks } from '../clicks.js';
import { Lines } from '../components/lines.js';
import { clamp } from '../keys.js';
import type { Click } from '../terminal/mouse.js';
import { type Theme, useTheme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import { drawSea } from './draw-sea.js';
import { type BoardLayout, cellUnder, margins, seaWidth } from './layout.js';
import type { Scene } from './scene.js';

type Props = {
	readonly scene: Scene;
	readonly layout: BoardLayout;
	readonly title: string;
	/** Set into the bottom of the frame. */
	readonly footer?: string;
	readonly isActive?: boolean;
	/** The cell that a board too large for the window keeps in sight. */
	readonly focus?: Cell;
	readonly onClick?: (cell: Cell, button: Click['button']) => void;
};

/** One framed and labelled board. */
export function Board({ scene, layout, title, footer = '', isActive = false, focus, onClick }: Props): ReactNode {
	const theme = useTheme();
	const { paint, glyphs } = theme;
	const { size } = scene.rules;
	const clicked = useRef<Cell>(null);
	const origin = useOrigin(size, layout, focus, clicked.current);
	const box = useClicks(({ x, y, button }) => {
		const cell = cellUnder(layout, x, y);
		if (!cell) return;
		clicked.current = offset(origin, cell);
		onClick?.(clicked.current, button);
	});
	const [topLeft, topRight, bottomLeft, bottomRight, across, down] = isActive ? glyphs.activeFrame : glyphs.frame;
	const frame = isActive ? paint.accent : paint.muted;

	// An arrow in the frame points to where there is more board.
	const edge = (left: string, text: string, more: string, right: string): string => {
		const label = text && ` ${fitted(text, layout.width - 6 - more.length)} `;
		const rest = across.repeat(layout.width - 4 - stringWidth(label) - more.length);
		return frame(left + across) + paint.strong(label) + frame(rest + more + across + right);
	};
	const west = origin.column > 0 ? glyphs.left : down;
	const east = origin.column + layout.columns < size ? glyphs.right : down;
	const margin = ' '.repeat(layout.width - margins.left - 1 - seaWidth(layout.pitch, layout.columns));
	const labels = rowLabels(scene, layout, origin, theme);
	return (
		<Lines
			ref={box}
			lines={[
				edge(topLeft, title, origin.row > 0 ? glyphs.up : '', topRight),
				`${frame(west)}   ${columnLabels(scene, layout, origin, theme)}${margin.slice(1)}${frame(east)}`,
				...drawSea(scene, layout, origin, theme).map((sea, y) => frame(down) + labels[y] + sea + margin + frame(down)),
				edge(bottomLeft, footer, origin.row + layout.rows < size ? glyphs.down : '', bottomRight),
			]}
		/>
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
	origin.current = { row: follow(row, rows, focus?.row), column: follow(column, columns, focus?.column) };
	return origin.current;
}

function columnLabels({ rules, cursor }: Scene, { pitch, columns }: BoardLayout, origin: Cell, theme: Theme): string {
	const canvas = new Canvas(seaWidth(pitch, columns) + 1, 1, 'muted');
	for (let place = 0; place < columns; place++) {
		const column = origin.column + place;
		const label = makeLabel(rules, 'column', column);
		const x = place * pitch.across + Math.floor(pitch.across / 2) - (pitch.across > 2 ? label.length - 1 : 0);
		canvas.put(x, 0, label, column === cursor?.column ? 'strong' : 'muted');
	}
	return canvas.lines(theme)[0];
}

function rowLabels({ rules, cursor }: Scene, { pitch, rows }: BoardLayout, origin: Cell, theme: Theme): string[] {
	const canvas = new Canvas(margins.left - 1, rows * pitch.down, 'text');
	for (let place = 0; place < rows; place++) {
		const row = origin.row + place;
		const y = place * pitch.down + Math.floor((pitch.down - 1) / 2);
		canvas.put(0, y, makeLabel(rules, 'row', row).padStart(2), row === cursor?.row ? 'strong' : 'muted');
	}
	return canvas.lines(theme);
}

function fitted(text: string, width: number): string {
	const characters = [...printable(text)];
	while (stringWidth(characters.join('')) > width) characters.pop();
	return characters.join('');
}
