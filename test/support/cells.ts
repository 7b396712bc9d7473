// Shows bytes in a terminal emulator, so that a test can check what a player would see.
import xterm from '@xterm/headless';
import { lookOf } from '../../source/app/look.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { palettes } from '../../source/ui/theme/palettes.js';
import { themeOf } from '../../source/ui/theme/theme.js';

export const themeFor = ({ theme = 'standard', art = 'automatic', colours, ascii = false }) =>
	themeOf(lookOf({ theme, art, glyphs: 'automatic' }, { colours, needsAscii: ascii }));

/** These are xterm's own defaults. */
const basic = [
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
	0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const levels = [0, 95, 135, 175, 215, 255];
const table = [
	...basic,
	...levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => (red << 16) | (green << 8) | blue))),
	...Array.from({ length: 24 }, (_, step) => (8 + 10 * step) * 0x010101),
];

/** Gives each cell, line by line. A colour is null where it is the terminal's own. */
export async function cellsAfter(bytes, columns, rows) {
	const screen = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
	await new Promise((resolve) => screen.write(bytes, resolve));
	return Array.from({ length: columns * rows }, (_, at) => {
		const [x, y] = [at % columns, Math.floor(at / columns)];
		const cell = screen.buffer.active.getLine(y).getCell(x);
		const glyph = cell.getChars().trim();
		const bg = cell.isBgDefault() ? null : cell.isBgRGB() ? cell.getBgColor() : table[cell.getBgColor()];
		const fg = cell.isFgDefault() ? null : cell.isFgRGB() ? cell.getFgColor() : table[cell.getFgColor()];
		const isInverse = cell.isInverse() > 0;
		// A space shows only its background.
		return { x, y, glyph, bg, isInverse, ...((glyph || isInverse) && { fg, isBold: cell.isBold() > 0 }) };
	});
}

const luminance = (rgb) =>
	[16, 8, 0]
		.map((shift) => ((rgb >> shift) & 255) / 255)
		.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4))
		.reduce((sum, level, at) => sum + level * [0.2126, 0.7152, 0.0722][at], 0);

export const contrast = (one, other) =>
	Math.exp(Math.abs(Math.log((luminance(one) + 0.05) / (luminance(other) + 0.05))));

export const colouredLooks = Object.keys(palettes)
	.filter((theme) => theme !== 'monochrome')
	.flatMap((theme) => [trueColour, 256, 16].map((colours) => ({ theme, colours })));
