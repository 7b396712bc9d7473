import stringWidth from 'string-width';
import type { Size } from '../../layout/viewport.js';
import { allNarrow } from '../ink-tuning/segmenter.js';

/** The parameters that set each part of a character's style: its colour, its background, bold, and reverse. */
type Pen = readonly [fg: string, bg: string, bold: string, inverse: string];

/** The parameters for the colours of whatever has none of its own. */
export type Paper = { readonly fg: string; readonly bg: string };

/** A line of a frame, with a pen for each of the code units of its text. */
type PaintedLine = { readonly line: string; readonly text: string; readonly pens: readonly Pen[] };

const plain: Pen = ['39', '49', '22', '27'];
const parts = [/^(3[0-9]|9[0-7])\b/, /^(4[0-9]|10[0-7])\b/, /^(1|22)$/, /^(7|27)$/];

/**
 * Turns whole frames into the bytes that change the last one into the next. It only places the cursor and sets the
 * pen, since terminals, multiplexers and mosh disagree about relative moves and about the colour of erased cells.
 */
export class Painter {
	#rows: readonly PaintedLine[] = [];
	#setting = '';

	/** Has the next frame drawn whole, since the screen may show anything by now. */
	forget(): void {
		this.#rows = [];
	}

	paint(frame: string, { width, height }: Size, paper: Paper): string {
		const setting = [width, height, paper.fg, paper.bg].join();
		const before = setting === this.#setting ? this.#rows : [];
		const lines = frame.split('\n');
		this.#setting = setting;
		this.#rows = Array.from({ length: height }, (_, y) =>
			before[y]?.line === (lines[y] ?? '') ? before[y] : rowOf(lines[y] ?? '', width, paper),
		);
		return changesOf(before, this.#rows);
	}
}

function rowOf(line: string, width: number, paper: Paper): PaintedLine {
	const blank: Pen = [paper.fg, paper.bg, plain[2], plain[3]];
	let [text, pen] = ['', blank];
	const pens: Pen[] = [];
	// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
	for (const [place, piece] of line.split(/\x1b\[([\d;]*)m/).entries()) {
		if (place % 2 === 0) {
			text += piece;
			// Many terminals show bold text of the first eight colours in their bright twins, such as grey for black.
			const shown = /^3[0-7]$/.test(pen[0]) ? withPart(pen, 2, plain[2]) : pen;
			while (pens.length < text.length) pens.push(shown);
			continue;
		}
		const part = parts.findIndex((pattern) => pattern.test(piece));
		pen = part < 0 ? blank : withPart(pen, part, piece === plain[part] ? blank[part] : piece);
	}
	text += ' '.repeat(Math.max(0, width - stringWidth(text)));
	while (pens.length < text.length) pens.push(blank);
	return { line, text, pens };
}

function withPart(pen: Pen, part: number, code: string): Pen {
	return pen.with(part, code) as unknown as Pen;
}

function changesOf(before: readonly PaintedLine[], after: readonly PaintedLine[]): string {
	let [bytes, pen] = ['', plain];
	for (const [y, row] of after.entries()) {
		if (row === before[y]) continue;
		// A line with a wide character is sent whole, since its code units are not its columns.
		const old = before[y] && allNarrow.test(before[y].text + row.text) ? before[y] : undefined;
		let column = -1;
		for (const [x, wanted] of row.pens.entries()) {
			// A space shows nothing but its background.
			const isBlank = row.text[x] === ' ' && wanted[3] === plain[3];
			const differs = (other: Pen, part: number): boolean =>
				wanted[part] !== other[part] && !(isBlank && part % 2 === 0);
			if (old?.text[x] === row.text[x] && !wanted.some((_, part) => differs(old.pens[x], part))) continue;
			const codes = wanted.filter((_, part) => differs(pen, part));
			if (column !== x) bytes += `\x1b[${y + 1};${x + 1}H`;
			bytes += (codes.length > 0 ? `\x1b[${codes.join(';')}m` : '') + row.text[x];
			pen = isBlank ? [pen[0], wanted[1], pen[2], wanted[3]] : wanted;
			column = x + 1;
		}
	}
	return pen.every((code, part) => code === plain[part]) ? bytes : `${bytes}\x1b[m`;
}
