import type { Settings } from '../../storage/formats.js';
import { black, type Colour, palette, type Role, type Style, white } from './palette.js';

type Theme = Readonly<Record<Role, Style>>;

/** The standard theme on another sea. */
function onSea(sea: Colour): Theme {
	const styles = Object.entries(palette as Theme);
	return Object.fromEntries(
		styles.map(([role, style]) => [role, style.paper === palette.sea.paper ? { ...style, paper: sea } : style]),
	) as Theme;
}

const night: Colour = [17, 'blue'];

const dark: Theme = {
	...onSea(night),
	muted: { ink: [247, 'white'] },
	accent: { ink: [81, 'cyanBright'], bold: true },
	good: { ink: [114, 'greenBright'], bold: true },
	bad: { ink: [210, 'redBright'], bold: true },
	warning: { ink: [221, 'yellowBright'], bold: true },
	wreck: { ink: [209, 'redBright'], paper: [239, 'black'] },
	wreckEdge: { ink: [239, 'black'], paper: night },
};

const shallows: Colour = [153, 'cyanBright'];
const slate: Colour = [240, 'blackBright'];

const light: Theme = {
	...onSea(shallows),
	muted: { ink: [241, 'blackBright'] },
	accent: { ink: [25, 'blue'], bold: true },
	good: { ink: [22, 'green'], bold: true },
	bad: { ink: [124, 'red'], bold: true },
	warning: { ink: [130, 'magenta'], bold: true },
	badge: palette.badge,
	sea: { ink: [31, 'blue'], paper: shallows },
	miss: { ink: [17, 'black'], paper: shallows, bold: true },
	stale: { ink: [67, 'blue'], paper: shallows },
	latest: { ink: [124, 'red'], paper: shallows, bold: true },
	hull: { ink: white, paper: slate },
	hullEdge: { ink: slate, paper: shallows },
	fitsEdge: { ink: [28, 'green'], paper: shallows },
	heat0: { ink: [31, 'blue'], paper: shallows },
	heat1: { ink: [74, 'cyan'], paper: shallows },
	heat2: { ink: [32, 'blue'], paper: shallows },
	heat3: { ink: [62, 'magenta'], paper: shallows },
	heat4: { ink: [90, 'magenta'], paper: shallows },
	beam: { ink: white, paper: [25, 'blue'] },
};

const orange: Colour = [208, 'yellow'];
const sky: Colour = [117, 'cyanBright'];

/** Blue against orange, which stay apart in each of the common kinds of colour blindness. Nothing is red or green. */
const colourBlind: Theme = {
	...palette,
	good: { ink: [33, 'blueBright'], bold: true },
	bad: { ink: [166, 'yellow'], bold: true },
	warning: { ink: [133, 'magenta'], bold: true },
	triumph: { ink: black, paper: sky, bold: true },
	disaster: { ink: black, paper: orange, bold: true },
	latest: { ...palette.latest, ink: white },
	hit: { ink: black, paper: orange, bold: true },
	hitEdge: { ...palette.hitEdge, ink: orange },
	wreck: { ...palette.wreck, ink: white },
	fits: { ink: black, paper: sky },
	fitsEdge: { ...palette.fitsEdge, ink: sky },
	cursor: { ink: black, paper: white },
	heat4: { ...palette.heat4, ink: [228, 'yellowBright'] },
};

const reversed: readonly string[] = ['triumph', 'disaster', 'badge', 'hit', 'cursor', 'beam'] satisfies Role[];

const monochrome = Object.fromEntries(
	Object.entries(palette as Theme).map(([role, { bold }]): [string, Style] => [
		role,
		{ bold, inverse: reversed.includes(role) },
	]),
) as Theme;

export const themes: Readonly<Record<Settings['theme'], Theme>> = {
	standard: palette,
	dark,
	light,
	'colour-blind': colourBlind,
	monochrome,
};
