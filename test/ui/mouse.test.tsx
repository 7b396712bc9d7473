import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { parseClick, parseDrag } from '../../source/ui/terminal/mouse.js';
import { actionsOf, newGame } from '../app/fixtures.js';
import { renderApp, renderBattle } from '../support/screen.js';

/** Says where a cell is drawn, by the screen's own labels. `board` counts from the left. */
function placeOf(app, board, row, column) {
	const lines = stripVTControlCharacters(app.frame()).split('\n');
	const labels = lines.find((line) => / \d+ +\d+ +\d+ /.test(line));
	const x = [...labels.matchAll(new RegExp(`(?<= )${column}(?!\\d)`, 'g'))].at(board).index + `${column}`.length - 1;
	return [x, lines.findIndex((line) => new RegExp(`(^|  ) ${row} `).test(line))];
}

const oneShip = newGame('custom', { ...ruleSets.classic, ships: [3] });

test.each([
	[80, 24],
	[60, 20],
	[200, 50],
])('a click aims, and a second fires, at %i×%i', async (columns, rows) => {
	const app = await renderBattle('classic', { columns, rows, pace: 'slow' });
	await app.click(...placeOf(app, 1, 'A', 1));
	await app.click(...placeOf(app, 0, 'C', 3));
	expect(await app.click(...placeOf(app, 1, 'J', 7))).toContain('Aim J7');
	expect(actionsOf(app)).toEqual([]);
	await app.click(...placeOf(app, 1, 'J', 7));
	expect(actionsOf(app)[0].cell).toEqual({ row: 9, column: 6 });
});

test.each([24, 23])('a click reaches the corners of the pixel art at 80×%i', async (rows) => {
	const app = await renderBattle('classic', { rows, colours: 256 });
	const [left, top] = [40, 2];
	expect(await app.click(left + 39, top + 19)).toContain('J10');
	expect(await app.click(left + 4, top + 1)).toContain('A2');
	expect(await app.click(left + 3, top + 2)).toContain('B1');
});

test('a board that scrolls holds still between the two clicks', async () => {
	const app = await renderBattle('classic', { rules: { ...ruleSets.classic, size: 20 }, pace: 'slow' });
	const place = placeOf(app, 1, 'N', 11);
	await app.click(...place);
	await app.click(...place);
	expect(actionsOf(app)[0].cell).toEqual({ row: 13, column: 10 });
});

test('a click presses a key of the key bar', async () => {
	const app = await renderBattle('classic', { pace: 'slow' });
	await app.clickOn('→');
	expect(await app.clickOn('↓')).toContain('Aim B2');
	expect(await app.clickOn('help')).toContain('Rules');
	await app.clickOn('back');
	await app.clickOn('fire');
	expect(actionsOf(app)).toMatchObject([{ cell: { row: 1, column: 1 } }]);
});

test('both buttons reach the cells of the placement', async () => {
	const app = await renderApp(oneShip);
	const [, row, column] = / ([A-J])(\d+)\n/.exec(app.frame());
	const [, direction] = /(horizontal|vertical)/.exec(await app.click(...placeOf(app, 0, row, column)));
	expect(await app.click(...placeOf(app, 0, 'B', 2))).toContain('Press Enter to start');
	await app.click(...placeOf(app, 0, 'B', 2), 'right');
	expect(await app.press(' ')).toContain(`B2 ${direction === 'vertical' ? 'horizontal' : 'vertical'}`);
});

test('a ship is dragged by the cell that was taken hold of', async () => {
	const app = await renderApp(oneShip);
	if ((await app.press(' ')).includes('vertical')) await app.press('r');
	const lines = (await app.press('home', 'pageup', 'enter')).split('\n');
	const top = lines.findIndex((line) => / A \[/.test(line));
	const at = (row, column) => [lines[top].indexOf('[') + 3 * column + 1, top + row];
	expect(await app.drag(at(0, 1), at(2, 2), at(4, 6))).toMatch(/ E6\n[\s\S]*Press Enter to start/);
	expect(await app.drag(at(4, 5), at(30, 30))).toMatch(/ J8\n[\s\S]*Press Enter to start/);
	expect(await app.drag(at(9, 8))).toContain('fits here');
});

test('clicks reach the cells of a puzzle', async () => {
	const app = await renderApp({ type: 'puzzles' });
	const lines = app.frame().split('\n');
	const y = lines.findIndex((line) => line.includes('[✕]'));
	const x = lines[y].indexOf('[✕]') + 4;
	expect(await app.click(x, y)).toMatch(/Aim E7$/m);
	expect(await app.click(x, y)).toContain('found the best shot');
	expect(await app.click(x, y - 1)).toMatch(/Aim D7, \d+%/);
});

describe.each([
	{ columns: 80, rows: 24 },
	{ columns: 120, rows: 35 },
])('in the menu at $columns×$rows, a click', (size) => {
	test('changes a rule', async () => {
		const app = await renderApp(null, size);
		await app.clickOn('More games');
		await app.clickOn('Custom');
		expect(await app.clickOn('Salvo')).toMatch(/▶ Salvo +◀ off/);
		expect(await app.clickOn('Salvo')).toMatch(/▶ Salvo +◀ on/);
	});

	test('chooses from either group, unless the mouse is turned off', async () => {
		const app = await renderApp(null, size);
		await app.clickOn('Settings');
		await app.choose('Mouse');
		await app.press('escape');
		expect(await app.clickOn('Russian')).toContain('Choose a game');
	});
});

test.each([
	['\x1b[<0;10;5M', { x: 9, y: 4, button: 'left' }],
	['\x1b[M"*%', { x: 9, y: 4, button: 'right' }],
	['\x1b[<0;10;5m', null],
	['\x1b[<64;10;5M', null],
	['\x1b[<32;10;5M', null],
])('the report %j is read for a click', (report, click) => {
	expect(parseClick(report)).toEqual(click);
});

test.each([
	['\x1b[<32;10;5M', { x: 9, y: 4, isDrop: false }],
	['\x1b[<0;10;5m', { x: 9, y: 4, isDrop: true }],
	['\x1b[M#*%', { x: 9, y: 4, isDrop: true }],
	['\x1b[<2;10;5m', null],
	['\x1b[<0;10;5M', null],
])('the report %j is read for a drag', (report, drag) => {
	expect(parseDrag(report)).toEqual(drag);
});
