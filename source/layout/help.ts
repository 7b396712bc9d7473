import type { Rules } from '../engine/rules.js';
import { galleryPitch, type Pitch, pitches } from './board.js';
import { clamp } from './clamp.js';
import { wrapped } from './lines.js';
import type { Size } from './viewport.js';

/** What a page of help holds, as far as its layout goes. */
type Contents = {
	readonly keys: readonly unknown[];
	readonly legend?: { readonly rules: Rules; readonly marks: readonly unknown[] };
	readonly sentences: readonly string[];
};

export type HelpLayout = {
	/** The marks are drawn about as large as a classic board is in this window. */
	readonly pitch: Pitch;
	/** The widths of the keys and sentences, of the marks, and of the fleet, which only a large window has. */
	readonly widths: readonly [text: number, marks: number, fleet: number];
	readonly prose: readonly string[];
	/** The lines that the panels of keys and sentences leave. Null where there are no panels, but one list. */
	readonly spare: number | null;
	/** How many lines of that list are out of sight. */
	readonly hidden: number;
};

export function layOutHelp({ keys, legend, sentences }: Contents, { width, height }: Size): HelpLayout {
	const pitch =
		pitches.find(({ across, down }) => down * 11 + 3 <= height && across * 23 <= width) ?? pitches[pitches.length - 1];
	const count = legend?.marks.length ?? 0;
	const markLines = count * pitch.down + (count > 0 && count * (pitch.down + 1) < height ? count - 1 : 0);
	const marks = legend ? clamp(width >> 2, 32, 44) : 0;
	const third = width >= 116 ? Math.floor(width * 0.34) : 0;
	const fleet = legend && galleryPitch(legend.rules, third - 4, height - 2) ? third : 0;
	const text = width - marks - fleet;
	const proseAt = (room: number): string[] => sentences.flatMap((sentence) => wrapped(sentence, room));
	const spare = height - keys.length - 2 - (sentences.length > 0 ? proseAt(text - 4).length + 2 : 0);
	const widths = [text, marks, fleet] as const;
	if (text >= 44 && spare >= 0 && markLines + 2 <= height)
		return { pitch, widths, prose: proseAt(text - 4), spare, hidden: 0 };
	const prose = proseAt(width);
	const hidden = Math.max(0, keys.length + (legend ? markLines + 1 : 0) + 1 + prose.length - height);
	return { pitch, widths, prose, spare: null, hidden };
}
