import type { ForegroundColorName } from 'chalk';
import type { Settings } from '../../storage/formats.js';

/** A colour in the 256-colour table, and its stand-in among the basic 16. */
export type Colour = readonly [number, ForegroundColorName];

export type Style = {
	readonly fg?: Colour;
	readonly bg?: Colour;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

const sea: Colour = [24, 'blue'];
const white: Colour = [231, 'whiteBright'];
const black: Colour = [16, 'black'];
const steel: Colour = [251, 'white'];
const rust: Colour = [236, 'black'];
const fire: Colour = [160, 'red'];
const gold: Colour = [220, 'yellowBright'];
const green: Colour = [114, 'greenBright'];

/**
 * The standard theme. Boards bring their own background, and text keeps to the terminal's own colour or to mid tones,
 * so everything reads on both dark and light terminals.
 */
export const standard = {
	text: {},
	strong: { bold: true },
	muted: { fg: [244, 'blackBright'] },
	accent: { fg: [32, 'cyan'], bold: true },
	good: { fg: [29, 'green'], bold: true },
	bad: { fg: [167, 'red'], bold: true },
	warning: { fg: [166, 'magenta'], bold: true },
	triumph: { fg: black, bg: green, bold: true },
	disaster: { fg: white, bg: fire, bold: true },
	badge: { fg: white, bg: sea, bold: true },

	sea: { fg: [74, 'cyanBright'], bg: sea },
	miss: { fg: white, bg: sea, bold: true },
	stale: { fg: [110, 'cyan'], bg: sea },
	latest: { fg: gold, bg: sea, bold: true },
	hull: { fg: [238, 'black'], bg: steel },
	hullEdge: { fg: steel, bg: sea },
	hit: { fg: white, bg: fire, bold: true },
	hitEdge: { fg: fire, bg: sea },
	wreck: { fg: [209, 'redBright'], bg: rust },
	wreckEdge: { fg: rust, bg: sea },
	fits: { fg: black, bg: green },
	fitsEdge: { fg: green, bg: sea },
	cursor: { fg: black, bg: gold },
	heat0: { fg: [74, 'cyanBright'], bg: sea },
	heat1: { fg: [74, 'cyan'], bg: sea },
	heat2: { fg: [116, 'cyanBright'], bg: sea },
	heat3: { fg: [187, 'white'], bg: sea },
	heat4: { fg: [215, 'yellow'], bg: sea },
	scan: { fg: black, bg: [117, 'cyanBright'] },
} as const satisfies Record<string, Style>;

export type Role = keyof typeof standard;

type Palette = Readonly<Record<Role, Style>>;

/** The standard theme on another sea. */
function onSea(sea: Colour): Palette {
	const styles = Object.entries(standard as Palette);
	return Object.fromEntries(
		styles.map(([role, style]) => [role, style.bg === standard.sea.bg ? { ...style, bg: sea } : style]),
	) as Palette;
}

const night: Colour = [17, 'blue'];

const dark: Palette = {
	...onSea(night),
	muted: { fg: [247, 'white'] },
	accent: { fg: [81, 'cyanBright'], bold: true },
	good: { fg: [114, 'greenBright'], bold: true },
	bad: { fg: [210, 'redBright'], bold: true },
	warning: { fg: [221, 'yellowBright'], bold: true },
	wreck: { fg: [209, 'redBright'], bg: [239, 'black'] },
	wreckEdge: { fg: [239, 'black'], bg: night },
};

const shallows: Colour = [153, 'cyanBright'];
const slate: Colour = [240, 'blackBright'];

const light: Palette = {
	...onSea(shallows),
	muted: { fg: [241, 'blackBright'] },
	accent: { fg: [25, 'blue'], bold: true },
	good: { fg: [22, 'green'], bold: true },
	bad: { fg: [124, 'red'], bold: true },
	warning: { fg: [130, 'magenta'], bold: true },
	badge: standard.badge,
	sea: { fg: [31, 'blue'], bg: shallows },
	miss: { fg: [17, 'black'], bg: shallows, bold: true },
	stale: { fg: [67, 'blue'], bg: shallows },
	latest: { fg: [124, 'red'], bg: shallows, bold: true },
	hull: { fg: white, bg: slate },
	hullEdge: { fg: slate, bg: shallows },
	fitsEdge: { fg: [28, 'green'], bg: shallows },
	heat0: { fg: [31, 'blue'], bg: shallows },
	heat1: { fg: [74, 'cyan'], bg: shallows },
	heat2: { fg: [32, 'blue'], bg: shallows },
	heat3: { fg: [62, 'magenta'], bg: shallows },
	heat4: { fg: [90, 'magenta'], bg: shallows },
	scan: { fg: white, bg: [25, 'blue'] },
};

const orange: Colour = [208, 'yellow'];
const sky: Colour = [117, 'cyanBright'];

/** Blue against orange, which stay apart in each of the common kinds of colour blindness. Nothing is red or green. */
const colourBlind: Palette = {
	...standard,
	good: { fg: [33, 'blueBright'], bold: true },
	bad: { fg: [166, 'yellow'], bold: true },
	warning: { fg: [133, 'magenta'], bold: true },
	triumph: { fg: black, bg: sky, bold: true },
	disaster: { fg: black, bg: orange, bold: true },
	latest: { ...standard.latest, fg: white },
	hit: { fg: black, bg: orange, bold: true },
	hitEdge: { ...standard.hitEdge, fg: orange },
	wreck: { ...standard.wreck, fg: white },
	fits: { fg: black, bg: sky },
	fitsEdge: { ...standard.fitsEdge, fg: sky },
	cursor: { fg: black, bg: white },
	heat4: { ...standard.heat4, fg: [228, 'yellowBright'] },
};

const reversed: readonly string[] = ['triumph', 'disaster', 'badge', 'hit', 'cursor', 'scan'] satisfies Role[];

const monochrome = Object.fromEntries(
	Object.entries(standard as Palette).map(([role, { bold }]): [string, Style] => [
		role,
		{ bold, inverse: reversed.includes(role) },
	]),
) as Palette;

export const palettes: Readonly<Record<Settings['theme'], Palette>> = {
	standard,
	dark,
	light,
	'colour-blind': colourBlind,
	monochrome,
};
