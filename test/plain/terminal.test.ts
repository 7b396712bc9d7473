import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { askStart } from '../../source/plain/menu.js';
import { runPlain } from '../../source/plain/run.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { changeSettings, readSettings } from '../../source/storage/settings.js';
import { oddsSentence } from '../../source/text/advice.js';
import { typed } from './keyboard.js';

const gameOf = (name, autoPlace = true) => ({
	type: 'new-game',
	setup: makeSetup(name, ruleSets[name], { seed: 'listeners', autoPlace }),
});
const play = (start, lines, isTTY) => typed(lines, (io) => runPlain(io, start), isTTY);
const grid = /1 +2 +3 +4|\?{6}/;

test('quitting a game says that it is saved, but not to a pipe', async () => {
	const texts = [await play(gameOf('classic'), ['a1']), await play(gameOf('classic'), ['a1'], false)];
	expect(texts.map(({ text }) => /quit\nYour game is saved/.test(text))).toEqual([true, false]);
});

describe('quiet', () => {
	test('is acknowledged, keeps a half-typed cell, and lasts until it is turned off', async () => {
		changeSettings({ theme: 'dark' });
		const first = await play(gameOf('classic'), ['b', ' Quiet', '2']);
		expect(first.text.slice(first.text.indexOf(' Quiet'))).toMatch(
			/^ Quiet\nQuiet is on, and will be remembered\. Type "quiet off" .*\nChoose a column \[1-10\]: 2\n\nYou fired at B2[^?]*$/,
		);
		expect(readSettings().settings).toMatchObject({ version: 1, theme: 'dark', quiet: true });

		const { text } = await play({ type: 'saved-game' }, ['help', 'quiet off', 'c3']);
		const [before, after] = text.split('Quiet is off, and will be remembered.');
		expect([grid.test(before), grid.test(after)]).toEqual([false, true]);
		expect(before).toContain('quiet: is on; "quiet off" prints');
		expect(readSettings().settings.quiet).toBe(false);
	});

	test.each([
		['a game with placement', gameOf('classic', false), ['', 'a1', 'odds', 'resign', 'yes'], 'You lose'],
		['the lab’s game', gameOf('quick'), ['0,0'], 'You fired at (0,0)'],
		['the daily fleet', { type: 'daily', date: '2026-01-05' }, ['a1', 'resign', 'y'], 'Days of January'],
		['puzzles', { type: 'puzzles' }, ['a1'], 'The best shot was'],
		['the adviser', { type: 'real-board', rules: ruleSets.classic }, ['odds'], 'chances of a hit: '],
		['a replay', { type: 'past-game' }, ['99'], 'Hunter'],
	])('once remembered, leaves every grid out of %s', async (_, start, lines, said) => {
		await play(gameOf('classic'), ['quiet', 'a1', 'resign', 'yes']);
		const { text } = await play(start, lines);
		expect(text).toContain(said);
		expect(text).not.toMatch(grid);
		expect(text).not.toMatch(/Marks:|screen reader/);
	});

	test.each(['quick', 'tactics', 'melee'])(
		'once remembered, is recalled before %s, but not to a script',
		async (name) => {
			expect((await play(gameOf(name), [])).text).not.toContain('Quiet is');
			changeSettings({ quiet: true });
			const { text } = await play(gameOf(name), []);
			expect(text.split('\n')[0]).toBe('Quiet is on. Type "quiet off" to bring the grids back.');
			expect(text.match(/Quiet is on/g)).toHaveLength(1);
			expect((await play(gameOf(name), [], false)).text).not.toContain('Quiet is');
		},
	);

	test('works without writing over damaged settings, and says so', async () => {
		writeFileSync(homePath('settings.json'), '{oops');
		const { text, warnings } = await play(gameOf('classic', false), ['quiet', '']);
		expect(text).toContain('Quiet is on, but cannot be remembered.');
		expect(text).not.toMatch(grid);
		expect(warnings).toEqual(Array(2).fill(expect.stringContaining('settings.json')));
		expect(readFileSync(homePath('settings.json'), 'utf8')).toBe('{oops');
	});

	test('has odds name the best cells that are still worth a shot', () => {
		const rules = { ...ruleSets.classic, size: 3 };
		const odds = [0.1, 0.9, 0, 0.5, 1, 0.2, 0.3, 0.4, 0];
		expect(oddsSentence(rules, { odds, method: 'exact', hider: 'random' }, [{ row: 0, column: 1 }])).toBe(
			'Highest chances of a hit: B2 at 100%, B1 at 50%, C2 at 40%, C1 at 30%, B3 at 20%.',
		);
		expect(oddsSentence(rules, { odds: odds.map(() => 0), method: 'exact' })).toMatch(/^No cell is left/);
	});

	test('has odds leave out a cell that is already hit', async () => {
		const { text } = await play({ type: 'real-board', rules: ruleSets.classic }, ['quiet', 'a1 hit', 'odds']);
		expect(text).toMatch(/chances of a hit: (A2|B1) at \d+%, (A2|B1) at /);
	});
});

test('resign asks, and anything but a yes plays on with the salvo so far', async () => {
	const { text } = await play(gameOf('salvo'), ['a1', 'resign', '', 'resign', 'YES']);
	expect(text).toContain('Resign this game? [yes, no]: \nYou have not resigned.\nShot 2 of 5, after A1.');
	expect(text).toMatch(/YES\n\nYou resigned\.[\s\S]*You lose\.\.\.\n$/);
});

test.each(['hint', 'odds'])('%s says once in a game that it marks it', async (word) => {
	const { text } = await play(gameOf('quick'), [word, 'hint', 'odds']);
	expect(text.match(/marked this game as assisted|: (hint|odds)$/gm)).toEqual([
		`: ${word}`,
		'marked this game as assisted',
		': hint',
		': odds',
	]);
	expect((await play({ type: 'saved-game' }, [word])).text).not.toContain('assisted');
});

test.each([
	['a turn', gameOf('quick')],
	['placement', gameOf('classic', false)],
	['a puzzle', { type: 'puzzles' }],
	['a replay', { type: 'past-game' }],
])('board suggests boards in %s', async (_, start) => {
	await play(gameOf('quick'), ['0,0', 'resign', 'yes']);
	expect((await play(start, ['board'])).text).toContain('board\nDid you mean "boards"?\n');
});

test('a script gets no new answer or question, and stores nothing', async () => {
	const { text } = await play(gameOf('classic'), ['quiet', 'board', 'hint', 'odds', 'resign'], false);
	expect(text).toContain('quiet\nChoose a row    [A-J]: board\n"board" is not a row from A to J.');
	expect(text).toMatch(/hint\nTry .*\nChoose a row {4}\[A-J\]: odds\nChance of a hit, in percent/);
	expect(text).toContain('resign\n\nYou resigned.');
	expect(existsSync(homePath('settings.json'))).toBe(false);
});

describe('the menu', () => {
	const chosen = async (...lines) => (await typed(lines, askStart)).result;

	test('gives a classic game for Enter alone, or the save if there is one', async () => {
		expect(await chosen('', '', '')).toMatchObject({ setup: { ruleSet: 'classic', seats: ['human', 'hunter'] } });
		await play(gameOf('quick'), ['0,0']);
		expect(await chosen('')).toEqual({ type: 'saved-game', expected: filesIn('saves')[0] });
	});

	test('takes numbers, words and the starts of words', async () => {
		expect([await chosen('2'), await chosen('cam'), await chosen(' Puzzle'), await chosen('6')]).toEqual([
			{ type: 'daily' },
			{ type: 'campaign' },
			{ type: 'puzzles' },
			undefined,
		]);
		expect(await chosen('n', 'melee', '')).toMatchObject({
			setup: { ruleSet: 'melee', seats: ['human', 'hunter', 'hunter'] },
		});
	});

	test('asks again after a wrong answer, and repeats its list', async () => {
		const { text } = await typed(['0', '7', 'q', 'repeat'], askStart);
		expect(text.match(/is not one of the choices/g)).toHaveLength(3);
		expect(text).toContain('repeat\n1. New');
	});

	test('turns quiet on and off', async () => {
		await chosen('5');
		expect(readSettings().settings.quiet).toBe(true);
		expect((await typed(['5'], askStart)).text).toMatch(/5\. Quiet off:[\s\S]*Quiet is off[\s\S]*5\. Quiet:/);
		expect(readSettings().settings.quiet).toBe(false);
	});
});
