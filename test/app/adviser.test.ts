import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knownIn } from '../../source/app/screens/adviser.js';
import { ruleSets } from '../../source/engine/rules.js';
import { hitsOn, shotsFired } from '../../source/engine/view.js';
import { advisePlain } from '../../source/plain/adviser.js';
import { openRealBoard } from '../../source/practice/real-board.js';
import { filesIn } from '../../source/storage/home.js';
import { openAdviser, openApp } from '../support/app.js';
import { scriptedConsole } from '../support/scripts.js';
import { smallRules, store } from './fixtures.js';

const savedShots = () => JSON.parse(readFileSync(filesIn('adviser')[0], 'utf8')).shots;

/** With no advice yet, Tab and all that follows it has to wait. */
const neverAdvising = { services: { advice: () => new Promise(() => {}) } };

test('q waits behind the keys that were typed ahead, and loses none of them', async () => {
	const app = await openAdviser(smallRules, neverAdvising);
	await app.press('m', 'tab', 'x', 'q');
	expect([app.state().typedAhead.map(({ key }) => key), app.hasQuit()]).toEqual([['tab', 'x', 'q'], false]);
});

test.each([
	['q', true, ['menu', 'adviser']],
	['escape', false, ['menu']],
])('with no marks to come, %s leaves at once', async (key, hasQuit, stack) => {
	const app = await openAdviser(smallRules, neverAdvising);
	await app.press('tab', key);
	expect([app.hasQuit(), app.stack()]).toEqual([hasQuit, stack]);
});

test('it takes answers, refuses an impossible one, and undoes', async () => {
	const app = await openAdviser(smallRules);
	await app.press(':a1', 'enter', 'x', ':b1', 'enter', 'm');
	expect(await app.idle()).toContain('Try A2, 100%');
	expect(await app.press('tab', 'm')).toContain('A2 cannot be a miss');
	expect(await app.press('s')).toContain('Did it sink the patrol boat (length 2)?');
	expect(await app.press('enter')).toContain('3 shots');
	await app.press('u');
	expect(await app.idle()).toMatch(/2 shots[\s\S]*Try A2/);
	// These keys come before the odds are ready, so each Tab has to wait for them.
	await app.typeAhead('uu', 'tab', 'm', 'tab', 'm', 'tab', 'm');
	expect(await app.until(/3 shots/)).not.toContain('already');
});

test('it asks which ship was hit, where hits are named', async () => {
	const app = await openAdviser({ ...ruleSets.classic, nameHits: true, size: 4, ships: [4, 2] });
	expect(await app.press(':a1', 'enter', 'x', 'down')).toContain('Did it hit the patrol boat (length 2)?');
	expect(await app.press('enter', ':a2', 'enter', 'x', 'enter', ':b1', 'enter', 'x')).toContain(
		'No ship can be hit there',
	);
	expect(await app.press('s')).toContain('Did it sink the patrol boat');
	expect([0, 1].map((ship) => hitsOn(knownIn(app.screen()), 1, ship).length)).toEqual([1, 1]);
});

test('the cursor follows the advice, until the player aims', async () => {
	const app = await openAdviser(smallRules);
	const [, first] = /Try (\w+)/.exec(await app.until(/Try /));
	await app.press('m');
	const [, second] = /Try (\w+)/.exec(await app.until(/1 shot[\s\S]*Try /));
	expect(app.text()).toContain(`Aim ${second},`);
	expect(await app.press(`:${first}`, 'enter', 'm')).toContain(`${first} has already been shot`);
});

test('undo goes back to the cell, so that its answer can be corrected', async () => {
	const app = await openAdviser(smallRules);
	await app.press(':b2', 'enter', 'm', 'u');
	await app.until(/0 shots[\s\S]*Try /);
	await app.press('x');
	expect(savedShots()).toEqual([{ cell: { row: 1, column: 1 }, answer: 'hit', ship: null }]);
});

test('plain mode goes on from the marks that the screen left', async () => {
	const app = await openAdviser(smallRules);
	await app.paste('A1 miss\nB2 miss');
	await app.press('escape');
	const io = scriptedConsole(['undo', '# a note', 'Hit C3', 'C3 miss', 'new', 'no', 'Cell,Hit', 'G1,no']);
	await expect(advisePlain(io, openRealBoard(smallRules))).rejects.toThrow(/run out/);
	expect(io.text).toMatch(/Going on from 2 shots[\s\S]*no shot[\s\S]*C3 has already been shot/);
	expect(savedShots().map(({ cell, answer }) => `${cell.row} ${answer}`)).toEqual(['0 miss', '2 hit', '6 miss']);
});

test('a paste gives lines, whole or not at all, and a cell fills the prompt', async () => {
	const app = await openAdviser(smallRules);
	expect(await app.paste('A1 miss\rB2 what')).toMatch(/0 shots[\s\S]*Nothing was pasted. Line 2/);
	expect(await app.paste('Cell,Result\rA1,miss\rB2,hit\r')).toMatch(/2 shots[\s\S]*Read 2 shots/);
	await app.press(':');
	expect(await app.paste('c3\n')).toContain('Cell: c3');
	expect(await app.press('enter', 'm')).toContain('3 shots');
});

test('the menu offers any rules, and each keeps its marks until they are cleared', async () => {
	const app = await openApp();
	await app.choose('Adviser');
	await app.choose('Quick');
	await app.paste('2,1 miss\n0,0 sunk B');
	await app.press('escape');
	expect(app.stack()).toEqual(['menu', 'adviser-rules']);
	expect(await app.choose('Tactics')).toContain('2 shots');
	expect(await app.press('n', 'n')).toContain('2 shots');
	expect(await app.press('u')).toContain('1 shot');
	expect(savedShots()).toEqual([{ cell: { row: 2, column: 1 }, answer: 'miss', ship: null }]);
	expect(await app.press('n', 'y')).toContain('0 shots');
	expect(savedShots()).toEqual([]);
});

test('the stored marks of version 1 open, in one window at a time', () => {
	store('adviser');
	const { history, fault } = openRealBoard(ruleSets.classic);
	expect([history.length, history[3].sides[1].sunk[4], fault]).toEqual([4, true, null]);
	expect(() => openRealBoard(ruleSets.classic)).toThrow(/another window/);
});

test.each(['{"version":2}', '{"version":1,"shots":[{"cell":{"row":9,"column":0},"answer":"hit","ship":null}]}'])(
	'marks that cannot be read are named, and never written over: %s',
	async (text) => {
		const board = openRealBoard(smallRules);
		board.save(board.history[0]);
		board.close();
		const [file] = filesIn('adviser');
		writeFileSync(file, text);
		const app = await openAdviser(smallRules);
		expect(app.text()).toMatch(/not saved[\s\S]*These marks are not kept/);
		expect(await app.press('m', 'escape')).toContain('Leave the adviser?');
		expect(readFileSync(file, 'utf8')).toBe(text);
	},
);

test('a cell is typed without its colon, and one that is off the board takes no mark', async () => {
	const app = await openAdviser(ruleSets.classic);
	await app.press('e5m', 'h2', 'enter', 'x');
	for (const typed of ['c11m', 'C11M']) expect(await app.press(typed)).toContain('off the board');
	expect(shotsFired(knownIn(app.screen()))).toMatchObject([
		{ cell: { row: 4, column: 4 }, answer: 'miss' },
		{ cell: { row: 7, column: 1 }, answer: 'hit' },
	]);
});

test('the answer to a question is no part of a cell', async () => {
	const app = await openAdviser(ruleSets.classic);
	await app.press('e5m', 'n', 'y', 'm');
	expect(shotsFired(knownIn(app.screen()))).toHaveLength(1);
});
