import { clamp } from '../../layout/clamp.js';
import { type Colour, mix, ramp, tint } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { eachPixel, enlarged, noise, wordSprite } from './art.js';
import { Canvas } from './canvas.js';
import { asciiWarship, inks, type Sprite, titleArt } from './sprites.js';

/** Where things lie, in pixels. */
type Stage = { readonly canvas: Canvas; readonly theme: Theme; readonly horizon: number; readonly sun: number };

type Occasion = { readonly word: string; readonly hasFireworks: boolean };

const everyDay: Occasion = { word: 'BATTLESHIP', hasFireworks: false };

/** The logo over a warship at sunset, as large as these lines allow. Without colour it is a silhouette. */
export function titleScene(width: number, lines: number, theme: Theme, occasion: Occasion = everyDay): string[] {
	const { palette, colours, hasPixels } = theme;
	const canvas = new Canvas(width, lines);
	const height = lines * 2;
	const word = wordSprite(occasion.word);
	const scale = Math.min(Math.floor((width - 2) / word[0].length), clamp(Math.floor(height / 14), 1, 4));
	// Without half blocks, each row of a letter takes a whole line.
	const logo = enlarged(word, scale).flatMap((row) => (hasPixels || scale > 1 ? [row] : [row, row]));
	const logoTop = hasPixels ? clamp(Math.floor(height / 14), 1, 6) : 2 * Number(lines > 10);
	const below = height - logoTop - logo.length - 2;
	const logoWidth = logo[0]?.length ?? 0;
	// A low, wide scene has its ship beside the logo.
	const isBeside = hasPixels && below < titleArt.small.length && width >= logoWidth + titleArt.small[0].length + 16;
	const logoLeft = isBeside ? Math.floor(width * 0.04) : (width - logoWidth) >> 1;
	const room = isBeside ? height - 3 : below;
	const ship = [enlarged(titleArt.large, 2), titleArt.large, titleArt.small].find(
		(art) => art.length <= room && (art[0].length + 16 <= width || art === titleArt.small),
	);
	const keel = height - (ship ? clamp((room - ship.length) >> 1, 2, 8) : 2);
	const horizon = ship ? keel - Math.ceil(ship.length / 4) : height - 2;
	const left = isBeside ? logoLeft + logoWidth : Math.max(0, Math.floor((width - (ship?.[0].length ?? 0)) * 0.35));
	const stage = { canvas, theme, horizon, sun: Math.floor(width * (isBeside ? 0.92 : 0.84)) };

	const isPainted = colours > 0;
	if (isPainted) {
		drawSky(stage, logoLeft, logoTop + logo.length);
		if (occasion.hasFireworks && hasPixels) drawFireworks(stage, logoLeft);
		drawSea(stage);
	} else drawWaves(stage, keel);
	if (!hasPixels && (!ship || ship === titleArt.small)) {
		const top = ((keel + 1) >> 1) - asciiWarship.length;
		for (const [line, text] of (2 * top >= logo.length ? asciiWarship : []).entries()) {
			const x = Math.max(0, (width - 48) >> 1) + text.search(/\S/);
			canvas.put(x, top + line, text.trim(), isPainted && line > 0 ? { fg: palette.hull, bg: palette.gun } : {});
		}
	} else if (ship) {
		const ground = isPainted ? horizon : keel;
		if (left > 22) drawShip(stage, titleArt.distant, (left - 16) >> 1, ground, isPainted);
		if (isPainted) drawWake(stage, left, ship[0].length, keel);
		drawShip(stage, ship, left, keel, isPainted);
	}
	if (hasPixels && colours > 16 && scale > 1)
		eachPixel(logo, (x, y) => canvas.pixel(logoLeft + x + 1, logoTop + y + 1, palette.shadow));
	const shades = logo.map((_, y) =>
		isPainted ? tint(palette.foam, palette.ripple, (0.6 * y) / logo.length) : palette.accent,
	);
	eachPixel(logo, (x, y) => canvas.pixel(logoLeft + x, logoTop + y, shades[y]));
	return canvas.lines(theme);
}

export function drawSky({ canvas, theme, horizon, sun }: Stage, margin: number, logoEnd: number): void {
	const radius = Math.min(horizon - logoEnd - 2, Math.floor(canvas.height / 2), canvas.width >> 3);
	const { deep, sea, ember, flame, spark, white, black } = theme.palette;
	const stops = [deep, mix(deep, sea, 0.3), mix(deep, sea, 0.6), mix(sea, ember, 0.4), mix(ember, flame, 0.7)];
	// With few colours a gradient would be stripes, so only the horizon glows.
	const flat = theme.colours === 16 && sea[2] === 'blue' ? black : theme.colours === 16 ? white : deep;
	for (let y = 0; y < horizon; y++) {
		const sky =
			theme.colours > 256 ? ramp(stops, (y / (horizon - 1)) ** 1.4) : ([flame, ember][horizon - 1 - y] ?? flat);
		canvas.fill(0, y, canvas.width, 1, sky);
		const star = Math.floor(noise(1, y) * canvas.width);
		// A star among the letters would look like a part of one.
		if (theme.hasPixels && y < horizon / 2 && (y > logoEnd || Math.min(star, canvas.width - star) < margin - 1))
			canvas.pixel(star, y, tint(sky, white, 0.7 - y / horizon));
		const reach = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (horizon - y - 0.5) ** 2)));
		if (horizon - y <= radius)
			canvas.fill(sun - reach, y, 2 * reach, 1, mix(flame, spark, 0.4 + (horizon - y) / radius));
	}
}

/** They burst in the margins, on either side of the word. */
function drawFireworks({ canvas, theme, horizon }: Stage, margin: number): void {
	const { spark, fits, better, scan } = theme.palette;
	for (const [burst, colour] of [spark, better, fits, scan].entries()) {
		const inset = margin * (burst < 2 ? 0.3 : 0.72);
		const [x, y] = [burst % 2 ? canvas.width - inset : inset, horizon * (burst < 2 ? 0.25 : 0.55)];
		const radius = Math.max(3, Math.min(horizon / 5, margin / 4));
		for (let ray = 0; ray < 8; ray++) {
			const [across, down] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
			for (const reach of ray % 2 ? [radius] : [radius - 1, radius])
				canvas.pixel(Math.round(x + across * reach), Math.round(y + down * reach), colour);
		}
	}
}

function drawSea({ canvas, theme, horizon, sun }: Stage): void {
	const { sea, swell, deep, ripple, flame } = theme.palette;
	const depth = canvas.height * 2 - horizon;
	for (let row = 0; row < depth; row++) {
		const y = horizon + row;
		const water = theme.colours > 256 ? mix(swell, deep, (0.8 * row) / depth) : sea;
		canvas.fill(0, y, canvas.width, 1, water);
		const crest = theme.colours > 256 ? mix(water, ripple, 0.3) : swell;
		for (let count = 0; count < canvas.width / 28; count++)
			canvas.fill(Math.floor(noise(y, count + 1) * canvas.width), y, 2 + Math.min(row, 5), 1, crest);
		const reach = Math.round((1 - row / depth) * (2 + depth * noise(row, 7) * 0.7));
		const glint = mix(flame, water, row % 2 ? 0.7 : (0.6 * row) / depth);
		canvas.fill(sun - reach + (row % 3) - 1, y, 2 * reach, 1, glint);
	}
}

function drawWaves({ canvas, theme }: Stage, keel: number): void {
	for (let line = (keel + 1) >> 1; line < canvas.height; line++) {
		const waves = Array.from({ length: canvas.width }, (_, x) => (noise(x >> 1, line) < 0.55 ? '~' : ' '));
		canvas.put(0, line, waves.join(''), { fg: theme.palette.ripple });
	}
}

/** The ship's shadow on the water, and foam at its bow and behind its stern. */
function drawWake({ canvas, theme }: Stage, left: number, length: number, keel: number): void {
	const { shadow, foam, ripple } = theme.palette;
	canvas.fill(left + 2, keel, length - 6, 1, shadow);
	for (let x = -length >> 2; x < length; x++) {
		const isBow = x > length * 0.85;
		if (isBow || noise(x >> 1, 3) < (x < 4 ? 0.7 : 0.3))
			canvas.pixel(left + x, x < 2 || x > length - 6 ? keel - 1 : keel, isBow ? foam : ripple);
	}
}

/** In a silhouette the lights and the portholes are holes. */
function drawShip({ canvas, theme }: Stage, art: Sprite, left: number, keel: number, isPainted: boolean): void {
	const colourOf = (ink: string): Colour => theme.palette[isPainted ? inks[ink] : 'muted'];
	eachPixel(art, (x, y, ink) => {
		if (isPainted || ink !== 'y') canvas.pixel(left + x, keel - art.length + y, colourOf(ink));
	});
}
