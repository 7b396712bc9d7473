import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { optionsIn } from '../../source/app/core/list.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { playersView } from '../../source/history/game-list.js';
import { hasHabits } from '../../source/storage/habits.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { describeOpponent } from '../../source/text/descriptions.js';
import { openApp, openBattle } from '../support/app.js';
import { playOn, start } from '../support/sessions.js';
import {
	lastSave,
	menuPages,
	newGame,
	openFromMenu,
	store,
	storeEverything,
	storeHabits,
	storeHistory,
	storeLongList,
} from './fixtures.js';

test.each(menuPages)('%s answers ?, and the key that closes the help does nothing else', async (_, keys) => {
	storeHistory(2);
	const app = await openApp();
	await app.press(...keys);
	await app.idle();
	const [stack, screen] = [app.stack(), app.screen()];
	await app.press('?', 'down');
	expect([app.stack(), app.screen().keys.length > 0]).toEqual([[...stack, 'help'], true]);
	await app.press('enter');
	expect([app.stack(), app.screen()]).toEqual([stack, screen]);
	await app.press('?', 'escape');
	expect([app.stack(), app.screen()]).toEqual([stack, screen]);
});

test('a paste chooses nothing', async () => {
	const app = await openApp();
	const menu = app.text();
	expect([await app.paste('2\rq'), app.hasQuit()]).toEqual([menu, false]);
});

test('capitals and a Russian layout work in lists', async () => {
	expect(await (await openApp()).press('Jо')).toContain('▶ Campaign');
});

test('a new player’s menu has eleven rows, and suggests no opponent', async () => {
	const app = await openApp();
	expect(
		optionsIn(app.page())
			.map(({ name }) => name)
			.join(),
	).toBe('Classic,Daily fleet,Campaign,Puzzles,Quick,More games,Play a friend,Your games,Statistics,Adviser,Settings');
	expect(await app.press('enter')).not.toMatch(/try|next/i);
	expect(await app.press('enter', 'enter')).toContain('Your turn');
});

test.each([[['Quick']], [['More games', 'Tactics']], [['More games', 'Melee']]])(
	'%j starts at hunter, with no form',
	async (path) => {
		expect((await openFromMenu(path)).text()).toContain('▶ Hunter');
	},
);

describe('the menu remembers', () => {
	const finish = async (name, rules, opponents) => playOn(await start(newGame(name, rules, { opponents }).setup));

	test('the last game, and the opponent for each kind', async () => {
		await finish('tactics', ruleSets.tactics, ['density']);
		await finish('quick', ruleSets.quick, ['density']);
		const app = await openApp();
		expect(app.text()).toContain('▶ Quick');
		expect(await app.press('enter')).toContain('▶ Density');
		expect(await app.press('escape', 'down', 'enter', 'enter')).toContain('▶ Density');
	});

	test('a rarer game in a row of its own, and a mix seat by seat', async () => {
		await finish('melee', ruleSets.melee, ['hunter', 'random']);
		const app = await openApp();
		expect(app.text()).toMatch(/Quick.*\n▶ Melee.*\nMore games/);
		expect(await app.press('enter', 'enter', 'enter', 'enter')).toContain('dealt to you');
		await app.press('enter', 'right', 'enter');
		expect(lastSave()).toMatchObject({ resume: { occupants: ['human', 'hunter', 'random'] } });
	});

	test('nothing of a damaged game', async () => {
		storeHistory(1, () => ({ ruleSet: 'salvo' }));
		const [file] = filesIn('games');
		writeFileSync(file, readFileSync(file, 'utf8').replace('"fleets"', '"floats"'));
		const app = await openApp();
		expect(await app.press('enter')).toContain('▶ Hunter');
		expect(await app.press('escape', 'tab', 'down', 'enter')).toContain('Salvo v Admiral');
	});
});

test('no preview shows a fleet that is still secret from someone at the keyboard', async () => {
	await (await openBattle('quick', { opponents: ['human'] })).press('y', 'right', 'enter');
	const [shared] = filesIn('saves');
	await (await openBattle('quick')).press('right', 'enter');
	expect(filesIn('saves').map((file) => playersView(file)?.seat)).toEqual(
		filesIn('saves').map((file) => (file === shared ? undefined : 0)),
	);
	expect(filesIn('saves')).toHaveLength(2);
});

describe('opponents', () => {
	test('have a figure for each named rule set, and none for other rules', async () => {
		for (const name of ruleSetNames)
			expect(describeOpponent('hunter', ruleSets[name]).shots).toBeLessThan(ruleSets[name].size ** 2);
		const app = await openApp();
		expect(await app.choose('Quick')).toMatch(/Hunter +medium +14\.1 shots/);
		await app.press('escape');
		await app.choose('More games', 'Custom');
		expect(await app.press('right', 'enter')).not.toMatch(/shots/i);
		expect(app.page().describe('hunter')).toMatchObject({
			bars: [],
			paragraphs: [expect.not.stringMatching(/shots/i)],
		});
	});

	test.each([
		['hunter', /hits/, 'quick'],
		['admiral', /habits/, 'melee'],
	])('%s is said to use %s in classic, but not in %s', (bot, claim, other) => {
		expect(JSON.stringify(describeOpponent(bot, ruleSets.classic))).toMatch(claim);
		expect(JSON.stringify(describeOpponent(bot, ruleSets[other]))).not.toMatch(claim);
	});

	test('admiral is said to read a style only where people place their own fleets', () => {
		expect([ruleSets.classic, ruleSets.tactics].map((rules) => describeOpponent('admiral', rules).summary)).toEqual([
			'Reads your style, learns your habits',
			'Plans its search, learns your habits',
		]);
	});
});

describe('with stored files, the menu', () => {
	test('continues the last game first', async () => {
		storeEverything();
		const app = await openApp();
		expect(app.text()).toMatch(/▶ Continue +Classic v Admiral, 5 shots/);
		expect([await app.press('enter'), app.screen().game.names[1]]).toEqual([
			expect.stringContaining('turn 6'),
			'Admiral',
		]);
	});

	test('keeps its row on the way back from each list, and opens a replay', async () => {
		storeEverything();
		const app = await openFromMenu('Your games');
		expect(await app.press('escape', 'down', 'enter')).toMatch(/^Statistics/);
		expect(await app.press('escape', 'up', 'enter', 'j', 'enter')).toContain('as you saw it');
	});

	test('says that admiral remembers, and makes it forget', async () => {
		storeEverything();
		const app = await openApp();
		expect(await app.choose('Settings')).toContain('Forget  my habits');
		await app.choose('Forget');
		await app.choose('No');
		expect(hasHabits()).toBe(true);
		await app.choose('Forget');
		expect(await app.choose('Yes')).toMatch(/Forget +nothing yet[\s\S]*has forgotten/);
		expect(hasHabits()).toBe(false);
	});

	test('leaves damaged habits out of the statistics', async () => {
		storeHabits();
		store('games');
		writeFileSync(homePath('habits', '6x6-4-3-2-2-any-hit.json'), '{');
		const app = await openFromMenu('Statistics');
		expect(app.text()).toContain('Left out 1 damaged file');
		expect(app.screen().statistics.stats).toMatchObject({ wins: 2, losses: 2 });
		expect(app.screen().learned.join(' ')).toContain('Of the last 15');
	});
});

describe('a long list', () => {
	test('keeps its selection through any resize', async () => {
		storeLongList();
		const app = await openFromMenu('Your games');
		await app.press('end', 'up', 'down');
		for (const size of [
			[80, 16],
			[20, 5],
			[40, 16],
			[200, 60],
			[80, 16],
		])
			await app.resize(...size);
		expect(app.text()).toMatch(/▶ .*Quick v Hunter/);
		expect(await app.press('down')).toMatch(/▶ .*Salvo v Hunter/);
		await app.resize(80, 40);
		await app.resize(80, 16);
		expect(await app.press('enter')).toContain('as you saw it');
	});

	test('moves by the wheel and the page keys, which stop at its ends', async () => {
		storeLongList();
		const app = await openFromMenu('Your games', { rows: 16 });
		const options = optionsIn(app.page());
		expect(await app.wheel('up')).toMatch(/▶ .*Salvo/);
		expect(await app.wheel('down')).toMatch(/▶ .*Quick/);
		await app.press('pagedown', 'pagedown', 'pagedown');
		expect([options.length, app.selected()]).toEqual([18, options[17]]);
		expect(await app.press('home', 'pageup')).toMatch(/▶ .*Salvo/);
	});
});
