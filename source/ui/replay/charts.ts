import { type Grade, isPoor } from '../../coach/judge.js';
import type { ReviewedShot } from '../../coach/review.js';
import { isHit } from '../../engine/observation.js';
import { clamp } from '../../layout/clamp.js';
import type { Size } from '../../layout/viewport.js';
import { Canvas } from '../art/canvas.js';
import { type Colour, isLight, mix, tint } from '../theme/colour.js';
import { seatColour, type Theme } from '../theme/theme.js';

export function gradeColour({ palette }: Theme, grade: Grade): Colour {
	return { best: palette.good, good: palette.accent, doubtful: palette.warning, mistake: palette.bad }[grade];
}

/** A chart brings its own background, as a board does. */
function groundOf({ palette }: Theme): Colour {
	return isLight(palette.paper[0]) ? palette.white : palette.black;
}

/** The columns that the percentages take. */
const margin = 5;

/** A sheet with percentages down its left. The last line is left for the level axis. */
function chartCanvas(theme: Theme, { width, height }: Size, rows: number): Canvas {
	const canvas = new Canvas(width, height);
	const parts = rows >= 13 && rows % 4 === 1 ? 4 : rows % 2 === 1 ? 2 : 1;
	for (let part = 0; part <= parts; part++)
		canvas.put(0, (part * (rows - 1)) / parts, `${100 - (100 * part) / parts}%`.padStart(4), {
			fg: theme.palette.muted,
		});
	return canvas;
}

/** Labels the axis with as many round numbers up to `last` as have room. */
function labelAxis(canvas: Canvas, theme: Theme, title: string, last: number, columnOf: (it: number) => number): void {
	const style = { fg: theme.palette.muted };
	const line = canvas.height - 1;
	const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((it) => columnOf(1 + it) - columnOf(1) >= 6) ?? 1000;
	canvas.put(0, line, title, style);
	for (let value = step; value <= last; value += step) {
		const text = `${value}`;
		canvas.put(Math.min(columnOf(value) - (text.length >> 1), canvas.width - text.length), line, text, style);
	}
}

type Race = {
	/** Each side's chance at the start and after each turn. The first side's shots are the ones marked. */
	readonly chances: readonly (readonly number[])[];
	readonly shots: readonly ReviewedShot[];
	readonly numbered: readonly ReviewedShot[];
};

/** The chances as stacked areas, the first at the bottom. Its edge changes colour at each poor shot. */
export function winningChart(theme: Theme, size: Size, { chances, shots, numbered }: Race): string[] {
	// With an odd number of rows, 50% runs through the middle of one. The lowest charts do without turns.
	const rows = size.height < 4 ? size.height : size.height - 1 - (size.height % 2);
	const canvas = chartCanvas(theme, size, rows);
	const [columns, turns] = [size.width - margin, chances[0].length - 1];
	const columnOf = (turn: number): number => margin + Math.round((turn / turns) * (columns - 1));
	const tops = topsOf(chances, columns, 2 * rows);
	if (theme.colours > 0) canvas.fill(margin, 0, columns, 2 * rows, groundOf(theme));
	for (const band of [...tops.keys()].reverse()) drawArea(canvas, theme, band, tops[band], 2 * rows);

	const middle = rows >> 1;
	for (let x = 0; x < columns; x += theme.colours > 0 ? 2 : 4) {
		const isClear = tops.every((top) => top[x] >> 1 !== middle);
		if (isClear) canvas.put(margin + x, middle, theme.glyphs.frame[4], { fg: theme.palette.steel });
	}
	const edgeAt = (x: number): number => Math.min(2 * rows - 1, tops[0][x - margin]);
	for (const { turn, grade } of shots.filter(isPoor).sort((one, other) => one.cost - other.cost))
		canvas.pixel(columnOf(turn.round), edgeAt(columnOf(turn.round)), gradeColour(theme, grade));

	const padding = columns >= 36 ? ' ' : '';
	const badgeWidth = 1 + 2 * padding.length;
	const badges: Spot[] = [];
	for (const [place, { turn, grade }] of numbered.entries()) {
		const x = columnOf(turn.round);
		const spots = spotsNear({ x: x - padding.length, line: Math.max(0, (edgeAt(x) >> 1) - 1) }, rows).map((it) => ({
			...it,
			x: clamp(it.x, margin, size.width - badgeWidth),
		}));
		const isFree = (spot: Spot): boolean =>
			badges.every((it) => it.line !== spot.line || Math.abs(it.x - spot.x) > badgeWidth);
		const spot = spots.find(isFree) ?? spots[0];
		badges.push(spot);
		canvas.put(spot.x, spot.line, `${padding}${place + 1}${padding}`, theme.textOn(gradeColour(theme, grade)));
	}
	if (rows < size.height - 1)
		for (let turn = 1; turn <= turns; turn++)
			canvas.put(columnOf(turn), rows, theme.glyphs.sea, { fg: theme.palette.border });
	if (rows < size.height) labelAxis(canvas, theme, 'turn', turns, columnOf);
	return canvas.lines(theme);
}

/** Gives the highest pixel of each band in each column. */
function topsOf(chances: Race['chances'], columns: number, depth: number): number[][] {
	const totals = new Array<number>(columns).fill(0);
	return chances.map((series) =>
		totals.map((_, x) => {
			const turn = (x / (columns - 1)) * (series.length - 1);
			totals[x] += series[Math.floor(turn)] * (1 - (turn % 1)) + series[Math.ceil(turn)] * (turn % 1);
			return Math.round((1 - totals[x]) * depth);
		}),
	);
}

/** Fills from a bright, unbroken edge down to the floor. The first band is strong, and the others are dim. */
function drawArea(canvas: Canvas, theme: Theme, band: number, tops: readonly number[], depth: number): void {
	const { white, black } = theme.palette;
	const [colour, ground] = [seatColour(theme, band), groundOf(theme)];
	const edge = band === 0 ? mix(colour, ground === white ? black : white, 0.48) : colour;
	const shades = Array.from({ length: depth }, (_, y) =>
		band === 0 ? tint(colour, ground, (0.6 * y) / depth) : mix(colour, ground, 0.72 + (0.18 * y) / depth),
	);
	for (const [x, top] of tops.entries()) {
		const edgeEnd = Math.max(top + 1, tops[x - 1] ?? 0, tops[x + 1] ?? 0);
		for (let y = top; y < depth; y++) canvas.pixel(margin + x, y, y < edgeEnd && y > 0 ? edge : shades[y]);
	}
}

type Spot = { readonly x: number; readonly line: number };

/** The spot itself, then those above it and below it, and then the same further and further to the side. */
function spotsNear({ x, line }: Spot, rows: number): Spot[] {
	const lines = Array.from({ length: rows }, (_, at) => (at <= line ? line - at : at));
	return [0, -2, 2, -4, 4].flatMap((aside) => lines.map((it) => ({ x: x + aside, line: it })));
}

/** A bar for each shot: its chance in the colour of its grade, and behind it the chance of the better shot. */
export function shotsChart(theme: Theme, size: Size, shots: readonly ReviewedShot[]): string[] {
	const rows = size.height - 2;
	const canvas = chartCanvas(theme, size, rows);
	const columns = size.width - margin;
	const columnOf = (shot: number): number => margin + Math.floor(((shot - 1) * columns) / shots.length);
	const ground = groundOf(theme);
	if (theme.colours > 0) canvas.fill(margin, 0, columns, 2 * rows, ground);
	// Where shots share a column, the costliest is drawn last.
	for (const [place, shot] of [...shots.entries()].sort(([, one], [, other]) => one.cost - other.cost)) {
		const left = columnOf(place + 1);
		const width = Math.max(1, columnOf(place + 2) - left - Number(columns >= 2 * shots.length));
		const bar = (chance: number, colour: Colour): void => {
			const height = Math.max(1, Math.round(chance * 2 * rows));
			canvas.fill(left, 2 * rows - height, width, height, colour);
		};
		if (theme.colours > 0) {
			bar(1, ground);
			bar(shot.bestChance ?? 0, mix(theme.palette.deck, ground, 0.3));
		}
		bar(shot.chance, gradeColour(theme, shot.grade));
		if (isHit(shot)) canvas.put(columnOf(place + 1.4), rows, theme.glyphs.hit, { fg: theme.palette.bad });
	}
	if (shots.length > 0) labelAxis(canvas, theme, 'shot', shots.length, (shot) => columnOf(shot + 0.4));
	return canvas.lines(theme);
}
