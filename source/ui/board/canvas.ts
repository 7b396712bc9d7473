import type { Colour } from '../theme/colour.js';
import type { Style, Theme } from '../theme/theme.js';

/** One character. Without a glyph it is two pixels: `fg` is the upper one, and `bg` the lower. */
type Spot = { glyph: string | null; fg: Colour | undefined; bg: Colour | undefined; bold: boolean };

/**
 * A sheet to draw on in layers, in narrow characters and in square pixels, two to a character. What falls outside is
 * dropped, which is how boards scroll.
 */
export class Canvas {
	readonly width: number;
	readonly height: number;
	readonly #spots: Spot[] = [];

	/** The height is in lines. Without a background the terminal's own shows through. */
	constructor(width: number, height: number, background?: Colour) {
		this.width = width;
		this.height = height;
		for (let at = 0; at < width * height; at++)
			this.#spots.push({ glyph: null, fg: background, bg: background, bold: false });
	}

	#spotAt(x: number, line: number): Spot | undefined {
		return x >= 0 && x < this.width ? this.#spots[line * this.width + x] : undefined;
	}

	/** A style without a background keeps the one that is there. */
	put(x: number, line: number, text: string, { fg, bg, bold = false }: Style = {}): void {
		for (let at = 0; at < text.length; at++) {
			const spot = this.#spotAt(x + at, line);
			if (!spot) continue;
			spot.glyph = text[at];
			spot.fg = fg;
			spot.bg = bg ?? spot.bg;
			spot.bold = bold;
		}
	}

	/** `y` counts pixels. A pixel replaces any text at its place. */
	pixel(x: number, y: number, colour: Colour): void {
		const spot = this.#spotAt(x, y >> 1);
		if (!spot) return;
		if (spot.glyph !== null) Object.assign(spot, { glyph: null, fg: spot.bg, bold: false });
		if (y & 1) spot.bg = colour;
		else spot.fg = colour;
	}

	pixelAt(x: number, y: number): Colour | undefined {
		const spot = this.#spotAt(x, y >> 1);
		return y & 1 || spot?.glyph !== null ? spot?.bg : spot.fg;
	}

	fill(left: number, top: number, width: number, height: number, colour: Colour): void {
		for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.pixel(x, y, colour);
	}

	/** Where there is no colour, or there are no half blocks, pixels show only as set or not. */
	lines(theme: Theme): string[] {
		return Array.from({ length: this.height }, (_, line) => {
			const spots = this.#spots.slice(line * this.width, (line + 1) * this.width);
			return theme.colours === 0 ? uncoloured(spots, theme) : coloured(spots, theme);
		});
	}
}

function halfBlock({ fg, bg }: Spot, { glyphs }: Theme): string {
	return glyphs.halves[Number(fg !== undefined) + 2 * Number(bg !== undefined)];
}

function uncoloured(spots: readonly Spot[], theme: Theme): string {
	let [text, run] = ['', ''];
	for (const [x, spot] of spots.entries()) {
		run += spot.glyph ?? halfBlock(spot, theme);
		if (spots[x + 1]?.bold === spot.bold && !spots[x + 1].bg === !spot.bg) continue;
		text += theme.painterOf(spot)(run);
		run = '';
	}
	return text;
}

/** Sends a code only where it changes, since a board has thousands of characters. */
function coloured(spots: readonly Spot[], theme: Theme): string {
	const { codeOf, glyphs } = theme;
	const [plainFg, plainBg] = [codeOf(undefined, 'fg'), codeOf(undefined, 'bg')];
	let [text, fgNow, bgNow, isBold] = ['', plainFg, plainBg, false];
	for (const spot of spots) {
		let { glyph, fg, bg } = spot;
		if (glyph === null && (!fg || !bg)) [glyph, fg, bg] = [halfBlock(spot, theme), fg ?? bg, undefined];
		const bgCode = codeOf(bg, 'bg');
		glyph ??= glyphs.hasBlocks && codeOf(fg, 'bg') !== bgCode ? glyphs.halves[1] : ' ';
		const fgCode = glyph === ' ' ? fgNow : codeOf(fg, 'fg');
		if (spot.bold !== isBold) text += spot.bold ? '\x1b[1m' : '\x1b[22m';
		text += (fgCode === fgNow ? '' : fgCode) + (bgCode === bgNow ? '' : bgCode) + glyph;
		fgNow = fgCode;
		bgNow = bgCode;
		isBold = spot.bold;
	}
	return text + (isBold ? '\x1b[22m' : '') + (fgNow === plainFg ? '' : plainFg) + (bgNow === plainBg ? '' : plainBg);
}
