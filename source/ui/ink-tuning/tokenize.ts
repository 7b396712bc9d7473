import * as library from '@alcalzone/ansi-tokenize';
import { remember } from './remember.js';

// Stands in for the tokenizer inside Ink, which parses every line again for every frame.
// Ink only ever calls `styledCharsFromTokens(tokenize(line))`, so the line itself can be handed through.

export const tokenize = (line: string): string => line;

export const styledCharsFromTokens: (line: string) => library.StyledChar[] = remember((line) =>
	library.styledCharsFromTokens(library.tokenize(line)),
);

export const { styledCharsToString } = library;
