import { type Colour, leastContrast } from '../theme/colour.js';
import type { Style, Theme } from '../theme/theme.js';

const isText = /[\w%<>?]/;

/**
 * A sheet to draw on in layers, in narrow characters and in square pixels, two to a character. What falls outside is
 * dropped, which is how boards scroll.
 */
export class Canvas {
	readonly width: number;
	readonly height: number;
	// One entry for each character. Without a glyph it is two pixels: `fg` is the upper one, and `bg` the lower.
	readonly #glyphs: (string | null)[];
	readonly #fg: (Colour | undefined)[];
	readonly #bg: (Colour | undefined)[];
	readonly #bold: Uint8Array;

	/** The height is in lines. Without a background the page shows through. */
	constructor(width: number, height: number, background?: Colour) {
		this.width = width;
		this.height = height;
		const length = Math.max(0, width * height);
		this.#glyphs = new Array(length).fill(null);
		this.#fg = new Array(length).fill(background);
		this.#bg = new Array(length).fill(background);
		this.#bold = new Uint8Array(length);
	}

	/** -1 off the sheet. */
	#indexOf(x: number, line: number): number {
		return x >= 0 && x < this.width && line >= 0 && line < this.height ? line * this.width + x : -1;
	}

	/** A style without a background keeps the one that is there. */
	put(x: number, line: number, text: string, { fg, bg, bold = false }: Style = {}): void {
		for (let place = 0; place < text.length; place++) {
			const at = this.#indexOf(x + place, line);
			if (at < 0) continue;
			this.#glyphs[at] = text[place];
			this.#fg[at] = fg;
			this.#bg[at] = bg ?? this.#bg[at];
			this.#bold[at] = Number(bold);
		}
	}

	/** `y` counts pixels. A pixel replaces any text at its place. */
	pixel(x: number, y: number, colour: Colour): void {
		const at = this.#indexOf(x, y >> 1);
		if (at < 0) return;
		if (this.#glyphs[at] !== null) this.#fg[at] = this.#bg[at];
		this.#glyphs[at] = null;
		this.#bold[at] = 0;
		(y & 1 ? this.#bg : this.#fg)[at] = colour;
	}

	pixelAt(x: number, y: number): Colour | undefined {
		const at = this.#indexOf(x, y >> 1);
		return at < 0 ? undefined : (y & 1 || this.#glyphs[at] !== null ? this.#bg : this.#fg)[at];
	}

	fill(left: number, top: number, width: number, height: number, colour: Colour): void {
		for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.pixel(x, y, colour);
	}

	/** Without colour, pixels show only as set or not. Without half blocks, a cell takes the colour of its lower one. */
	lines(theme: Theme): string[] {
		return Array.from({ length: this.height }, (_, line) =>
			theme.colours === 0 ? this.#uncoloured(line * this.width, theme) : this.#coloured(line * this.width, theme),
		);
	}

	#halfBlock(at: number, { glyphs }: Theme): string {
		return glyphs.halves[Number(this.#fg[at] !== undefined) + 2 * Number(this.#bg[at] !== undefined)];
	}

	#uncoloured(start: number, theme: Theme): string {
		const end = start + this.width;
		let [text, run] = ['', ''];
		for (let at = start; at < end; at++) {
			run += this.#glyphs[at] ?? this.#halfBlock(at, theme);
			if (at + 1 < end && this.#bold[at + 1] === this.#bold[at] && !this.#bg[at + 1] === !this.#bg[at]) continue;
			text += theme.painterOf({ bg: this.#bg[at], bold: this.#bold[at] === 1 })(run);
			run = '';
		}
		return text;
	}

	/**
	 * Sends a code only where it changes, since a board has thousands of characters. A solid cell is a space, and any
	 * other is a lower half block. A font's blocks often fall short of the top of the line, where a gap then shows the
	 * upper pixel's own colour.
	 */
	#coloured(start: number, { codeOf, legible, palette, hasPixels }: Theme): string {
		const [plainFg, plainBg] = [codeOf(undefined, 'fg'), codeOf(undefined, 'bg')];
		const parts: string[] = [];
		let [fgNow, bgNow, boldNow] = [plainFg, plainBg, 0];
		for (let at = start; at < start + this.width; at++) {
			let [glyph, fg, bg] = [this.#glyphs[at], this.#fg[at], this.#bg[at]];
			if (glyph === null) {
				const isSplit = hasPixels && codeOf(fg, 'bg') !== codeOf(bg, 'bg');
				[glyph, fg, bg] = isSplit ? ['▄', bg ?? palette.paper, fg] : [' ', undefined, bg ?? fg];
			} else if (glyph !== ' ' && (fg ?? bg))
				fg = legible(fg ?? palette.ink, bg, leastContrast[isText.test(glyph) ? 'text' : 'mark']);
			const [fgCode, bgCode] = [glyph === ' ' ? fgNow : codeOf(fg, 'fg'), codeOf(bg, 'bg')];
			if (this.#bold[at] !== boldNow) parts.push(boldNow ? '\x1b[22m' : '\x1b[1m');
			if (fgCode !== fgNow) parts.push(fgCode);
			if (bgCode !== bgNow) parts.push(bgCode);
			parts.push(glyph);
			fgNow = fgCode;
			bgNow = bgCode;
			boldNow = this.#bold[at];
		}
		parts.push(boldNow ? '\x1b[22m' : '', fgNow === plainFg ? '' : plainFg, bgNow === plainBg ? '' : plainBg);
		return parts.join('');
	}
}
