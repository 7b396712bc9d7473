import type { ForegroundColorName } from 'chalk';

/** A true colour as `0xrrggbb`, with its stand-ins in the 256-colour table and among the basic 16. */
export type Colour = readonly [rgb: number, index: number, basic: ForegroundColorName];

function channelsOf(rgb: number): [red: number, green: number, blue: number] {
	return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

function blended([from]: Colour, [to]: Colour, share: number): number {
	const ends = channelsOf(to);
	return channelsOf(from).reduce((rgb, level, at) => (rgb << 8) | Math.round(level + (ends[at] - level) * share), 0);
}

/** The closest entry of the table's colour cube or its greys. Chalk's own takes the cube's uneven steps for even. */
function nearestIndex(rgb: number): number {
	const levels = channelsOf(rgb);
	const steps = levels.map((level) => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))));
	const grey = Math.max(0, Math.min(23, Math.round(((levels[0] + levels[1] + levels[2]) / 3 - 8) / 10)));
	const errorOf = (shown: (at: number) => number): number =>
		levels.reduce((sum, level, at) => sum + (level - shown(at)) ** 2, 0);
	const isGrey = errorOf(() => 8 + grey * 10) < errorOf((at) => steps[at] && 55 + steps[at] * 40);
	return isGrey ? 232 + grey : 16 + steps[0] * 36 + steps[1] * 6 + steps[2];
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

/** Whether dark text reads better on it than white does, by its luma. */
export function isLight([rgb]: Colour): boolean {
	const [red, green, blue] = channelsOf(rgb);
	return 0.299 * red + 0.587 * green + 0.114 * blue > 135;
}
