import { chanceText } from '../../engine/text.js';
import { type Colour, mix, ramp } from '../theme/colour.js';
import type { Style, Theme } from '../theme/theme.js';

// A chance is drawn as its share of the best chance on the board.

/** With fewer colours, text art draws the odds as shades of a character. */
export function hasHeatRamp({ colours }: Theme): boolean {
	return colours >= 256;
}

/** It rises steeply at the end, so that the best cells stand out. */
export function heatColour({ palette }: Theme, share: number): Colour {
	return ramp([palette.sea, palette.likely, palette.likeliest], 0.1 + 0.45 * (share + share ** 5));
}

/** Small chances are written as faintly as can still be read. */
export function figureStyle({ textOn }: Theme, water: Colour, share: number): Style {
	const { fg = water } = textOn(water);
	return { fg: mix(water, fg, 0.55 + share), bold: share > 0.7 };
}

/** Where each shade ends. The last is narrow, so that the best cells stand out. */
const tops = [0.2, 0.45, 0.7, 0.92, 1];

export function heatShade({ glyphs }: Theme, share: number): string {
	return glyphs.heat[tops.findIndex((top) => share <= top)];
}

/** The ramp from no chance to the best, or each shade with the highest chance that it stands for. */
export function heatLegend(odds: readonly number[], theme: Theme, isRamp: boolean): string {
	const peak = Math.max(...odds);
	if (peak === 0) return theme.paint.muted('Nothing is left to hit');
	const figure = (share: number): string => chanceText(peak * share, peak < 0.05 ? 1 : 0);
	if (!isRamp) return tops.map((top) => `${heatShade(theme, top)} ${figure(top)}`).join(' ');
	const steps = Array.from({ length: 12 }, (_, step) => theme.painterOf({ bg: heatColour(theme, step / 11) })(' '));
	return `0% ${steps.join('')} ${figure(1)}`;
}
