import { expect, test } from 'vitest';
import { parseCell, parsePlacement, parseShips } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { printable } from '../../source/engine/text.js';

test.each(['b7', ' B 7', 'b-7', '7b', '7 B', 'B,7', 'b07', 'Ｂ７', 'b–7', '\ufeffb7\r'])('%j is B7', (text) => {
	expect(parseCell(ruleSets.classic, text).value).toEqual({ row: 1, column: 6 });
});

test.each(['2,1', '(2,1)', '( 2, 1 )', '2 1', '21'])('%j is (2,1)', (text) => {
	expect(parseCell(ruleSets.quick, text).value).toEqual({ row: 2, column: 1 });
});

test.each([
	['', 'bad-text'],
	['b', 'bad-text'],
	['b7x', 'bad-text'],
	['b1.5', 'bad-text'],
	['b0', 'off-board'],
	['b11', 'off-board'],
	['k1', 'off-board'],
])('%j is refused as %s', (text, code) => {
	expect(parseCell(ruleSets.classic, text).code).toBe(code);
});

test.each([
	['F5 vertical', 'vertical'],
	['f5 V', 'vertical'],
	['f5h', 'horizontal'],
	['5f across', 'horizontal'],
])('%j is a placement', (text, direction) => {
	expect(parsePlacement(ruleSets.classic, text, 3).value).toEqual({ row: 5, column: 4, direction, length: 3 });
});

test('a fleet is a list of lengths', () => {
	expect(parseShips(' 4, 3 2,2').value).toEqual([4, 3, 2, 2]);
	for (const text of ['', '4,,3', '4,x', '-1', '2.5']) expect(parseShips(text).ok).toBe(false);
});

test('printable text has no escapes and a bounded length', () => {
	expect(printable('a\x1b[2J\x9b\n\u202eb')).toBe('a [2J   b');
	expect(printable('x'.repeat(1e6), 10)).toBe('xxxxxxx...');
});
