import { type Cell, cellAt, indexOf, offset } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import { shipInitial } from '../../engine/notation.js';
import { cellsOf, covers } from '../../engine/ship.js';
import { chanceFigure, chanceText } from '../../engine/text.js';
import { type BoardLayout, type Pitch, seaHeight, seaWidth, tiny } from '../../layout/board.js';
import { Canvas } from '../art/canvas.js';
import { type Colour, tint } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { heatColour } from './heat.js';
import type { Impact, Scene } from './scene.js';

// The pixel art and the text art share these.

/** The part of a board that is on show, while it is being drawn. */
export type Drawing = {
	readonly canvas: Canvas;
	readonly scene: Scene;
	readonly theme: Theme;
	readonly pitch: Pitch;
	readonly cells: readonly Cell[];
	/** The best chance on the board, or 0 without odds. */
	readonly peak: number;
	/** Gives a cell's corner, in characters and lines. */
	cornerOf(cell: Cell): readonly [x: number, line: number];
};

export function startDrawing(scene: Scene, { pitch, rows, columns }: BoardLayout, origin: Cell, theme: Theme): Drawing {
	const cells = Array.from({ length: rows * columns }, (_, at) => offset(origin, cellAt(columns, at)));
	const sea = theme.colours === 0 ? undefined : theme.palette.sea;
	return {
		canvas: new Canvas(seaWidth(pitch, columns), seaHeight(pitch, rows), sea),
		scene,
		theme,
		pitch,
		cells,
		peak: Math.max(0, ...(scene.odds ?? [])),
		cornerOf: ({ row, column }) => [(column - origin.column) * pitch.across, (row - origin.row) * pitch.down],
	};
}

/** Where a text starts if it is to lie in the middle of a cell. */
export function middleOf({ cornerOf, pitch }: Drawing, cell: Cell, text: string): [x: number, line: number] {
	const [left, top] = cornerOf(cell);
	return [left + ((pitch.across - text.length + Number(pitch !== tiny)) >> 1), top + ((pitch.down - 1) >> 1)];
}

export function squareAt({ scene }: Drawing, cell: Cell): Square {
	return scene.squares[indexOf(scene.rules.size, cell)];
}

export function chanceAt({ scene }: Drawing, cell: Cell): number {
	return scene.odds?.[indexOf(scene.rules.size, cell)] ?? 0;
}

export function isUnderHull({ scene }: Drawing, cell: Cell): boolean {
	return scene.hulls.some(({ ship }) => covers(ship, cell));
}

/** The sea is a chequerboard, which in true colour darkens with each row. Under the odds it takes the cell's heat. */
export function waterAt(drawing: Drawing, cell: Cell): Colour {
	const { theme, scene, peak } = drawing;
	const { sea, swell, deep } = theme.palette;
	const chance = chanceAt(drawing, cell);
	if (chance > 0) return heatColour(theme, chance / peak);
	const isOdd = (cell.row + cell.column) % 2 === 1;
	// The sea is not chequered under the odds, where a lighter cell would look likelier.
	const water = isOdd && peak === 0 ? swell : sea;
	return tint(water, deep, (0.45 * cell.row) / scene.rules.size);
}

/** A chance as a cell has room to write it. Three figures would run into the next cell's, so those become a ship. */
export function figureOf({ pitch, theme }: Drawing, chance: number): string {
	if (pitch.across > 4) return chanceText(chance);
	const figure = chanceFigure(chance);
	return figure.length > 2 && pitch.across === 3 ? theme.glyphs.ship : figure;
}

/** The initial of a ship that is afloat in a square, where the rules tell it. A capital means that it has been hit. */
export function letterAt(drawing: Drawing, cell: Cell): string | null {
	const { content, ship } = squareAt(drawing, cell);
	if (ship === null || content === 'sunk' || isUnderHull(drawing, cell)) return null;
	const initial = shipInitial(drawing.scene.rules, ship);
	return content === 'hit' ? initial : initial.toLowerCase();
}

/** The untried cells where the rest of a wreck may lie. The odds say more, and so take their place. */
export function doubtfulIn(drawing: Drawing): Cell[] {
	const { doubtful = [], odds } = drawing.scene;
	return odds ? [] : doubtful.filter((cell) => squareAt(drawing, cell).content === 'unknown');
}

/** The cells that an impact bursts on, each with its own progress. A sinking spreads along the hull from the shot. */
export function burstsOf({ scene }: Drawing, { shot, progress }: Impact): { cell: Cell; progress: number }[] {
	const hull = shot.answer === 'sunk' && scene.hulls.find(({ index }) => index === shot.ship);
	if (!hull) return [{ cell: shot.cell, progress }];
	return cellsOf(hull.ship)
		.map((cell) => {
			const distance = Math.abs(cell.row - shot.cell.row) + Math.abs(cell.column - shot.cell.column);
			const delay = (0.5 * distance) / hull.ship.length;
			return { cell, progress: (progress - delay) / 0.6 };
		})
		.filter((burst) => burst.progress >= 0 && burst.progress < 1);
}
