import type { Settings } from '../../storage/formats.js';
import type { Colour } from './colour.js';

/**
 * The standard theme. Boards bring their own background, and text keeps to the terminal's own colour or to mid tones,
 * so every theme reads on both dark and light terminals.
 */
const standard = {
	// Text and frames, on the terminal's background.
	muted: [0x7d8794, 244, 'blackBright'],
	border: [0x66758a, 243, 'blackBright'],
	accent: [0x2b93dd, 32, 'cyan'],
	good: [0x22a061, 29, 'green'],
	bad: [0xe5533f, 167, 'red'],
	warning: [0xcc7a0a, 166, 'magenta'],
	white: [0xffffff, 231, 'whiteBright'],
	black: [0x0a1018, 16, 'black'],

	// Water. Cells alternate between `sea` and `swell`, and darken towards `deep`.
	sea: [0x135a8f, 24, 'blue'],
	swell: [0x18639a, 25, 'blue'],
	deep: [0x082a4f, 17, 'blue'],
	shadow: [0x0a3358, 17, 'blue'],
	ripple: [0x5fa6d6, 74, 'cyan'],
	foam: [0xdcefff, 195, 'whiteBright'],

	// Ships.
	hull: [0xd5dde5, 253, 'whiteBright'],
	steel: [0x97a4b2, 248, 'white'],
	deck: [0x66717f, 242, 'blackBright'],
	wood: [0xc9ab7c, 180, 'yellow'],
	lilac: [0xbdb0e8, 147, 'magentaBright'],
	gun: [0x2b333d, 236, 'black'],
	submarine: [0x6c9a84, 72, 'green'],
	keel: [0x47705f, 65, 'green'],
	wreck: [0x1a222d, 234, 'black'],
	debris: [0x36414f, 238, 'blackBright'],
	rust: [0x6b4435, 95, 'black'],

	// Fire, from its edge to its heart.
	ember: [0xe02d1b, 160, 'red'],
	flame: [0xff8c1a, 208, 'redBright'],
	spark: [0xffe96b, 227, 'yellowBright'],

	// What the player points at.
	cursor: [0xffd23f, 220, 'yellowBright'],
	better: [0xff7ad9, 212, 'magentaBright'],
	fits: [0x5ee08a, 114, 'greenBright'],
	scan: [0x8fdcff, 117, 'cyanBright'],

	// The odds rise from `sea` through these.
	likely: [0x1aa79f, 37, 'cyan'],
	likeliest: [0x9df5c0, 157, 'cyanBright'],
} satisfies Record<string, Colour>;

export type Palette = Readonly<Record<keyof typeof standard, Colour>>;

const dark: Palette = {
	...standard,
	muted: [0x8792a3, 245, 'blackBright'],
	accent: [0x7c8cf0, 69, 'blueBright'],
	sea: [0x131f42, 17, 'blue'],
	swell: [0x18264e, 18, 'blue'],
	deep: [0x080d20, 16, 'black'],
	shadow: [0x070b1a, 16, 'blue'],
	ripple: [0x4a66ad, 61, 'cyan'],
	foam: [0xaabfee, 147, 'whiteBright'],
	wreck: [0x343844, 237, 'black'],
	debris: [0x505565, 240, 'blackBright'],
	likely: [0x5a4fcf, 62, 'magenta'],
	likeliest: [0x9fe3ff, 153, 'cyanBright'],
};

const light: Palette = {
	...standard,
	muted: [0x6b7480, 243, 'blackBright'],
	accent: [0x1b76c4, 32, 'cyan'],
	good: [0x188550, 29, 'green'],
	bad: [0xd63a28, 167, 'red'],
	warning: [0xb56200, 130, 'magenta'],
	sea: [0xb4dff5, 153, 'cyanBright'],
	swell: [0xc0e6f8, 195, 'cyanBright'],
	deep: [0x7fc0e6, 117, 'cyan'],
	shadow: [0x7cb0d0, 110, 'cyanBright'],
	ripple: [0x5b9fcd, 74, 'blueBright'],
	foam: [0x1f5f94, 24, 'blue'],
	hull: [0x8b98a6, 246, 'white'],
	steel: [0x667382, 242, 'blackBright'],
	deck: [0x4d5764, 240, 'blackBright'],
	wood: [0xc2a06a, 179, 'yellow'],
	lilac: [0x8878c4, 104, 'magenta'],
	wreck: [0x7794a8, 103, 'cyan'],
	debris: [0x92aec0, 109, 'cyan'],
	rust: [0x8c7468, 95, 'blackBright'],
	cursor: [0x6a1fb8, 55, 'magenta'],
	better: [0xe0189a, 162, 'magentaBright'],
	fits: [0x15a04c, 28, 'green'],
	scan: [0x1d5fc4, 26, 'blue'],
	likely: [0x4fc0b0, 73, 'cyan'],
	likeliest: [0x07604f, 23, 'green'],
};

/** Blue against orange, which stay apart in each of the common kinds of colour blindness. Nothing is red or green. */
const colourBlind: Palette = {
	...standard,
	good: [0x2f86f0, 33, 'blueBright'],
	bad: [0xd0700a, 166, 'yellow'],
	warning: [0xb464c4, 133, 'magenta'],
	submarine: [0x8a8fb8, 103, 'cyan'],
	keel: [0x5f6390, 60, 'cyan'],
	rust: [0x4d5663, 240, 'black'],
	ember: [0xf07800, 208, 'yellow'],
	flame: [0xffb52e, 214, 'yellowBright'],
	spark: [0xfff6c2, 230, 'whiteBright'],
	cursor: [0xffffff, 231, 'whiteBright'],
	better: [0xffd23f, 220, 'yellowBright'],
	fits: [0x7ccbff, 117, 'cyanBright'],
	likely: [0x6f8ff0, 69, 'cyan'],
	likeliest: [0xe2dcff, 189, 'cyanBright'],
};

/** Monochrome shows none of its colours. */
export const palettes: Readonly<Record<Settings['theme'], Palette>> = {
	standard,
	dark,
	light,
	'colour-blind': colourBlind,
	monochrome: standard,
};
