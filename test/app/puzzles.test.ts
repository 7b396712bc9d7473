import { expect, test } from 'vitest';
import { PuzzleSession } from '../../source/practice/puzzles.js';
import { inProcess } from '../../source/worker/client.js';
import { openFromMenu } from './fixtures.js';

const progress = () => new PuzzleSession(inProcess).progress;

test('a right answer and a wrong one are both recorded', async () => {
	const app = await openFromMenu('Puzzles');
	await app.press('right', 'enter', 'enter', ':f7', 'enter');
	expect(progress()).toMatchObject({ answered: 2, solved: 1 });
});

test('an Enter that is held down answers one puzzle, and stops at the next', async () => {
	const app = await openFromMenu('Puzzles');
	expect(await app.typeAhead('right', ...new Array(6).fill('enter'))).toMatch(/lesson 2[\s\S]*already been shot/);
	expect(progress().answered).toBe(1);
});

test('a first click aims and a second fires, and looking at the odds afterwards answers nothing more', async () => {
	const app = await openFromMenu('Puzzles');
	expect(await app.clickCell('E7')).toMatch(/Aim E7$/m);
	expect(await app.clickCell('E7')).toContain('found the best shot');
	await app.clickCell('D7');
	expect(await app.clickCell('D7')).toMatch(/Aim D7, \d+%/);
	expect(progress()).toMatchObject({ answered: 1, solved: 1 });
});

test('a typed cell that is wrong is no answer', async () => {
	const app = await openFromMenu('Puzzles');
	expect(await app.press(':z99', 'enter')).toContain('off the board');
	expect(await app.press('enter', 'e4', 'enter')).toContain('E4 has already been shot');
	expect(await app.press('e7', 'enter')).toContain('found the best shot');
});

test('a double click before the next puzzle is on show does not answer it', async () => {
	const app = await openFromMenu('Puzzles');
	await app.press('right', 'enter');
	app.store.dispatch({ type: 'key', key: 'enter' });
	const click = { type: 'click', button: 'left', cell: { row: 5, column: 6 } };
	for (const message of [click, click]) app.store.dispatch(message);
	await app.settle();
	expect(app.text()).toContain('lesson 2');
	expect(progress().answered).toBe(1);
});

test('a cell is typed without its colon, and one that is off the board answers nothing', async () => {
	const app = await openFromMenu('Puzzles');
	expect(await app.press('up', 'e77', 'enter')).toContain('off the board');
	expect(await app.press('up', 'e7', 'enter')).toContain('found the best shot');
	expect(progress()).toMatchObject({ answered: 1, solved: 1 });
});
