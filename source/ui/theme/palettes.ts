import type { Settings } from '../../storage/formats.js';
import type { Colour } from './colour.js';

/** Each sea is dark or pale enough for every mark to have a contrast of 3 with it, even a miss. */
const standard = {
	// The window, its text and its frames.
	paper: [0x0b1420, 233, 'black'],
	ink: [0xdde5ee, 254, 'whiteBright'],
	muted: [0x8593a5, 246, 'white'],
	border: [0x566a83, 242, 'blackBright'],
	accent: [0x55b1f2, 75, 'cyanBright'],
	good: [0x5ed690, 78, 'greenBright'],
	bad: [0xff705a, 203, 'redBright'],
	warning: [0xf5b042, 215, 'yellowBright'],
	white: [0xffffff, 231, 'whiteBright'],
	black: [0x000000, 16, 'black'],

	// Water. Cells alternate between `sea` and `swell`, and darken towards `deep`.
	sea: [0x0e4070, 17, 'blue'],
	swell: [0x13497c, 18, 'blue'],
	deep: [0x072447, 17, 'blue'],
	shadow: [0x061d38, 16, 'blue'],
	ripple: [0x5f9fd0, 68, 'cyanBright'],
	foam: [0xdcefff, 195, 'whiteBright'],

	// Ships.
	hull: [0xd5dde5, 253, 'whiteBright'],
	steel: [0x97a4b2, 248, 'white'],
	deck: [0x66717f, 242, 'blackBright'],
	wood: [0xc9ab7c, 180, 'white'],
	lilac: [0xbdb0e8, 147, 'cyanBright'],
	gun: [0x2b333d, 236, 'black'],
	submarine: [0x7db398, 108, 'greenBright'],
	keel: [0x52826d, 65, 'green'],
	wreck: [0x15171c, 234, 'black'],
	debris: [0xab917e, 138, 'white'],
	rust: [0x74452f, 94, 'blackBright'],

	// Fire, from its edge to its heart.
	ember: [0xe8341f, 196, 'redBright'],
	flame: [0xff8c1a, 208, 'yellow'],
	spark: [0xffe96b, 227, 'yellowBright'],

	// What the player points at.
	cursor: [0xffffff, 231, 'whiteBright'],
	better: [0xff8ade, 212, 'greenBright'],
	fits: [0x5ee08a, 114, 'greenBright'],
	scan: [0x8fdcff, 117, 'cyanBright'],

	// The odds rise from `sea` through these.
	likely: [0x14807f, 30, 'cyan'],
	likeliest: [0x62e8a4, 85, 'cyanBright'],
} satisfies Record<string, Colour>;

export type Palette = Readonly<Record<keyof typeof standard, Colour>>;

const dark: Palette = {
	...standard,
	paper: [0x000000, 16, 'black'],
	ink: [0xc4cad6, 251, 'whiteBright'],
	accent: [0x8c9bf5, 111, 'cyanBright'],
	sea: [0x131f42, 234, 'blue'],
	swell: [0x19284f, 235, 'blue'],
	deep: [0x080d20, 232, 'black'],
	shadow: [0x070b1a, 232, 'blue'],
	ripple: [0x5a78c0, 68, 'cyanBright'],
	foam: [0xc0d0f5, 189, 'whiteBright'],
	wreck: [0x050507, 16, 'black'],
	debris: [0x8c7868, 137, 'white'],
	rust: [0x593524, 52, 'blackBright'],
	likely: [0x5a4fcf, 62, 'magenta'],
	likeliest: [0x7fd4fa, 117, 'cyanBright'],
};

const light: Palette = {
	...standard,
	paper: [0xffffff, 231, 'whiteBright'],
	ink: [0x17212d, 234, 'black'],
	muted: [0x626c79, 242, 'black'],
	border: [0x8490a0, 245, 'blackBright'],
	accent: [0x1263ad, 25, 'blue'],
	good: [0x11743f, 22, 'blueBright'],
	bad: [0xc22d1c, 160, 'red'],
	warning: [0x985200, 94, 'magenta'],
	sea: [0xbfe4f7, 153, 'cyanBright'],
	swell: [0xcdebfa, 195, 'cyanBright'],
	deep: [0x9cd0ee, 117, 'cyan'],
	shadow: [0x7cb0d0, 110, 'cyanBright'],
	ripple: [0x3776a6, 25, 'blue'],
	foam: [0x0b3a66, 17, 'blue'],
	hull: [0x66737f, 242, 'blackBright'],
	steel: [0x4a5663, 240, 'blackBright'],
	deck: [0x39424e, 238, 'blackBright'],
	wood: [0x8f6a2e, 94, 'black'],
	lilac: [0x7160b4, 61, 'magenta'],
	gun: [0x161b21, 234, 'black'],
	submarine: [0x3c7a5e, 29, 'blueBright'],
	keel: [0x2a5843, 22, 'blue'],
	wreck: [0xb9b0a6, 249, 'white'],
	debris: [0x7a6658, 95, 'black'],
	rust: [0xa87c5e, 137, 'blackBright'],
	ember: [0xc81e0c, 160, 'red'],
	flame: [0xf56a0a, 202, 'redBright'],
	cursor: [0x5a14a8, 55, 'black'],
	better: [0xc80f88, 162, 'magenta'],
	fits: [0x0e7c39, 28, 'blueBright'],
	scan: [0x1d5fc4, 26, 'magenta'],
	likely: [0x4fc0b0, 73, 'cyan'],
	likeliest: [0x07604f, 23, 'green'],
};

/** Blue against orange, which stay apart in each of the common kinds of colour blindness. Nothing is red or green. */
const colourBlind: Palette = {
	...standard,
	good: [0x6cb4ff, 75, 'cyanBright'],
	bad: [0xf59425, 208, 'yellowBright'],
	warning: [0xe6c8f0, 183, 'magentaBright'],
	submarine: [0x9fa4d0, 146, 'cyanBright'],
	keel: [0x6c70a0, 61, 'cyan'],
	debris: [0x92989f, 246, 'white'],
	rust: [0x4d5663, 240, 'blackBright'],
	ember: [0xf07800, 208, 'yellow'],
	flame: [0xffb52e, 214, 'yellowBright'],
	spark: [0xffe99a, 229, 'yellowBright'],
	better: [0xffd23f, 220, 'yellowBright'],
	fits: [0x7ccbff, 117, 'cyanBright'],
	likely: [0x4f6fd8, 62, 'cyan'],
	likeliest: [0xc2bcff, 147, 'cyanBright'],
};

/** Monochrome shows none of its colours. */
export const palettes: Readonly<Record<Settings['theme'], Palette>> = {
	standard,
	dark,
	light,
	'colour-blind': colourBlind,
	monochrome: standard,
};
