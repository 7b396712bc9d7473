import { type BackgroundColorName, Chalk, type ChalkInstance } from 'chalk';
import { createContext, useContext } from 'react';
import { capitalised } from '../../engine/text.js';
import type { Settings } from '../../storage/formats.js';
import type { Capabilities } from '../terminal/capabilities.js';
import { type Glyphs, glyphsFor } from './glyphs.js';
import { palettes, type Role, type Style } from './palettes.js';

/** How things are drawn. Components name a role and never a colour. */
export type Theme = {
	readonly glyphs: Glyphs;
	readonly paint: Readonly<Record<Role, (text: string) => string>>;
};

export function makeTheme({ colours, ascii }: Capabilities, theme: Settings['theme'] = 'standard'): Theme {
	// Not Ink's own Chalk, which ignores NO_COLOR and gives up colour when CI is set.
	const chalk = new Chalk({ level: colours === 0 ? 0 : 2 });
	const styles = Object.entries(palettes[theme]);
	const painters = styles.map(([role, style]) => [role, painterOf(chalk, style, colours === 256)]);
	return { glyphs: glyphsFor(ascii), paint: Object.fromEntries(painters) };
}

function painterOf(chalk: ChalkInstance, { fg, bg, bold, inverse }: Style, has256: boolean): ChalkInstance {
	let painter = bold ? chalk.bold : chalk;
	if (inverse) painter = painter.inverse;
	if (fg) painter = has256 ? painter.ansi256(fg[0]) : painter[fg[1]];
	if (bg) painter = has256 ? painter.bgAnsi256(bg[0]) : painter[`bg${capitalised(bg[1])}` as BackgroundColorName];
	return painter;
}

export const ThemeContext = createContext<Theme>(makeTheme({ colours: 0, ascii: false }));

export function useTheme(): Theme {
	return useContext(ThemeContext);
}
