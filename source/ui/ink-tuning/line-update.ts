import type { StyledChar } from '@alcalzone/ansi-tokenize';
import stringWidth from './string-width.js';
import { styledCharsFromTokens, styledCharsToString } from './tokenize.js';

const eraseRest = '\x1b[K';

/** Stands in for Ink's own, which resends all the colour codes of a changed line. This sends only the cells that differ. */
export default function lineUpdate(previous: string | undefined, next: string): string {
	const before = styledCharsFromTokens(previous ?? '');
	const after = styledCharsFromTokens(next);
	if ([...before, ...after].some(({ value }) => stringWidth(value) !== 1)) return moveTo(0) + eraseRest + next;

	let first = 0;
	while (first < after.length && looksTheSame(before[first], after[first])) first++;
	if (before.length !== after.length) return moveTo(first) + eraseRest + styledCharsToString(after.slice(first));
	let end = after.length;
	while (end > first && looksTheSame(before[end - 1], after[end - 1])) end--;
	return moveTo(first) + styledCharsToString(after.slice(first, end));
}

function moveTo(column: number): string {
	return `\x1b[${column + 1}G`;
}

function looksTheSame(one: StyledChar | undefined, other: StyledChar): boolean {
	return (
		one?.value === other.value &&
		one.styles.length === other.styles.length &&
		one.styles.every(({ code }, index) => code === other.styles[index].code)
	);
}
