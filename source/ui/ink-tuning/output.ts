import sliceAnsi from 'slice-ansi';
import stringWidth from './string-width.js';

type Clip = { readonly x1?: number; readonly x2?: number; readonly y1?: number; readonly y2?: number };
type Bounds = Required<Clip>;
type Transformer = (line: string, index: number) => string;

/**
 * Stands in for Ink's own, which takes every line apart into styled characters and puts it together again. This joins
 * the pieces of a line as they are, and cuts one only where it is clipped or overlapped.
 */
export default class Output {
	readonly #rows: { text: string; width: number }[];
	readonly #bounds: Bounds[];

	constructor({ height }: { readonly height: number }) {
		this.#rows = Array.from({ length: height }, () => ({ text: '', width: 0 }));
		this.#bounds = [{ x1: 0, x2: Infinity, y1: 0, y2: height }];
	}

	clip({ x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity }: Clip): void {
		const [outer] = this.#bounds;
		const [left, right] = [Math.max(outer.x1, x1), Math.min(outer.x2, x2)];
		this.#bounds.unshift({ x1: left, x2: right, y1: Math.max(outer.y1, y1), y2: Math.min(outer.y2, y2) });
	}

	unclip(): void {
		this.#bounds.shift();
	}

	write(x: number, y: number, text: string, { transformers }: { readonly transformers: readonly Transformer[] }): void {
		const [{ x1, x2, y1, y2 }] = this.#bounds;
		for (const [index, written] of text.split('\n').entries()) {
			if (y + index < y1 || y + index >= y2) continue;
			const whole = transformers.reduce((line, transform) => transform(line, index), written);
			const isCut = x < x1 || x + stringWidth(whole) > x2;
			this.#place(
				Math.max(x, x1),
				y + index,
				isCut ? sliceAnsi(whole, Math.max(0, x1 - x), Math.max(0, x2 - x)) : whole,
			);
		}
	}

	#place(x: number, y: number, piece: string): void {
		const row = this.#rows[y];
		const end = x + stringWidth(piece);
		if (end === x) return;
		if (x >= row.width) row.text += ' '.repeat(x - row.width) + piece;
		else row.text = sliceAnsi(row.text, 0, x) + piece + sliceAnsi(row.text, end);
		row.width = Math.max(row.width, end);
	}

	get(): { output: string; height: number } {
		return { output: this.#rows.map(({ text }) => text.trimEnd()).join('\n'), height: this.#rows.length };
	}
}
