// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
export const colourCodes = /((?:\x1b\[[\d;]*m)+)/g;

/** ASCII, and the arrows, boxes and shapes that the game draws with. */
export const allNarrow = /^[ -~·←-↓─-◯★☆♡♥✕]*$/;

/** Stands in for `Intl.Segmenter`, which lists every locale when it is first made. Narrow text can do without one. */
export function LazySegmenter(locale?: string, options?: Intl.SegmenterOptions): Pick<Intl.Segmenter, 'segment'> {
	const wantsGraphemes = (options?.granularity ?? 'grapheme') === 'grapheme';
	let real: Intl.Segmenter | undefined;
	return {
		segment(input) {
			if (wantsGraphemes && allNarrow.test(input.replaceAll(colourCodes, ''))) {
				const segments = Array.from(input, (segment, index) => ({ segment, index, input }));
				return Object.assign(segments, { containing: (index = 0) => segments[index] });
			}
			real ??= new globalThis.Intl.Segmenter(locale, options);
			return real.segment(input);
		},
	};
}
