import { type Cell, sameCell, squareOf } from '../../engine/cell.js';
import { isHit } from '../../engine/observation.js';
import { covers } from '../../engine/ship.js';
import { artOf, eachPixel, hullSprite, noise, sized } from '../art/art.js';
import { type CellArt, cellArt, inks, type Sprite } from '../art/sprites.js';
import { trueColour } from '../terminal/capabilities.js';
import { type Colour, leastContrast, mix, ramp, tint } from '../theme/colour.js';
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
import { figureStyle } from './heat.js';
import { type Hull, type Impact, sinkingOf } from './scene.js';

/** A board in half-block pixels, from the sea upwards. Its cells are `pitch.across` pixels square. */
export function drawPixelArt(drawing: Drawing): void {
	const { scene, cells, theme } = drawing;
	const { palette } = theme;
	const scanned = scene.scan ? squareOf(scene.rules.scanSize, scene.scan) : [];
	for (const cell of cells) drawWater(drawing, cell, scanned);
	for (const hull of scene.hulls) drawHull(drawing, hull);
	for (const cell of cells) drawMark(drawing, cell);
	for (const cell of doubtfulIn(drawing)) drawDoubt(drawing, cell);
	for (const cell of scene.latest ?? []) drawLatest(drawing, cell);
	for (const cell of scene.aimed ?? []) stamp(drawing, cell, cellArt.aimed, () => palette.scan);
	if (scene.scan) drawCorners(drawing, scene.scan, scene.rules.scanSize, palette.scan);
	for (const cell of scene.better ?? []) drawPointer(drawing, cell, palette.better);
	if (scene.cursor) drawPointer(drawing, scene.cursor, palette.cursor);
	for (const cell of cells) drawLabel(drawing, cell);
	for (const impact of scene.impacts ?? []) drawImpact(drawing, impact);
}

/** A pixel's colour, from its ink and from what lies under it. */
type Shader = (ink: string, under: Colour, x: number, y: number) => Colour;

function draw({ canvas, cornerOf, theme }: Drawing, cell: Cell, sprite: Sprite, shade?: Shader): void {
	const [left, line] = cornerOf(cell);
	eachPixel(sprite, (x, y, ink) => {
		const under = canvas.pixelAt(left + x, line * 2 + y);
		if (under) canvas.pixel(left + x, line * 2 + y, shade ? shade(ink, under, x, y) : theme.palette[inks[ink]]);
	});
}

function stamp(drawing: Drawing, cell: Cell, art: CellArt, shade?: Shader): void {
	draw(drawing, cell, sized(art, drawing.pitch.across), shade);
}

function drawWater(drawing: Drawing, cell: Cell, scanned: readonly Cell[]): void {
	const { canvas, theme, pitch, peak } = drawing;
	const { palette, colours, glyphs } = theme;
	const [left, line] = drawing.cornerOf(cell);
	const side = pitch.across;
	let water = waterAt(drawing, cell);
	if (scanned.some((it) => sameCell(it, cell))) water = mix(water, palette.scan, 0.3);
	canvas.fill(left, line * 2, side, side, water);

	if (peak > 0 || side < 4 || squareAt(drawing, cell).content !== 'unknown') return;
	const luck = noise(cell.row, cell.column);
	// The basic colours have no two blues that are close enough for a chequerboard.
	if (colours === 16) canvas.put(...middleOf(drawing, cell, glyphs.sea), glyphs.sea, { fg: palette.ripple });
	else if (colours === trueColour && side > 4 && luck < 0.4) {
		const [x, y] = [left + 1 + Math.floor(luck * 6), line * 2 + 1 + (Math.floor(luck * 97) % (side - 2))];
		canvas.fill(x, y, Math.floor(side / 3), 1, tint(water, palette.ripple, 0.1));
	}
}

function drawHull(drawing: Drawing, hull: Hull): void {
	const { scene, theme, pitch } = drawing;
	const { palette } = theme;
	const sprite = hullSprite(artOf(scene.rules.ships, hull.index), hull.ship, pitch.across);
	const sinking = sinkingOf(scene, hull);
	draw(drawing, hull.ship, sprite, (ink, under, x, y) => {
		const colour = palette[inks[ink]];
		if (ink === 's') return mix(colour, under, Math.max(0.3, sinking));
		if (hull.state === 'fits') return mix(colour, palette.fits, 0.55);
		// Red alone is too faint on the blue of the basic colours, so a ship that doesn't fit has stripes.
		if (hull.state === 'clashes') return (x + y) % 4 === 0 ? palette.spark : mix(colour, palette.ember, 0.7);
		// A wreck is dark, but for the edge that the light falls on.
		const before = hull.ship.direction === 'horizontal' ? sprite[y - 1]?.[x] : sprite[y][x - 1];
		const luck = noise(x + hull.index, y);
		const isEdge = '.s'.includes(before ?? '.') && (luck > 0.2 || pitch.across < 4);
		return mix(colour, isEdge ? palette.debris : luck < 0.22 ? palette.rust : palette.wreck, 2 * sinking - 1);
	});
}

function drawMark(drawing: Drawing, cell: Cell): void {
	const { content, stale } = squareAt(drawing, cell);
	const { theme, pitch, canvas } = drawing;
	if (content === 'unknown' || (content !== 'hit' && isUnderHull(drawing, cell))) return;
	const sprite = sized(stale && content === 'miss' ? cellArt.staleMiss : cellArt[content], pitch.across);
	// In a small cell, a few pixels of water would be as loud as a ship.
	const glyph = theme.glyphs[content === 'clear' ? 'clear' : stale ? 'sea' : 'staleMiss'];
	if (sprite.length > 0) draw(drawing, cell, sprite);
	else canvas.put(...middleOf(drawing, cell, glyph), glyph, { fg: theme.palette.ripple });
}

/** The water is stained, and keeps any colour that a scan has given it. */
function drawDoubt(drawing: Drawing, cell: Cell): void {
	const { canvas, pitch, theme } = drawing;
	const { palette, glyphs } = theme;
	const [left, line] = drawing.cornerOf(cell);
	const water = canvas.pixelAt(left, line * 2);
	if (!water) return;
	canvas.fill(left, line * 2, pitch.across, pitch.across, mix(water, palette.wreck, 0.45));
	canvas.put(...middleOf(drawing, cell, glyphs.doubt), glyphs.doubt, { fg: palette.debris });
}

/** The latest miss is still a splash, and any other latest shot has its corners lit. */
function drawLatest(drawing: Drawing, cell: Cell): void {
	const { content } = squareAt(drawing, cell);
	const { theme, pitch, canvas } = drawing;
	// A splash would fill the cursor's ring in the smallest cells, and the two would read as one white square.
	if (pitch.across === 4 && sameCell(drawing.scene.cursor, cell)) return;
	if (content !== 'miss' || isUnderHull(drawing, cell)) stamp(drawing, cell, cellArt.flash);
	else if (pitch.across > 2) stamp(drawing, cell, cellArt.splash);
	else canvas.put(...drawing.cornerOf(cell), '()', { fg: theme.palette.foam, bold: true });
}

/** It keeps inside its cell, and takes another colour over a pale ship or pale odds. */
function drawPointer(drawing: Drawing, cell: Cell, colour: Colour): void {
	const { theme, pitch, scene } = drawing;
	const [left, line] = drawing.cornerOf(cell);
	const isDoubtful = doubtfulIn(drawing).some((it) => sameCell(it, cell));
	const glyph = isDoubtful ? theme.glyphs.doubt : squareAt(drawing, cell).content === 'clear' && theme.glyphs.clear;
	// In the smallest cells a ring would cover a character, so the whole cell points, with the character on it.
	if (pitch.across === 4 && (glyph || hasFigure(drawing, cell))) {
		drawing.canvas.fill(left, line * 2, 4, 4, colour);
		if (glyph) drawLetter(drawing, cell, glyph);
		return;
	}
	// Only the heart of a fire shows inside the ring, and that is nearly as pale as the ring is.
	if (pitch.across === 4 && squareAt(drawing, cell).content === 'hit')
		drawing.canvas.fill(left + 1, line * 2 + 1, 2, 2, theme.palette.ember);
	const isOnShip = scene.hulls.some(({ ship, state }) => state === 'afloat' && covers(ship, cell));
	const shown = theme.legible(colour, waterAt(drawing, cell), leastContrast.mark);
	drawCorners(drawing, cell, 1, isOnShip ? theme.palette.flame : shown);
}

/** Round a square of so many cells a side. */
function drawCorners({ canvas, cornerOf, pitch }: Drawing, first: Cell, cells: number, colour: Colour): void {
	const [left, line] = cornerOf(first);
	const placed = (at: number): number => at + (at < pitch.across / 2 ? 0 : (cells - 1) * pitch.across);
	eachPixel(sized(cellArt.corners, pitch.across), (x, y) =>
		canvas.pixel(left + placed(x), line * 2 + placed(y), colour),
	);
}

/** Text in the middle of a cell, on whatever is drawn there. */
function drawLetter(drawing: Drawing, cell: Cell, text: string, share?: number): void {
	const { canvas, pitch, theme } = drawing;
	const [left] = drawing.cornerOf(cell);
	const [x, line] = middleOf(drawing, cell, text);
	const under = canvas.pixelAt(left + pitch.across / 2, line * 2 + 1);
	if (under) canvas.put(x, line, text, share === undefined ? theme.textOn(under) : figureStyle(theme, under, share));
}

function hasFigure(drawing: Drawing, cell: Cell): boolean {
	const isAimed = drawing.scene.aimed?.some((it) => sameCell(it, cell));
	return chanceAt(drawing, cell) > 0 && squareAt(drawing, cell).content === 'unknown' && !isAimed;
}

function drawLabel(drawing: Drawing, cell: Cell): void {
	const { content, stale } = squareAt(drawing, cell);
	const chance = chanceAt(drawing, cell);
	const letter = letterAt(drawing, cell);
	if (stale && content === 'ship') drawLetter(drawing, cell, `${letter ?? ''}?`);
	else if (letter) drawLetter(drawing, cell, letter);
	else if (hasFigure(drawing, cell)) {
		const figure = figureOf(drawing, chance);
		// Brackets tell the cursor from the palest of the odds.
		const isAimedAt = drawing.pitch.across === 4 && figure.length < 3 && sameCell(drawing.scene.cursor, cell);
		drawLetter(drawing, cell, isAimedAt ? `[${figure.padStart(2)}]` : figure, chance / drawing.peak);
	}
}

/** A ring of spray for a miss, and a fireball for a hit. Both spread past the cell, and fade. */
function drawImpact(drawing: Drawing, impact: Impact): void {
	const { canvas, pitch, theme } = drawing;
	const { white, foam, spark, flame, ember } = theme.palette;
	const side = pitch.across;
	for (const { cell, progress } of burstsOf(drawing, impact)) {
		const [left, line] = drawing.cornerOf(cell);
		const radius = side * (0.45 + 0.75 * Math.sqrt(progress));
		for (let y = -side; y < 2 * side; y++) {
			for (let x = -side; x < 2 * side; x++) {
				const reach = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) / radius;
				const under = reach < 1 && canvas.pixelAt(left + x, line * 2 + y);
				if (!under) continue;
				const ragged = reach + 0.35 * noise(x + cell.row, y + cell.column);
				const isSpray = reach > 0.72 || ragged < 0.9 - 1.6 * progress;
				if (isHit(impact.shot) ? ragged > 1.1 : !isSpray) continue;
				const colour = isHit(impact.shot) ? ramp([white, spark, flame, ember], 0.75 * ragged + 0.5 * progress) : foam;
				canvas.pixel(left + x, line * 2 + y, mix(colour, under, isHit(impact.shot) ? progress ** 3 : progress));
			}
		}
	}
}
