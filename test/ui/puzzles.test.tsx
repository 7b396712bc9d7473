import { expect, test } from 'vitest';
import { PuzzleSession } from '../../source/practice/puzzles.js';
import { inProcess } from '../../source/worker/client.js';
import { renderApp } from '../support/screen.js';

async function openPuzzles(options) {
	const app = await renderApp(null, options);
	await app.choose('Puzzles');
	return app;
}

const progress = () => new PuzzleSession(inProcess).progress;

test.each([
	[80, 24],
	[120, 35],
	[40, 16],
])('the lessons at %i×%i', async (columns, rows) => {
	const app = await openPuzzles({ columns, rows });
	expect(app.frame()).toMatchSnapshot('asked');
	expect(await app.press('right', 'enter')).toMatchSnapshot('right');
	expect(await app.press('enter', ':f7', 'enter')).toMatchSnapshot('wrong');
	expect(progress()).toMatchObject({ answered: 2, solved: 1 });
});

test('an Enter that is held down answers one puzzle, and stops at the next', async () => {
	const app = await openPuzzles();
	expect(await app.press('right', ...new Array(6).fill('enter'))).toMatch(/lesson 2[\s\S]*already been shot/);
	expect(progress().answered).toBe(1);
});

test('a first click aims and a second fires, and looking at the odds afterwards answers nothing more', async () => {
	const app = await openPuzzles();
	const lines = app.frame().split('\n');
	const y = lines.findIndex((line) => line.includes('[✕]'));
	const x = lines[y].indexOf('[✕]') + 4;
	expect(await app.click(x, y)).toMatch(/Aim E7$/m);
	expect(await app.click(x, y)).toContain('found the best shot');
	await app.click(x, y - 1);
	expect(await app.click(x, y - 1)).toMatch(/Aim D7, \d+%/);
	expect(progress()).toMatchObject({ answered: 1, solved: 1 });
});

test('a typed cell that is wrong is no answer', async () => {
	const app = await openPuzzles();
	expect(await app.press(':z99', 'enter')).toContain('off the board');
	expect(await app.press('enter', 'e4', 'enter')).toContain('E4 has already been shot');
	expect(await app.press('e7', 'enter')).toContain('found the best shot');
});
