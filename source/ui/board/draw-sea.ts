import { type Cell, cellAt, indexOf, offset, sameCell } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import { letterOf, shipInitial } from '../../engine/notation.js';
import { conventionsOf, hasClassicFleet } from '../../engine/rules.js';
import { cellsOf, sternOf } from '../../engine/ship.js';
import { chanceText } from '../../engine/text.js';
import type { Glyphs } from '../theme/glyphs.js';
import type { Role } from '../theme/palettes.js';
import type { Theme } from '../theme/theme.js';
import { Canvas } from './canvas.js';
import { type BoardLayout, type Pitch, seaHeight, seaWidth } from './layout.js';
import type { Hull, Scene } from './scene.js';

type Point = readonly [x: number, y: number];

/** What every layer needs in order to draw. */
type Drawing = {
	readonly canvas: Canvas;
	readonly scene: Scene;
	readonly glyphs: Glyphs;
	readonly pitch: Pitch;
	centreOf(cell: Cell): Point;
};

/** The part of a board that starts at `origin`, drawn from the sea upwards: marks, hulls, then highlights. */
export function drawSea(scene: Scene, layout: BoardLayout, origin: Cell, theme: Theme): string[] {
	const { pitch, rows, columns } = layout;
	const canvas = new Canvas(seaWidth(pitch, columns), seaHeight(pitch, rows), 'sea');
	const centreOf = ({ row, column }: Cell): Point => [
		(column - origin.column) * pitch.across + Math.floor(pitch.across / 2),
		(row - origin.row) * pitch.down + Math.floor((pitch.down - 1) / 2),
	];
	const drawing: Drawing = { canvas, scene, glyphs: theme.glyphs, pitch, centreOf };
	for (let row = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++) drawMark(drawing, offset(origin, { row, column }));
	}
	if (scene.odds) drawHeat(drawing, scene.odds);
	for (const hull of scene.hulls) drawHull(drawing, hull);
	for (const cell of scene.latest ?? []) drawLatest(drawing, cell);
	for (const cell of scene.better ?? []) drawPointer(drawing, cell, '{}', 'fits');
	if (scene.scan) drawScan(drawing, scene.scan);
	if (scene.cursor) drawPointer(drawing, scene.cursor, '[]', 'cursor');
	for (const cell of scene.aimed ?? []) drawAimed(drawing, cell);
	return canvas.lines(theme);
}

function squareAt({ squares, rules }: Scene, cell: Cell): Square {
	return squares[indexOf(rules.size, cell)];
}

function markOf({ scene, glyphs }: Drawing, cell: Cell): [glyph: string, role: Role] {
	const { content, ship, stale } = squareAt(scene, cell);
	const letter = conventionsOf(scene.rules).letteredShips && ship !== null ? letterOf(ship) : null;
	const initial = ship === null ? null : shipInitial(scene.rules, ship);
	const marks: Record<Square['content'], [string, Role]> = {
		unknown: [glyphs.sea, 'sea'],
		// Where the fleet is on show, all other water is known; only a scan's water needs setting apart.
		clear: scene.hulls.length > 0 ? [glyphs.sea, 'sea'] : [glyphs.clear, 'miss'],
		miss: [stale ? glyphs.staleMiss : glyphs.miss, 'miss'],
		ship: [letter ?? initial?.toLowerCase() ?? glyphs.ship, 'hull'],
		hit: [initial ?? glyphs.hit, 'hit'],
		sunk: [letter?.toLowerCase() ?? glyphs.wreck, 'wreck'],
	};
	return [marks[content][0], stale ? 'stale' : marks[content][1]];
}

function drawMark(drawing: Drawing, cell: Cell): void {
	const [x, y] = drawing.centreOf(cell);
	const [glyph, role] = markOf(drawing, cell);
	const isSolid = (role === 'hull' || role === 'hit' || role === 'wreck') && drawing.scene.hulls.length === 0;
	if (isSolid && drawing.pitch.across > 2) drawing.canvas.put(x - 1, y, ` ${glyph} `, role);
	else drawing.canvas.put(x, y, glyph, role);
}

/** A cell that has no chance is left bare. A mark stays, even where a ship may have moved onto it. */
function drawHeat(drawing: Drawing, odds: readonly number[]): void {
	const { canvas, scene, glyphs, pitch, centreOf } = drawing;
	const peak = Math.max(...odds);
	for (const [index, chance] of odds.entries()) {
		const cell = cellAt(scene.rules.size, index);
		const { content } = scene.squares[index];
		const isOpen = content === 'unknown' || (content === 'clear' && scene.hulls.length > 0);
		const [x, y] = centreOf(cell);
		const band = chance > 0 ? bandOf(chance, peak) : 0;
		const [left, top] = [x - Math.floor(pitch.across / 2), y - Math.floor((pitch.down - 1) / 2)];

		for (let down = 0; band > 0 && down < pitch.down; down++)
			canvas.put(left, top + down, glyphs.heat[band].repeat(pitch.across), heatRoles[band]);
		if (!isOpen) drawMark(drawing, cell);
		else if (chance === 0) canvas.put(x, y, ' ', 'sea');
	}
}

const hullRoles: Readonly<Record<Hull['state'], readonly [deck: Role, edge: Role]>> = {
	afloat: ['hull', 'hullEdge'],
	sunk: ['wreck', 'wreckEdge'],
	fits: ['fits', 'fitsEdge'],
	clashes: ['hit', 'hitEdge'],
};

function drawHull(drawing: Drawing, hull: Hull): void {
	const { canvas, glyphs, pitch, scene } = drawing;
	const [deck, edge] = hullRoles[hull.state];
	const [left, top] = drawing.centreOf(hull.ship);
	const [right, bottom] = drawing.centreOf(sternOf(hull.ship));
	const isWide = pitch.across > 2;
	if (top === bottom) {
		canvas.put(left, top, glyphs.deckAcross.repeat(right - left + 1), deck);
		if (isWide) canvas.put(left - 1, top, glyphs.left, edge);
		if (isWide) canvas.put(right + 1, top, glyphs.right, edge);
	} else {
		for (let y = top; y <= bottom; y++) {
			const flanks = glyphs.flanks[y === top ? 0 : y === bottom ? 2 : 1];
			if (isWide) canvas.put(left - 1, y, `${flanks[0]} ${flanks[1]}`, edge);
			canvas.put(left, y, glyphs.deckDown, deck);
		}
	}
	for (const cell of cellsOf(hull.ship)) {
		const isHit = hull.state === 'afloat' && squareAt(scene, cell).content === 'hit';
		canvas.put(...drawing.centreOf(cell), isHit ? glyphs.hit : hullGlyph(drawing, hull), isHit ? 'hit' : deck);
	}
}

function hullGlyph({ glyphs, scene }: Drawing, { state, index }: Hull): string {
	if (state === 'clashes') return glyphs.clash;
	if (conventionsOf(scene.rules).letteredShips)
		return state === 'sunk' ? letterOf(index).toLowerCase() : letterOf(index);
	if (state === 'sunk') return glyphs.wreck;
	return hasClassicFleet(scene.rules) ? glyphs.ship : letterOf(index);
}

function bracket({ canvas, centreOf }: Drawing, first: Cell, last: Cell, pair: string, role: Role): void {
	const [left, top] = centreOf(first);
	const [right, bottom] = centreOf(last);
	for (let y = top; y <= bottom; y++) {
		canvas.put(left - 1, y, pair[0], role);
		canvas.put(right + 1, y, pair[1], role);
	}
}

function drawLatest(drawing: Drawing, cell: Cell): void {
	const [, role] = markOf(drawing, cell);
	bracket(drawing, cell, cell, '()', role === 'hit' || role === 'wreck' ? role : 'latest');
}

function drawAimed(drawing: Drawing, cell: Cell): void {
	if (!sameCell(drawing.scene.cursor, cell) && drawing.pitch.across > 2) bracket(drawing, cell, cell, '<>', 'scan');
	drawing.canvas.put(...drawing.centreOf(cell), drawing.glyphs.aimed, 'scan');
}

function drawScan(drawing: Drawing, corner: Cell): void {
	const last = offset(corner, { row: 1, column: 1 }, drawing.scene.rules.scanSize - 1);
	const [left, top] = drawing.centreOf(corner);
	const [right, bottom] = drawing.centreOf(last);
	for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) drawing.canvas.put(x, y, null, 'scan');
	bracket(drawing, corner, last, '{}', 'scan');
}

/** Brackets, because a cursor made of colour alone would vanish without it. */
function drawPointer(drawing: Drawing, cell: Cell, pair: string, role: Role): void {
	bracket(drawing, cell, cell, pair, role);
	const [glyph, own] = markOf(drawing, cell);
	if (own !== 'hit' && own !== 'wreck')
		drawing.canvas.put(...drawing.centreOf(cell), drawing.scene.odds ? glyph : null, role);
}

const heatRoles = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4'] as const satisfies readonly Role[];

/** Where each band ends, as a share of the best chance on the board. The last is narrow, so that the best cells stand out. */
const tops = [0.2, 0.45, 0.7, 0.92, 1];

function bandOf(chance: number, peak: number): number {
	return tops.findIndex((top) => chance <= top * peak);
}

/** Each shade with the highest chance that it stands for. */
export function heatLegend(odds: readonly number[], { paint, glyphs }: Theme, width: number): string {
	const peak = Math.max(...odds);
	if (peak === 0) return paint.muted('Nothing is left to hit.');
	const isWide = width >= 56;
	const bands = heatRoles.map((role, band) => {
		const top = chanceText(peak * tops[band], peak < 0.05 ? 1 : 0);
		return `${paint[role](glyphs.heat[band].repeat(isWide ? 2 : 1))} ${top}`;
	});
	return isWide ? `${paint.muted('Chance, up to')} ${bands.join(width >= 62 ? '  ' : ' ')}` : bands.join(' ');
}
