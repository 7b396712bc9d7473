import { type BackgroundColorName, Chalk, type ChalkInstance } from 'chalk';
import type { Look } from '../../app/look.js';
import { capitalised } from '../../engine/text.js';
import type { Tone } from '../../text/notice.js';
import type { Paper } from '../terminal/painter.js';
import { type Colour, channelsOf, contrastOf, isLight, leastContrast, mix, shownAs } from './colour.js';
import { type Glyphs, glyphsFor } from './glyphs.js';
import { type Palette, palettes } from './palettes.js';

export type Style = { readonly fg?: Colour; readonly bg?: Colour; readonly bold?: boolean };

/** How things are drawn. Text names a tone, and pictures take their colours from the palette. */
export type Theme = {
	/** How many colours are shown, which is none in the monochrome theme. */
	readonly colours: number;
	readonly hasPixels: boolean;
	readonly glyphs: Glyphs;
	readonly palette: Palette;
	/** The whole window is painted, so that no contrast depends on the terminal's own colours. */
	readonly paper: Paper;
	readonly paint: Readonly<Record<Tone, (text: string) => string>>;
	/** Gives bold black or white, whichever reads better on this background. */
	textOn(background: Colour): Style;
	/** Lightens or darkens a colour until it has this contrast with its background, as this terminal shows the two. */
	legible(colour: Colour, background: Colour | undefined, least: number): Colour;
	/** The colour of the text is made legible first. */
	painterOf(style: Style): (text: string) => string;
	/** The escape code that sets a colour, or the paper's own for undefined. */
	codeOf(colour: Colour | undefined, ground: Ground): string;
};

type Ground = 'fg' | 'bg';

const mostCodes = 2000;

const themes = new Map<string, Theme>();

/** The same look always gives the same theme, so that a picture can tell that it need not be drawn again. */
export function themeOf(look: Look): Theme {
	const key = Object.values(look).join();
	if (!themes.has(key)) themes.set(key, makeTheme(look));
	return themes.get(key) as Theme;
}

function makeTheme(look: Look): Theme {
	const { isAscii, hasPixels } = look;
	const palette = palettes[look.theme];
	const colours = look.theme === 'monochrome' ? 0 : look.colours;
	// Ink's own Chalk is not used, since it ignores NO_COLOR and gives up colour when CI is set.
	const chalk = new Chalk({ level: look.colours === 0 ? 0 : 3 });

	function coloured(painter: ChalkInstance, [rgb, index, basic]: Colour, ground: Ground): ChalkInstance {
		if (colours === 16) return painter[ground === 'fg' ? basic : (`bg${capitalised(basic)}` as BackgroundColorName)];
		if (colours === 256) return ground === 'fg' ? painter.ansi256(index) : painter.bgAnsi256(index);
		return painter[ground === 'fg' ? 'rgb' : 'bgRgb'](...channelsOf(rgb));
	}

	// A picture asks for thousands of codes a frame, mostly the same as in the last.
	const codes = { fg: new Map<number | string, string>(), bg: new Map<number | string, string>() };
	function codeOf(colour: Colour | undefined, ground: Ground): string {
		if (!colour || colours === 0) return ground === 'fg' ? '\x1b[39m' : '\x1b[49m';
		const key = colour[colours === 16 ? 2 : colours === 256 ? 1 : 0];
		let code = codes[ground].get(key);
		if (code === undefined) {
			if (codes[ground].size >= mostCodes) codes[ground].clear();
			[code] = coloured(chalk, colour, ground)(' ').split(' ');
			codes[ground].set(key, code);
		}
		return code;
	}

	const inkOn = (bg: Colour): Colour => (isLight(shownAs(bg, colours)) ? palette.black : palette.white);
	const textOn = (bg: Colour): Style => ({ fg: inkOn(bg), bg, bold: true });

	function legible(colour: Colour, background: Colour = palette.paper, least: number): Colour {
		const behind = shownAs(background, colours);
		let shade = colour;
		for (let step = 1; step <= 8 && contrastOf(shownAs(shade, colours), behind) < least; step++)
			shade = mix(colour, inkOn(background), step / 8);
		return shade;
	}

	function painterOf({ fg, bg, bold }: Style, least: number = leastContrast.text): ChalkInstance {
		let painter = bold ? chalk.bold : chalk;
		// Without colour, bold text on a background of its own stands out in reverse.
		if (colours === 0) return bold && bg ? painter.inverse : painter;
		if (fg) painter = coloured(painter, legible(fg, bg, least), 'fg');
		return bg ? coloured(painter, bg, 'bg') : painter;
	}

	const paint: Theme['paint'] = {
		text: painterOf({}),
		strong: painterOf({ bold: true }),
		muted: painterOf({ fg: palette.muted }),
		border: painterOf({ fg: palette.border }, leastContrast.mark),
		accent: painterOf({ fg: palette.accent, bold: true }),
		good: painterOf({ fg: palette.good, bold: true }),
		bad: painterOf({ fg: palette.bad, bold: true }),
		warning: painterOf({ fg: palette.warning, bold: true }),
		triumph: painterOf(textOn(palette.good)),
		disaster: painterOf(textOn(palette.bad)),
		badge: painterOf(textOn(palette.accent)),
	};
	const paper = { fg: codeOf(palette.ink, 'fg').slice(2, -1), bg: codeOf(palette.paper, 'bg').slice(2, -1) };
	const glyphs = glyphsFor(isAscii, hasPixels);
	return { glyphs, palette, colours, hasPixels, paper, paint, textOn, legible, painterOf, codeOf };
}

/** Each seat has a colour of its own, wherever several people are told apart. */
export function seatColour({ palette }: Theme, seat: number): Colour {
	const { accent, warning, good, better, steel, likely, wood, lilac } = palette;
	return [accent, warning, good, better, steel, likely, wood, lilac][seat];
}
