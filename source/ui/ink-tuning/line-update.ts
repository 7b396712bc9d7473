import { allNarrow } from './segmenter.js';

/** The parameters that set each part of a character's style: its colour, its background, bold, and reverse. */
type Attributes = readonly [fg: string, bg: string, bold: string, inverse: string];

type Cells = { readonly text: string; readonly styles: readonly Attributes[] };

const plain: Attributes = ['39', '49', '22', '27'];
const parts = [
	/^(3[0-79]|9[0-7]|38;(5|2;\d+;\d+);\d+)$/,
	/^(4[0-79]|10[0-7]|48;(5|2;\d+;\d+);\d+)$/,
	/^(1|22)$/,
	/^(7|27)$/,
];
const eraseRest = '\x1b[K';

/** Null for a line with a wide character, or with a code that the game doesn't use. */
function cellsOf(line: string): Cells | null {
	let [text, style] = ['', plain];
	const styles: Attributes[] = [];
	// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
	for (const [place, piece] of line.split(/\x1b\[([\d;]*)m/).entries()) {
		if (place % 2 === 0) {
			text += piece;
			while (styles.length < text.length) styles.push(style);
			continue;
		}
		const part = parts.findIndex((pattern) => pattern.test(piece));
		if (part < 0) return null;
		style = style.with(part, piece) as unknown as Attributes;
	}
	return allNarrow.test(text) ? { text, styles } : null;
}

/** Stands in for Ink's own, which resends a line from its first change to its end. This sends only the cells that differ. */
export default function lineUpdate(previous: string | undefined, next: string): string {
	const [before, after] = [cellsOf(previous ?? ''), cellsOf(next)];
	if (!before || !after) return moveTo(0) + eraseRest + next;

	let update = after.text.length < before.text.length ? moveTo(after.text.length) + eraseRest : '';
	let [column, pen] = [-1, plain];
	for (const [x, style] of after.styles.entries()) {
		// A space shows nothing but its background.
		const isBlank = after.text[x] === ' ' && style[3] === plain[3];
		const differs = (other: Attributes, part: number): boolean =>
			style[part] !== other[part] && !(isBlank && part % 2 === 0);
		if (before.text[x] === after.text[x] && !style.some((_, part) => differs(before.styles[x], part))) continue;
		const codes = style.filter((_, part) => differs(pen, part));
		update += (column === x ? '' : moveTo(x)) + (codes.length > 0 ? `\x1b[${codes.join(';')}m` : '') + after.text[x];
		pen = isBlank ? [pen[0], style[1], pen[2], style[3]] : style;
		column = x + 1;
	}
	return pen.every((code, part) => code === plain[part]) ? update : `${update}\x1b[m`;
}

function moveTo(column: number): string {
	return `\x1b[${column + 1}G`;
}
