import { trueColour } from '../terminal/capabilities.js';
import { type Colour, ramp } from '../theme/colour.js';
import type { Theme } from '../theme/theme.js';

/** A level bar whose colour runs through the stops, where the terminal can blend them. Any share above 0 shows. */
export function meter(share: number, room: number, stops: readonly Colour[], theme: Theme): string {
	const { glyphs, paint, painterOf } = theme;
	const width = Math.max(0, room);
	const length = Math.min(width, Math.max(Number(share > 0), Math.round(share * width)));
	const glyph = glyphs.hasBlocks ? '■' : '=';
	const full =
		theme.colours === trueColour && stops.length > 1
			? Array.from({ length }, (_, at) => painterOf({ fg: ramp(stops, at / width) })(glyph)).join('')
			: painterOf({ fg: ramp(stops, share) })(glyph.repeat(length));
	return full + paint.border(glyphs.sea.repeat(width - length));
}
