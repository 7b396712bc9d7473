import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reduceAdviser, startAdviser } from '../../source/app/screens/adviser.js';
import { nothingKnown } from '../../source/coach/adviser.js';
import { ruleSets } from '../../source/engine/rules.js';
import { advisePlain } from '../../source/plain/adviser.js';
import { openRealBoard } from '../../source/practice/real-board.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { renderAdviser, renderApp } from '../support/screen.js';
import { scriptedConsole } from '../support/scripts.js';

/** With no advice yet, Tab and all that follows it has to wait. */
const typed = (...keys) =>
	keys.reduce(
		(state, key) => reduceAdviser(state, { keys: [key], advice: null }),
		startAdviser([nothingKnown(ruleSets.classic)]),
	);

test('q waits behind the keys that were typed ahead, and loses none of them', () => {
	expect(typed('m', 'tab', 'x', 'q')).toMatchObject({ waiting: ['tab', 'x', 'q'], exit: null });
});

test.each([
	['q', 'quit'],
	['escape', 'menu'],
])('with no marks to come, %s leaves at once', (key, exit) => {
	expect(typed('tab', key).exit).toBe(exit);
});

const small = { ...ruleSets.classic, size: 7, ships: [4, 3, 2] };
const savedShots = () => JSON.parse(readFileSync(filesIn('adviser')[0], 'utf8')).shots;

test('the cursor follows the advice, until the player aims', async () => {
	const app = await renderAdviser(small);
	const [, first] = /Try (\w+)/.exec(await app.until(/Try /));
	await app.press('m');
	const [, second] = /Try (\w+)/.exec(await app.until(/1 shot[\s\S]*Try /));
	expect(app.frame()).toContain(`Aim ${second},`);
	expect(await app.press(`:${first}`, 'enter', 'm')).toContain(`${first} has already been shot`);
});

test('undo goes back to the cell, so that its answer can be corrected', async () => {
	const app = await renderAdviser(small);
	await app.press(':b2', 'enter', 'm', 'u');
	await app.until(/0 shots[\s\S]*Try /);
	await app.press('x');
	expect(savedShots()).toEqual([{ cell: { row: 1, column: 1 }, answer: 'hit', ship: null }]);
});

test('plain mode goes on from the marks that the screen left', async () => {
	const app = await renderAdviser(small);
	await app.paste('A1 miss\nB2 miss');
	await app.press('escape');
	const io = scriptedConsole(['undo', '# a note', 'Hit C3', 'C3 miss', 'new', 'no', 'Cell,Hit', 'G1,no']);
	await expect(advisePlain(io, small)).rejects.toThrow(/run out/);
	expect(io.text).toMatch(/Going on from 2 shots[\s\S]*no shot[\s\S]*C3 has already been shot/);
	expect(savedShots().map(({ cell, answer }) => `${cell.row} ${answer}`)).toEqual(['0 miss', '2 hit', '6 miss']);
});

test('a paste gives lines, whole or not at all, and a cell fills the prompt', async () => {
	const app = await renderAdviser(small);
	expect(await app.paste('A1 miss\rB2 what')).toMatch(/0 shots[\s\S]*Nothing was pasted. Line 2/);
	expect(await app.paste('Cell,Result\rA1,miss\rB2,hit\r')).toMatch(/2 shots[\s\S]*Read 2 shots/);
	await app.press(':');
	expect(await app.paste('c3\n')).toContain('Cell: c3');
	expect(await app.press('enter', 'm')).toContain('3 shots');
});

test('the menu offers any rules, and each keeps its marks until they are cleared', async () => {
	const app = await renderApp();
	await app.choose('Adviser');
	await app.choose('Quick');
	await app.paste('2,1 miss\n0,0 sunk B');
	await app.press('escape');
	await app.choose('Adviser');
	expect(await app.choose('Tactics')).toContain('2 shots');
	expect(await app.press('n', 'n')).toContain('2 shots');
	expect(await app.press('u')).toContain('1 shot');
	expect(savedShots()).toEqual([{ cell: { row: 2, column: 1 }, answer: 'miss', ship: null }]);
	expect(await app.press('n', 'y')).toContain('0 shots');
	expect(savedShots()).toEqual([]);
});

test('the stored marks of version 1 open, in one window at a time', () => {
	cpSync(new URL('../fixtures/stored/v1/adviser', import.meta.url), homePath('adviser'), { recursive: true });
	const { history, fault } = openRealBoard(ruleSets.classic);
	expect([history.length, history[3].sides[1].sunk[4], fault]).toEqual([4, true, null]);
	expect(() => openRealBoard(ruleSets.classic)).toThrow(/another window/);
});

test.each(['{"version":2}', '{"version":1,"shots":[{"cell":{"row":9,"column":0},"answer":"hit","ship":null}]}'])(
	'marks that cannot be read are named, and never written over: %s',
	async (text) => {
		const board = openRealBoard(small);
		board.save(board.history[0]);
		board.close();
		const [file] = filesIn('adviser');
		writeFileSync(file, text);
		const app = await renderAdviser(small, { columns: 200 });
		expect(app.frame()).toMatch(/not saved[\s\S]*These marks are not kept/);
		expect(await app.press('m', 'escape')).toContain('Leave the adviser?');
		expect(readFileSync(file, 'utf8')).toBe(text);
	},
);
