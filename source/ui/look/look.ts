import { type BackgroundColorName, Chalk, type ChalkInstance } from 'chalk';
import { createContext, useContext } from 'react';
import { capitalised } from '../../engine/text.js';
import type { Settings } from '../../storage/formats.js';
import type { Abilities } from '../terminal/abilities.js';
import { type Glyphs, glyphSets } from './glyphs.js';
import type { Role, Style } from './palette.js';
import { themes } from './themes.js';

/** How things are drawn. Components name a role and never a colour. */
export type Look = {
	readonly glyphs: Glyphs;
	readonly paint: Readonly<Record<Role, (text: string) => string>>;
};

export function makeLook({ colours, ascii }: Abilities, theme: Settings['theme'] = 'standard'): Look {
	// Not Ink's own Chalk, which ignores NO_COLOR and gives up colour when CI is set.
	const chalk = new Chalk({ level: colours === 0 ? 0 : 2 });
	const painters = Object.entries(themes[theme]).map(([role, style]) => [
		role,
		painterOf(chalk, style, colours === 256),
	]);
	return { glyphs: ascii ? glyphSets.ascii : glyphSets.unicode, paint: Object.fromEntries(painters) };
}

function painterOf(chalk: ChalkInstance, { ink, paper, bold, inverse }: Style, has256: boolean): ChalkInstance {
	let painter = bold ? chalk.bold : chalk;
	if (inverse) painter = painter.inverse;
	if (ink) painter = has256 ? painter.ansi256(ink[0]) : painter[ink[1]];
	if (paper)
		painter = has256 ? painter.bgAnsi256(paper[0]) : painter[`bg${capitalised(paper[1])}` as BackgroundColorName];
	return painter;
}

export const LookContext = createContext<Look>(makeLook({ colours: 0, ascii: false }));

export function useLook(): Look {
	return useContext(LookContext);
}
