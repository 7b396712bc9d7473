import { mix, ramp, tint } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';
import { eachPixel, enlarged, noise, wordSprite } from './art.js';
import { Canvas } from './canvas.js';

type Banner = {
	readonly isWin: boolean;
	/** It takes the place of the usual word, if it fits. */
	readonly title?: string;
	readonly width: number;
	readonly lines: number;
	readonly progress: number;
};

/** The width that the longer word needs at its smallest. */
export const bannerWidth = 32;

/** The result as one large word, which sweeps in as `progress` runs to 1: under fireworks, or under rising embers. */
export function bannerLines({ isWin, title = '', width, lines, progress }: Banner, theme: Theme): string[] {
	const { palette, colours, hasPixels } = theme;
	const own = wordSprite(title.toUpperCase());
	const word = title && own[0].length <= width ? own : wordSprite(isWin ? 'VICTORY' : 'DEFEAT');
	const canvas = new Canvas(width, lines);
	const inks = isWin ? [palette.white, palette.spark, palette.flame] : [palette.spark, palette.flame, palette.ember];
	// Without half blocks a pixel takes a whole character.
	const height = hasPixels ? 2 * lines : lines;
	const sprite = enlarged(
		word,
		Math.max(
			1,
			Math.min(Math.floor((height - 2) / 6), Math.floor(width / (Math.max(bannerWidth, word[0].length) + 1))),
		),
	);
	const [left, top] = [(width - sprite[0].length) >> 1, (height - sprite.length) >> 1];

	if (colours > 0 && hasPixels) {
		const glow = isWin ? palette.accent : palette.ember;
		for (let y = 0; y < height; y++)
			canvas.fill(0, y, width, 1, tint(palette.black, glow, 0.08 + 0.4 * (y / height) ** 2));
		const sparks = isWin ? [palette.spark, palette.fits, palette.scan, palette.white] : [palette.flame, palette.ember];
		for (let at = 0; at < (width * height) / 22; at++) {
			const [x, y] = [noise(at, 1) * width, noise(at, 2) * height];
			const isClear = x < left - 1 || x > width - left + 1 || y < top - 1 || y > height - top;
			// Fireworks spread from the middle, and embers rise from the bottom.
			const from = isWin ? [width / 2, height / 2] : [x, height];
			const [nowX, nowY] = [x, y].map((end, axis) => Math.floor(from[axis] + (end - from[axis]) * Math.sqrt(progress)));
			if (isClear) canvas.pixel(nowX, nowY, mix(sparks[at % sparks.length], palette.black, 0.45 * noise(at, 3)));
		}
	}
	eachPixel(sprite, (x, y) => {
		const behind = progress * 1.3 - x / sprite[0].length;
		if (behind < 0) return;
		const colour = mix(palette.white, ramp(inks, y / (sprite.length - 1)), behind / 0.3);
		if (hasPixels) canvas.pixel(left + x, top + y, colour);
		else canvas.put(left + x, top + y, '#', { fg: isWin ? palette.good : palette.bad });
	});
	return canvas.lines(theme);
}

/** Says whether the word has room in so many columns and lines. */
export function fitsBanner(width: number, lines: number, { hasPixels }: Theme): boolean {
	return width >= bannerWidth && lines >= (hasPixels ? 3 : 5);
}
