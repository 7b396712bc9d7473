import type { Rules } from '../engine/rules.js';
import { galleryPitch, type Pitch, pitches } from './board.js';
import { clamp } from './clamp.js';
import { wrapped } from './lines.js';
import type { Space } from './viewport.js';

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
	/** In that list, so many columns of marks stand beside the keys. With none, the marks follow the keys. */
	readonly markColumns: number;
	/** How many lines of that list are out of sight. */
	readonly hidden: number;
};

/** The columns that the keys, and each column of marks, take in the list. */
export const listWidths = { keys: 37, marks: 21 } as const;

export function layOutHelp({ keys, legend, sentences }: Contents, space: Space): HelpLayout {
	const { width, height } = space;
	const isPixelArt = ({ across }: Pitch): boolean =>
		across === 4 && space.wantsPixelBoards && width >= 76 && height >= 20;
	const fits = (it: Pitch): boolean => isPixelArt(it) || (it.down * 11 + 3 <= height && it.across * 23 <= width);
	const pitch = pitches.find(fits) ?? pitches[pitches.length - 1];
	const count = legend?.marks.length ?? 0;
	const marks = legend ? clamp(width >> 2, 32, 44) : 0;
	const third = width >= 116 ? Math.floor(width * 0.37) : 0;
	const fleet = legend && galleryPitch(legend.rules, third - 4, height - 2) ? third : 0;
	const text = width - marks - fleet;
	const proseAt = (room: number): string[] => sentences.flatMap((sentence) => wrapped(sentence, room));
	const spare = height - keys.length - 2 - (sentences.length > 0 ? proseAt(text - 4).length + 2 : 0);
	const layout = { pitch, widths: [text, marks, fleet], markColumns: 0, hidden: 0 } as const;
	if (text >= 44 && spare >= 0 && count * pitch.down + 2 <= height)
		return { ...layout, prose: proseAt(text - 4), spare };

	const prose = proseAt(width);
	const markColumns = clamp(Math.floor((width - listWidths.keys) / (listWidths.marks + pitch.across - 4)), 0, 2);
	const markLines = Math.ceil(count / Math.max(1, markColumns)) * pitch.down;
	const top = markColumns > 0 ? Math.max(keys.length, markLines) : keys.length + (legend ? markLines + 1 : 0);
	const hidden = Math.max(0, top + (prose.length > 0 ? prose.length + 1 : 0) - height);
	return { ...layout, prose, spare: null, markColumns, hidden };
}
