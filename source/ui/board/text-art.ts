import { type Cell, offset, sameCell } from '../../engine/cell.js';
import type { Square } from '../../engine/grid.js';
import { isHit } from '../../engine/observation.js';
import { artOf, hullSprite, lengthened } from '../art/art.js';
import { hullColours } from '../art/sprites.js';
import { type Colour, ramp } from '../theme/colour.js';
import type { Style, Theme } from '../theme/theme.js';
import {
	burstsOf,
	chanceAt,
	type Drawing,
	doubtfulIn,
	figureOf,
	isUnderHull,
	letterAt,
	middleOf,
	squareAt,
	waterAt,
} from './drawing.js';
import { figureStyle, hasHeatRamp, heatShade } from './heat.js';
import { type Hull, type Impact, sinkingOf } from './scene.js';

/** A board in characters, for cells of one line and for terminals without colour or blocks. No state needs colour. */
export function drawTextArt(drawing: Drawing): void {
	const { scene, cells, theme } = drawing;
	const { palette, glyphs, textOn } = theme;
	for (const cell of cells) drawWater(drawing, cell);
	for (const hull of scene.hulls) drawHull(drawing, hull);
	for (const cell of cells) drawMark(drawing, cell);
	for (const cell of doubtfulIn(drawing)) write(drawing, cell, glyphs.doubt, { fg: palette.debris });
	for (const cell of scene.latest ?? []) drawLatest(drawing, cell);
	for (const cell of scene.better ?? []) drawPointer(drawing, cell, '{}', palette.better);
	if (scene.scan) {
		const last = offset(scene.scan, { row: 1, column: 1 }, scene.rules.scanSize - 1);
		bracket(drawing, scene.scan, last, '{}', textOn(palette.scan));
	}
	if (scene.cursor) drawPointer(drawing, scene.cursor, '[]', palette.cursor);
	for (const cell of scene.aimed ?? []) {
		if (!sameCell(scene.cursor, cell) && drawing.pitch.across > 2)
			bracket(drawing, cell, cell, '<>', textOn(palette.scan));
		write(drawing, cell, glyphs.aimed, textOn(palette.scan));
	}
	for (const impact of scene.impacts ?? []) drawImpact(drawing, impact);
}

/** In the middle of a cell. */
function write(drawing: Drawing, cell: Cell, text: string, style: Style): void {
	drawing.canvas.put(...middleOf(drawing, cell, text), text, style);
}

/** Narrow cells share the character between them, which is left alone. */
function fill(drawing: Drawing, cell: Cell, glyph: string, style: Style): void {
	const { canvas, pitch } = drawing;
	const [left, top] = drawing.cornerOf(cell);
	if (pitch.across === 2) write(drawing, cell, glyph, style);
	else for (let line = 0; line < pitch.down; line++) canvas.put(left, top + line, glyph.repeat(pitch.across), style);
}

function bracket({ canvas, cornerOf, pitch }: Drawing, first: Cell, last: Cell, pair: string, style: Style): void {
	const [left, top] = cornerOf(first);
	const [right, bottom] = cornerOf(last);
	for (let line = top; line < bottom + pitch.down; line++) {
		canvas.put(left, line, pair[0], style);
		canvas.put(right + Math.max(2, pitch.across - 1), line, pair[1], style);
	}
}

/** A cell's chance in figures, or null where it has none or they have no room. */
function figureAt(drawing: Drawing, cell: Cell): string | null {
	const { across } = drawing.pitch;
	const chance = chanceAt(drawing, cell);
	if (chance === 0 || squareAt(drawing, cell).content !== 'unknown' || across < (hasHeatRamp(drawing.theme) ? 3 : 4))
		return null;
	return figureOf(drawing, chance);
}

function drawWater(drawing: Drawing, cell: Cell): void {
	const { theme, peak, scene } = drawing;
	const { palette, glyphs } = theme;
	const chance = chanceAt(drawing, cell);
	const figure = figureAt(drawing, cell);
	const water = waterAt(drawing, cell);
	const isChequered = hasHeatRamp(theme) && (drawing.pitch.across > 2 || chance > 0);
	if (isChequered) fill(drawing, cell, ' ', { bg: water });
	else if (chance > (figure ? peak / 5 : 0))
		fill(drawing, cell, heatShade(theme, chance / peak), { fg: palette.likeliest });
	if (figure) write(drawing, cell, figure, figureStyle(theme, hasHeatRamp(theme) ? water : palette.sea, chance / peak));
	// A chequered sea needs no dots. With the odds on show, a cell that has no chance is left bare.
	else if (isChequered ? chance > 0 : !scene.odds) write(drawing, cell, glyphs.sea, { fg: palette.ripple });
}

/** The glyph and the style of each thing that a cell can hold. */
function markOf(content: Square['content'], { glyphs, palette, textOn }: Theme): [glyph: string, style: Style] {
	const marks: Record<Square['content'], [string, Style]> = {
		unknown: [glyphs.sea, { fg: palette.ripple }],
		clear: [glyphs.clear, { fg: palette.ripple }],
		miss: [glyphs.miss, { fg: palette.ripple }],
		ship: [glyphs.ship, { ...textOn(palette.hull), bold: false }],
		hit: [glyphs.hit, { ...textOn(palette.ember), fg: palette.spark }],
		sunk: [glyphs.wreck, { fg: palette.debris, bg: palette.wreck }],
	};
	return marks[content];
}

function drawMark(drawing: Drawing, cell: Cell): void {
	const { theme, pitch } = drawing;
	const { content, stale } = squareAt(drawing, cell);
	if (content === 'unknown' || (content !== 'hit' && isUnderHull(drawing, cell))) return;
	const [glyph, style] = markOf(content, theme);
	const letter = letterAt(drawing, cell);
	if (stale) {
		const faded = content === 'ship' && pitch.across > 2 ? `${letter ?? ''}?` : (letter ?? glyph);
		write(drawing, cell, content === 'miss' ? theme.glyphs.staleMiss : faded, { fg: theme.palette.ripple });
		return;
	}
	// A silhouette is solid already, so a hit on one is a patch of crosses.
	const isOnSolid = pitch.down > 1 && isUnderHull(drawing, cell);
	if (content === 'hit' && theme.colours === 0 && !isOnSolid) fill(drawing, cell, theme.glyphs.blaze, {});
	else if (style.bg) fill(drawing, cell, pitch.down > 1 || content === 'sunk' ? glyph : ' ', style);
	write(drawing, cell, letter ?? glyph, style);
}

function drawHull(drawing: Drawing, hull: Hull): void {
	const { scene, theme, pitch } = drawing;
	const { palette, glyphs } = theme;
	const state = sinkingOf(scene, hull) < 0.7 && hull.state === 'sunk' ? 'afloat' : hull.state;
	const afloat = palette[hullColours[hull.index % hullColours.length]];
	const colour = { afloat, sunk: palette.wreck, fits: palette.fits, clashes: palette.ember }[state];
	const deck = state === 'sunk' ? markOf('sunk', theme)[1] : { ...theme.textOn(colour), bold: false };
	const cover = { afloat: null, fits: null, sunk: glyphs.wreck, clashes: glyphs.clash }[state];
	const [left, top] = drawing.cornerOf(hull.ship);
	// Without colour, solid edges would make a wreck as loud as a hit.
	const edgeOf = (glyph: string): string => (state === 'sunk' && theme.colours === 0 ? ' ' : glyph);
	const put: Put = (x, line, glyph, isEdge) =>
		drawing.canvas.put(
			left + x,
			top + line,
			isEdge ? edgeOf(glyph) : (cover ?? glyph),
			isEdge ? { fg: state === 'sunk' ? palette.debris : colour } : deck,
		);
	if (pitch.down > 1) drawSilhouette(drawing, hull, put);
	else if (hull.ship.direction === 'vertical' && hull.ship.length > 1) drawUpright(drawing, hull, put);
	else drawLevel(drawing, hull, put);
}

/** Draws one character of a hull. An edge lies on the water, and the rest is deck. */
type Put = (x: number, line: number, glyph: string, isEdge: boolean) => void;

function drawLevel({ scene, theme, pitch }: Drawing, { ship, index }: Hull, put: Put): void {
	const art = lengthened(artOf(scene.rules.ships, index).across[Number(!theme.glyphs.hasBlocks)], 3, ship.length);
	const row = pitch.across === 3 ? [...art] : [...art].filter((_, x) => x % 3 !== 2).slice(1);
	const hasEnds = pitch.across === 3;
	for (const [x, glyph] of row.entries()) put(x + 3 - pitch.across, 0, glyph, hasEnds && x % (row.length - 1) === 0);
}

function drawUpright({ scene, theme, pitch }: Drawing, { ship, index }: Hull, put: Put): void {
	const { flanks, hasBlocks } = theme.glyphs;
	const middle = lengthened(artOf(scene.rules.ships, index).down[Number(!hasBlocks)], 1, ship.length);
	for (const [line, glyph] of [...middle].entries()) {
		put(1, line, glyph, false);
		if (pitch.across === 3) for (const side of [0, 1]) put(2 * side, line, flanks[side], true);
	}
}

/** The pixel sprite, with each pixel set or not. Guns are holes in it. */
function drawSilhouette({ scene, theme, pitch }: Drawing, { ship, index, state }: Hull, put: Put): void {
	const { halves, deck } = theme.glyphs;
	const sprite = hullSprite(artOf(scene.rules.ships, index), ship, pitch.across);
	const isSet = (x: number, y: number): number => Number(!'.sg'.includes(sprite[y][x]));
	for (let line = 0; line < sprite.length / 2; line++) {
		for (let x = 0; x < sprite[0].length; x++) {
			const half = isSet(x, 2 * line) + 2 * isSet(x, 2 * line + 1);
			const isCovered = state === 'sunk' || state === 'clashes';
			const hasGun = `${sprite[2 * line][x]}${sprite[2 * line + 1][x]}`.includes('g');
			// In colour a hull is made of whole cells, which no font can spoil.
			if (theme.colours > 0) {
				if (half > 0 || hasGun) put(x, line, hasGun ? theme.glyphs.ship : ' ', false);
			} else if (half === 3 || (half > 0 && isCovered)) put(x, line, deck, false);
			else put(x, line, halves[half], true);
		}
	}
}

function drawLatest(drawing: Drawing, cell: Cell): void {
	const { theme } = drawing;
	const { content } = squareAt(drawing, cell);
	bracket(drawing, cell, cell, '()', content === 'hit' ? markOf('hit', theme)[1] : { fg: theme.palette.foam });
}

/** Brackets leave the cell as it is, and need no colour. A long figure leaves room for only one. */
function drawPointer(drawing: Drawing, cell: Cell, pair: string, colour: Colour): void {
	const { theme, pitch } = drawing;
	const style = theme.textOn(colour);
	const figure = figureAt(drawing, cell) ?? '';
	bracket(drawing, cell, cell, pair, style);
	const mark = figure.length > pitch.across - 2 ? (pair === '[]' ? theme.glyphs.pointer : pair[0]) : '';
	if (figure && (mark || pitch.across === 3)) write(drawing, cell, (mark + figure).slice(-pitch.across), style);
}

function drawImpact(drawing: Drawing, impact: Impact): void {
	const { palette, glyphs, textOn } = drawing.theme;
	const colours = isHit(impact.shot)
		? [palette.white, palette.spark, palette.flame, palette.ember]
		: [palette.foam, palette.ripple, palette.sea];
	const frames = isHit(impact.shot) ? glyphs.explosion : glyphs.splash;
	for (const { cell, progress } of burstsOf(drawing, impact)) {
		const style = textOn(ramp(colours, progress));
		fill(drawing, cell, ' ', style);
		write(drawing, cell, frames[Math.floor(progress * frames.length)], style);
	}
}
