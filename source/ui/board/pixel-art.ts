import { type Cell, sameCell, squareOf } from '../../engine/cell.js';
import { isHit } from '../../engine/observation.js';
import { clamp } from '../../layout/clamp.js';
import { artOf, eachPixel, hullSprite, noise, sized } from '../art/art.js';
import { cellArt, inks, type Sprite, wreckInks } from '../art/sprites.js';
import { trueColour } from '../terminal/capabilities.js';
import { type Colour, isLight, mix, ramp, tint } from '../theme/colour.js';
import {
	burstsOf,
	chanceAt,
	type Drawing,
	figureOf,
	isUnderHull,
	letterAt,
	letterOn,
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
	for (const cell of scene.latest ?? []) stamp(drawing, cell, cellArt.latest);
	for (const cell of scene.aimed ?? []) stamp(drawing, cell, cellArt.aimed, () => palette.scan);
	if (scene.scan) drawCorners(drawing, scene.scan, scene.rules.scanSize, palette.scan);
	for (const cell of scene.better ?? []) drawPointer(drawing, cell, palette.better);
	if (scene.cursor) drawPointer(drawing, scene.cursor, palette.cursor);
	for (const letter of scene.hulls.flatMap((hull) => letterOn(drawing, hull) ?? []))
		drawLetter(drawing, letter.cell, letter.text);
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

function stamp(drawing: Drawing, cell: Cell, art: typeof cellArt.hit, shade?: Shader): void {
	draw(drawing, cell, sized(art, drawing.pitch.across), shade);
}

function drawWater(drawing: Drawing, cell: Cell, scanned: readonly Cell[]): void {
	const { canvas, scene, theme, pitch, peak } = drawing;
	const { palette, colours, glyphs } = theme;
	const [left, line] = drawing.cornerOf(cell);
	const side = pitch.across;
	let water = waterAt(drawing, cell);
	if (scanned.some((it) => sameCell(it, cell))) water = mix(water, palette.scan, 0.3);
	else if (sameCell(scene.cursor, cell) && peak === 0) water = mix(water, palette.white, 0.22);
	canvas.fill(left, line * 2, side, side, water);

	if (peak > 0 || squareAt(drawing, cell).content !== 'unknown') return;
	const luck = noise(cell.row, cell.column);
	// Only true colour has two blues that are close enough for a chequerboard.
	if (colours !== trueColour) canvas.put(left + side / 2, line + (pitch.down >> 1), glyphs.sea, { fg: palette.ripple });
	else if (side > 4 && luck < 0.4) {
		const [x, y] = [left + 1 + Math.floor(luck * 6), line * 2 + 1 + (Math.floor(luck * 97) % (side - 2))];
		canvas.fill(x, y, Math.floor(side / 3), 1, tint(water, palette.ripple, 0.16));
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
		if (hull.state === 'clashes') return mix(colour, palette.ember, 0.7);
		const isHoled = noise(x + hull.index, y) < 0.1;
		return mix(colour, isHoled ? under : palette[inks[wreckInks[ink]]], 2 * sinking - 1);
	});
}

function drawMark(drawing: Drawing, cell: Cell): void {
	const { content, stale } = squareAt(drawing, cell);
	if (content === 'unknown' || (content !== 'hit' && isUnderHull(drawing, cell))) return;
	// Old misses fade, so that the eye goes to the hits.
	const isOldMiss = content === 'miss' && !drawing.scene.latest?.some((it) => sameCell(it, cell));
	const art = stale && content === 'miss' ? cellArt.staleMiss : cellArt[content];
	const fading = stale !== isOldMiss ? 0.4 : 0;
	stamp(drawing, cell, art, (ink, under) => mix(drawing.theme.palette[inks[ink]], under, fading));
}

/** The cursor's own colour would be lost on fire, and on the pale colour of the best odds. */
function drawPointer(drawing: Drawing, cell: Cell, colour: Colour): void {
	const { black, white, cursor } = drawing.theme.palette;
	const water = waterAt(drawing, cell);
	// In the smallest cells the figure is all that there is to see, so the whole cell can point.
	if (drawing.pitch.across === 4 && hasFigure(drawing, cell)) {
		const [left, line] = drawing.cornerOf(cell);
		drawing.canvas.fill(left, line * 2, 4, 4, colour);
		return;
	}
	const isOnOdds = chanceAt(drawing, cell) > 0 && isLight(water) === isLight(colour);
	const isLost = colour === cursor && (isOnOdds || squareAt(drawing, cell).content === 'hit');
	drawCorners(drawing, cell, 1, isLost ? (isLight(water) ? black : white) : colour);
}

/** Round a square of so many cells a side. What would stick out of the board is pushed back onto it. */
function drawCorners({ canvas, cornerOf, pitch }: Drawing, first: Cell, cells: number, colour: Colour): void {
	const sprite = sized(cellArt.corners, pitch.across);
	const [left, line] = cornerOf(first);
	const placed = (at: number): number =>
		at - (sprite.length - pitch.across) / 2 + (at < sprite.length / 2 ? 0 : (cells - 1) * pitch.across);
	eachPixel(sprite, (x, y) =>
		canvas.pixel(
			clamp(left + placed(x), 0, canvas.width - 1),
			clamp(line * 2 + placed(y), 0, canvas.height * 2 - 1),
			colour,
		),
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
	if (letter) drawLetter(drawing, cell, stale && content === 'ship' ? `${letter}?` : letter);
	else if (hasFigure(drawing, cell)) drawLetter(drawing, cell, figureOf(drawing, chance), chance / drawing.peak);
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
