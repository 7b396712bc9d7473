import type { Settings } from '../storage/formats.js';

/** What the terminal seems able to do. */
export type Capabilities = {
	readonly colours: number;
	readonly needsAscii: boolean;
	/** It leaves gaps round half blocks, which cut small pixel art into stripes. */
	readonly hasGaps?: boolean;
	/** It passes on neither the mouse nor the marks round a paste. */
	readonly hasOnlyKeys?: boolean;
};

/** `ascii` and `noMouse` are flags, which overrule the settings. */
export type Display = Capabilities & { readonly ascii?: boolean; readonly noMouse?: boolean };

/** How the app is drawn, given the terminal, the flags and the settings. */
export type Look = {
	readonly theme: Settings['theme'];
	readonly colours: number;
	readonly isAscii: boolean;
	/** Pictures may be drawn in half blocks. */
	readonly hasPixels: boolean;
	/** The board in play should be pixel art even where that leaves the others little room. */
	readonly wantsPixelBoards: boolean;
};

export function lookOf({ theme, glyphs, art }: Settings, { colours, needsAscii, hasGaps, ascii }: Display): Look {
	const isAscii = ascii ?? (glyphs === 'automatic' ? needsAscii : glyphs === 'ascii');
	const hasPixels = !isAscii && art !== 'characters';
	const wantsPixelBoards = hasPixels && colours > 0 && theme !== 'monochrome' && (art === 'pixels' || !hasGaps);
	return { theme, colours, isAscii, hasPixels, wantsPixelBoards };
}
