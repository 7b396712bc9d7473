import { type BackgroundColorName, Chalk, type ChalkInstance } from 'chalk';
import { capitalised } from '../../engine/text.js';
import type { Settings } from '../../storage/formats.js';
import type { Tone } from '../../text/notice.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { type Colour, isLight } from './colour.js';
import { type Glyphs, glyphsFor } from './glyphs.js';
import { type Palette, palettes } from './palettes.js';

export type Style = { readonly fg?: Colour; readonly bg?: Colour; readonly bold?: boolean };

/** How things are drawn. Text names a tone, and pictures take their colours from the palette. */
export type Theme = {
	readonly glyphs: Glyphs;
	readonly palette: Palette;
	/** How many colours are shown, which is none in the monochrome theme. */
	readonly colours: Capabilities['colours'];
	readonly paint: Readonly<Record<Tone, (text: string) => string>>;
	/** Gives bold black or white, whichever reads better on this background. */
	textOn(background: Colour): Style;
	painterOf(style: Style): (text: string) => string;
	/** The escape code that sets a colour, or the terminal's own for undefined. It is empty where no colour is shown. */
	codeOf(colour: Colour | undefined, layer: 'fg' | 'bg'): string;
};

const mostCodes = 2000;

export function makeTheme(capabilities: Capabilities, name: Settings['theme'] = 'standard'): Theme {
	const palette = palettes[name];
	const colours = name === 'monochrome' ? 0 : capabilities.colours;
	// Ink's own Chalk is not used, since it ignores NO_COLOR and gives up colour when CI is set.
	const chalk = new Chalk({ level: capabilities.colours === 0 ? 0 : 3 });

	function coloured(painter: ChalkInstance, [rgb, index, basic]: Colour, layer: 'fg' | 'bg'): ChalkInstance {
		if (colours === 16) return painter[layer === 'fg' ? basic : (`bg${capitalised(basic)}` as BackgroundColorName)];
		if (colours === 256) return layer === 'fg' ? painter.ansi256(index) : painter.bgAnsi256(index);
		return painter[layer === 'fg' ? 'rgb' : 'bgRgb'](rgb >> 16, (rgb >> 8) & 255, rgb & 255);
	}

	function painterOf({ fg, bg, bold }: Style): ChalkInstance {
		let painter = bold ? chalk.bold : chalk;
		// Without colour, bold text on a background of its own stands out in reverse.
		if (colours === 0) return bold && bg ? painter.inverse : painter;
		if (fg) painter = coloured(painter, fg, 'fg');
		return bg ? coloured(painter, bg, 'bg') : painter;
	}

	// A picture asks for thousands of codes a frame, mostly the same as in the last.
	const codes = { fg: new Map<number | string, string>(), bg: new Map<number | string, string>() };
	function codeOf(colour: Colour | undefined, layer: 'fg' | 'bg'): string {
		if (colours === 0) return '';
		if (!colour) return layer === 'fg' ? '\x1b[39m' : '\x1b[49m';
		const key = colour[colours === 16 ? 2 : colours === 256 ? 1 : 0];
		let code = codes[layer].get(key);
		if (code === undefined) {
			if (codes[layer].size >= mostCodes) codes[layer].clear();
			[code] = coloured(chalk, colour, layer)(' ').split(' ');
			codes[layer].set(key, code);
		}
		return code;
	}

	const textOn = (bg: Colour): Style => ({ fg: isLight(bg) ? palette.black : palette.white, bg, bold: true });
	const styles: Record<Tone, Style> = {
		text: {},
		strong: { bold: true },
		muted: { fg: palette.muted },
		border: { fg: palette.border },
		accent: { fg: palette.accent, bold: true },
		good: { fg: palette.good, bold: true },
		bad: { fg: palette.bad, bold: true },
		warning: { fg: palette.warning, bold: true },
		triumph: textOn(palette.fits),
		disaster: textOn(palette.ember),
		badge: { fg: palette.white, bg: palette.accent, bold: true },
	};
	const paint = Object.fromEntries(Object.entries(styles).map(([tone, style]) => [tone, painterOf(style)]));
	const glyphs = glyphsFor(capabilities.ascii);
	return { glyphs, palette, colours, paint: paint as Record<Tone, ChalkInstance>, textOn, painterOf, codeOf };
}
