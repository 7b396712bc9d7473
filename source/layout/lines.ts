import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Cuts painted text off at a width. */
export function fitted(text: string, width: number): string {
	return stringWidth(text) > width ? sliceAnsi(text, 0, Math.max(0, width)) : text;
}

/** Cuts painted text off at a width, or fills it up to that width with spaces. */
export function padded(text: string, width: number): string {
	const shown = fitted(text, width);
	return shown + ' '.repeat(Math.max(0, width - stringWidth(shown)));
}

/** Cuts plain text off at a width, with an ellipsis where the glyphs have one. */
export function shortened(text: string, width: number, { hasEllipsis }: { readonly hasEllipsis: boolean }): string {
	return hasEllipsis && width > 1 && stringWidth(text) > width ? `${fitted(text, width - 1)}…` : fitted(text, width);
}

export function wrapped(text: string, width: number): string[] {
	return text
		.split('\n')
		.flatMap((line) =>
			stringWidth(line) > width ? wrapAnsi(line, Math.max(1, width), { hard: true }).split('\n') : [line],
		);
}

/** Joins blocks of lines, with a blank line between each and the next. */
export function spaced(blocks: readonly (readonly string[])[]): string[] {
	return blocks.flatMap((block) => ['', ...block]).slice(1);
}

/** Gives as many of the first blocks as fit whole into these lines, and at least one. */
export function wholeBlocks(blocks: readonly string[][], lines: number): string[][] {
	return blocks.filter((_, last) => last === 0 || blocks.slice(0, last + 1).flat().length <= lines);
}
