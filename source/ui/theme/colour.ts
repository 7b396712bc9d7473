/** The basic 16 in the order of their codes, as xterm shows them. Other terminals have shades of their own. */
export const basicColours = {
	black: 0x000000,
	red: 0xcd0000,
	green: 0x00cd00,
	yellow: 0xcdcd00,
	blue: 0x0000ee,
	magenta: 0xcd00cd,
	cyan: 0x00cdcd,
	white: 0xe5e5e5,
	blackBright: 0x7f7f7f,
	redBright: 0xff0000,
	greenBright: 0x00ff00,
	yellowBright: 0xffff00,
	blueBright: 0x5c5cff,
	magentaBright: 0xff00ff,
	cyanBright: 0x00ffff,
	whiteBright: 0xffffff,
} as const;

/** A true colour as `0xrrggbb`, with its stand-ins in the 256-colour table and among the basic 16. */
export type Colour = readonly [rgb: number, index: number, basic: keyof typeof basicColours];

/** These are the least contrasts that the Web Content Accessibility Guidelines ask for. */
export const leastContrast = { text: 4.5, mark: 3 } as const;

export function channelsOf(rgb: number): [red: number, green: number, blue: number] {
	return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

function blended([from]: Colour, [to]: Colour, share: number): number {
	const ends = channelsOf(to);
	return channelsOf(from).reduce((rgb, level, at) => (rgb << 8) | Math.round(level + (ends[at] - level) * share), 0);
}

const cubeLevel = (step: number): number => step && 55 + step * 40;
const greyLevel = (step: number): number => 8 + step * 10;

/** The closest entry of the table's colour cube or its greys. */
function nearestIndex(rgb: number): number {
	const levels = channelsOf(rgb);
	const steps = levels.map((level) => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))));
	const grey = Math.max(0, Math.min(23, Math.round(((levels[0] + levels[1] + levels[2]) / 3 - 8) / 10)));
	const errorOf = (shown: (at: number) => number): number =>
		levels.reduce((sum, level, at) => sum + (level - shown(at)) ** 2, 0);
	const isGrey = errorOf(() => greyLevel(grey)) < errorOf((at) => cubeLevel(steps[at]));
	return isGrey ? 232 + grey : 16 + steps[0] * 36 + steps[1] * 6 + steps[2];
}

/** The true colour that a terminal with so many colours shows for this one. */
export function shownAs([rgb, index, basic]: Colour, colours: number): number {
	if (colours !== 256) return colours === 16 ? basicColours[basic] : rgb;
	if (index >= 232) return greyLevel(index - 232) * 0x010101;
	return [36, 6, 1].reduce((sum, unit) => (sum << 8) | cubeLevel(Math.floor((index - 16) / unit) % 6), 0);
}

/** The colour that is `share` of the way from one to the other. */
export function mix(from: Colour, to: Colour, share: number): Colour {
	if (share <= 0 || share >= 1) return share <= 0 ? from : to;
	const rgb = blended(from, to, share);
	return [rgb, nearestIndex(rgb), (share < 0.5 ? from : to)[2]];
}

/** The same for a difference so slight that only true colour should show it. */
export function tint(from: Colour, to: Colour, share: number): Colour {
	return [blended(from, to, share), from[1], from[2]];
}

/** The colour at `share` of the way along evenly spaced stops. */
export function ramp(stops: readonly Colour[], share: number): Colour {
	const place = Math.max(0, Math.min(1, share)) * (stops.length - 1);
	return mix(stops[Math.floor(place)], stops[Math.ceil(place)], place % 1);
}

const linear = Array.from({ length: 256 }, (_, level) =>
	level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

function luminanceOf(rgb: number): number {
	return 0.2126 * linear[rgb >> 16] + 0.7152 * linear[(rgb >> 8) & 255] + 0.0722 * linear[rgb & 255];
}

/** It runs from 1 for equally bright colours to 21 for black and white. */
export function contrastOf(one: number, other: number): number {
	const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
	return Math.max(ratio, 1 / ratio);
}

/** Whether black reads better on it than white does. */
export function isLight(rgb: number): boolean {
	return contrastOf(rgb, 0) > contrastOf(rgb, 0xffffff);
}
