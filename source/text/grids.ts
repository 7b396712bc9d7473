import { makeLabel } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { chanceFigure } from '../engine/text.js';

/** A value for each cell, row after row, as a grid with the board's labels. */
export function labelledGrid(rules: Rules, cells: readonly string[], width: number): string[] {
	const { size } = rules;
	const margin = makeLabel(rules, 'row', size - 1).length;
	const line = (label: string, texts: readonly string[]): string =>
		label.padStart(margin) + texts.map((text) => text.padStart(width)).join('');
	const places = Array.from({ length: size }, (_, at) => at);
	const columns = places.map((column) => makeLabel(rules, 'column', column));
	const rows = places.map((row) => line(makeLabel(rules, 'row', row), cells.slice(row * size, (row + 1) * size)));
	return [line('', columns), ...rows];
}

export function percentGrid(rules: Rules, chances: readonly number[]): string[] {
	const textOf = (chance: number): string => (chance === 0 ? '.' : chanceFigure(chance));
	return labelledGrid(rules, chances.map(textOf), 4);
}
