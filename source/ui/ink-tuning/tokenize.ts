import * as library from '@alcalzone/ansi-tokenize';
import { memoise } from './memoise.js';
import { allNarrow, colourCodes } from './segmenter.js';

// Stands in for the tokenizer inside Ink, which parses every line again for every frame.
// Ink only ever calls `styledCharsFromTokens(tokenize(line))`, so the line itself can be handed through.

export const tokenize = (line: string): string => line;

const codesIn = memoise((text) => library.tokenize(text).filter((token) => token.type === 'ansi'));

export const styledCharsFromTokens = memoise((line): library.StyledChar[] => {
	// Text and colour codes alternate. Text in which every character is one cell needs no search for graphemes.
	const parts = line.split(colourCodes);
	if (parts.some((part, place) => place % 2 === 0 && !allNarrow.test(part)))
		return library.styledCharsFromTokens(library.tokenize(line));
	const characters: library.StyledChar[] = [];
	let styles: library.AnsiCode[] = [];
	for (const [place, part] of parts.entries()) {
		if (place % 2 === 1) styles = library.reduceAnsiCodesIncremental(styles, codesIn(part));
		else for (const value of part) characters.push({ type: 'char', value, fullWidth: false, styles });
	}
	return characters;
});

export const { styledCharsToString } = library;
