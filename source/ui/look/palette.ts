import type { ForegroundColorName } from 'chalk';

/** A colour in the 256-colour table, and its stand-in among the basic 16. */
export type Colour = readonly [number, ForegroundColorName];

export type Style = {
	readonly ink?: Colour;
	readonly paper?: Colour;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

const sea: Colour = [24, 'blue'];
export const white: Colour = [231, 'whiteBright'];
export const black: Colour = [16, 'black'];
const steel: Colour = [251, 'white'];
const rust: Colour = [236, 'black'];
const fire: Colour = [160, 'red'];
const gold: Colour = [220, 'yellowBright'];
const green: Colour = [114, 'greenBright'];

/**
 * The standard theme. Boards bring their own background, and text keeps to the terminal's own colour or to mid tones,
 * so everything reads on both dark and light terminals.
 */
export const palette = {
	text: {},
	strong: { bold: true },
	muted: { ink: [244, 'blackBright'] },
	accent: { ink: [32, 'cyan'], bold: true },
	good: { ink: [29, 'green'], bold: true },
	bad: { ink: [167, 'red'], bold: true },
	warning: { ink: [166, 'magenta'], bold: true },
	triumph: { ink: black, paper: green, bold: true },
	disaster: { ink: white, paper: fire, bold: true },
	badge: { ink: white, paper: sea, bold: true },

	sea: { ink: [74, 'cyanBright'], paper: sea },
	miss: { ink: white, paper: sea, bold: true },
	stale: { ink: [110, 'cyan'], paper: sea },
	latest: { ink: gold, paper: sea, bold: true },
	hull: { ink: [238, 'black'], paper: steel },
	hullEdge: { ink: steel, paper: sea },
	hit: { ink: white, paper: fire, bold: true },
	hitEdge: { ink: fire, paper: sea },
	wreck: { ink: [209, 'redBright'], paper: rust },
	wreckEdge: { ink: rust, paper: sea },
	fits: { ink: black, paper: green },
	fitsEdge: { ink: green, paper: sea },
	cursor: { ink: black, paper: gold },
	heat0: { ink: [74, 'cyanBright'], paper: sea },
	heat1: { ink: [74, 'cyan'], paper: sea },
	heat2: { ink: [116, 'cyanBright'], paper: sea },
	heat3: { ink: [187, 'white'], paper: sea },
	heat4: { ink: [215, 'yellow'], paper: sea },
	beam: { ink: black, paper: [117, 'cyanBright'] },
} as const satisfies Record<string, Style>;

export type Role = keyof typeof palette;
