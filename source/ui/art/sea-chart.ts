import { clamp } from '../../layout/clamp.js';
import type { MissionProgress } from '../../progress/campaign.js';
import { mix } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { eachPixel, noise } from './art.js';
import { Canvas } from './canvas.js';
import { chartArt, inks, type Sprite } from './sprites.js';
import { drawSky } from './title-scene.js';

/** Where a mission's label starts, in columns and lines. Its stars are under it. */
export type Waypoint = { readonly x: number; readonly line: number };

export const waypointWidth = 3;

/** How far down the sea each mission lies. The route repeats if the campaign outgrows it. */
const depths = [0.9, 1, 0.55, 0.1, 0.3, 0.8, 1, 0.6, 0.1, 0, 0.45, 0.95, 0.8, 0.35, 0.6];

const skyLines = (lines: number): number => (lines >= 10 ? Math.floor(lines / 4) : 0);

/** The missions lie from left to right. A narrow chart scrolls to keep the selected one in the middle. */
export function waypointsOf(count: number, selected: number, width: number, lines: number): Waypoint[] {
	const pitch = Math.max(5, (width - 10) / (count - 1));
	const shift = clamp(Math.round(selected * pitch + 4 - width / 2), 0, Math.round((count - 1) * pitch) + 10 - width);
	// The player's ship needs room above each label.
	const [first, last] = [Math.min(skyLines(lines) + 2, lines - 2), lines - 2];
	return Array.from({ length: count }, (_, place) => ({
		x: 3 + Math.round(place * pitch) - shift,
		line: Math.round(first + depths[place % depths.length] * (last - first)),
	}));
}

/** The route between islands, under the title's sunset. Without colour only the route and its labels are drawn. */
export function seaChart(
	missions: readonly MissionProgress[],
	selected: number,
	width: number,
	lines: number,
	theme: Theme,
): string[] {
	const { palette, glyphs, colours, hasPixels } = theme;
	const canvas = new Canvas(width, lines);
	const points = waypointsOf(missions.length, selected, width, lines);
	const horizon = 2 * skyLines(lines);
	const isPainted = colours > 0;
	if (isPainted) {
		if (horizon > 0) drawSky({ canvas, theme, horizon, sun: Math.floor(width * 0.88) }, width, (horizon >> 1) - 4);
		drawWater(canvas, horizon, points, theme);
	}
	for (const [place, to] of points.entries()) {
		const from = points[place - 1] ?? to;
		const fg = missions[place].isOpen ? palette.foam : palette.ripple;
		const steps = Math.max(Math.abs(to.line - from.line), (to.x - from.x) >> 1);
		for (let step = 1; step < steps; step++) {
			const [x, line] = [
				from.x + 1 + ((to.x - from.x) * step) / steps,
				from.line + ((to.line - from.line) * step) / steps,
			];
			canvas.put(Math.round(x), Math.round(line), glyphs.sea, { fg, bold: missions[place].isOpen });
		}
	}
	const drawShip = (art: Sprite, { x, line }: Waypoint): void =>
		eachPixel(art, (across, down, ink) =>
			canvas.pixel(x + 1 - (art[0].length >> 1) + across, 2 * line - art.length + down, palette[inks[ink]]),
		);
	if (isPainted && hasPixels) {
		const last = points.length - 1;
		const isGuarded = !missions[last].stars[0];
		if (isGuarded) drawShip(chartArt.flagship, points[last]);
		if (!isGuarded || selected !== last) drawShip(chartArt.player, points[selected]);
	} else canvas.put(points[selected].x + 1, points[selected].line - 1, glyphs.down, { fg: palette.cursor });
	for (const [place, { x, line }] of points.entries()) {
		const { isOpen, stars } = missions[place];
		const open = stars.includes(true) ? palette.wood : palette.foam;
		const style =
			place === selected
				? theme.textOn(palette.accent)
				: isOpen && isPainted
					? theme.textOn(open)
					: { fg: palette.ripple, bold: isOpen };
		canvas.put(x, line, `${place + 1}`.padStart(2).padEnd(waypointWidth), style);
		for (const [star, isWon] of (isOpen ? stars : []).entries())
			canvas.put(x + star, line + 1, glyphs.star[Number(isWon)], { fg: isWon ? palette.spark : palette.ripple });
	}
	return canvas.lines(theme);
}

/** These are the hills, the grass and the sand. */
const shores = [
	{ above: 1.42, colour: 'keel' },
	{ above: 1.22, colour: 'submarine' },
	{ above: 1.1, colour: 'wood' },
] as const;

/** Land rises wherever the route is far away, so that it never runs aground. */
function drawWater(canvas: Canvas, horizon: number, points: readonly Waypoint[], { palette, colours }: Theme): void {
	const { sea, swell, deep, ripple } = palette;
	const depth = 2 * canvas.height - horizon;
	const reach = Math.max(7, depth * 0.42);
	for (let y = horizon; y < horizon + depth; y++) {
		const water = colours > 256 ? mix(swell, deep, (0.7 * (y - horizon)) / depth) : sea;
		const shallows = colours > 256 ? mix(water, ripple, 0.25) : swell;
		for (let x = 0; x < canvas.width; x++) {
			const along = x - points[0].x;
			const distance = Math.min(...points.map((it) => Math.hypot(x - it.x - 1, y - 2 * it.line)));
			const height =
				Math.min(distance / reach, 0.55 + (y - horizon) / 5) +
				0.1 * Math.sin(along / 2.3) +
				0.08 * noise(along >> 1, y);
			const isCrest = noise(along >> 2, y) < 0.05;
			const land = shores.find(({ above }) => height > above);
			canvas.pixel(x, y, land ? palette[land.colour] : height > 0.98 || isCrest ? shallows : water);
		}
	}
}
