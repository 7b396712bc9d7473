// Going back, errors and lists: what one model with a stack of screens must get right everywhere.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { readHistory } from '../../source/history/history.js';
import { statisticsOf } from '../../source/history/statistics.js';
import { makeSetup } from '../../source/modes/setup.js';
import { savedSentence } from '../../source/runtime/farewell.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { openApp } from '../support/app.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { classicGame, fire, stackedCells } from '../support/games.js';
import { playOn, resume, sessionAt, start } from '../support/sessions.js';

vi.mock('../../source/net/relays/pool.js', () => import('../support/fake-pool.js'));

const storeGames = () =>
	cpSync(new URL('../fixtures/stored/v1/games', import.meta.url), homePath('games'), { recursive: true });
const readStatistics = () => statisticsOf(readHistory());
const quick = (seed) => makeSetup('quick', ruleSets.quick, { opponents: ['hunter'], seed });

describe('Esc goes back one step', () => {
	test('from placement, through the opponents, to the form as it was left', async () => {
		const app = await openApp();
		await app.choose('More games', 'Custom');
		await app.press('12', 'down', 'enter');
		await app.choose('Density');
		expect(app.stack()).toEqual(['menu', 'more-games', 'rules', 'opponents', 'placement']);
		expect(await app.press('escape')).toContain('▶ Density');
		expect(await app.press('escape')).toMatch(/Board size +12\n▶ Fleet/);
		expect(await app.press('escape')).toContain('▶ Custom');
	});

	test.each([
		'Campaign',
		'Puzzles',
		'Play a friend',
		'Your games',
		'Statistics',
		'Adviser',
		'Settings',
		'Quick',
		'More games',
	])('from %s to its row', async (name) => {
		const app = await openApp();
		await app.choose(name);
		expect(app.stack()).toHaveLength(2);
		expect(await app.press('escape')).toContain(`▶ ${name}`);
	});

	test.each([
		['a replay', 'Your games', 'replay'],
		['the adviser', 'Adviser', 'adviser'],
	])('from %s to the row that opened it', async (_, list, type) => {
		storeGames();
		const app = await openApp();
		await app.choose(list);
		await app.press('down', 'down');
		const { value } = app.selected();
		await app.press('enter');
		expect(app.screen().type).toBe(type);
		await app.press('escape');
		expect(app.selected().value).toBe(value);
	});

	test('from the turns of a review to its summary, and then to the result', async () => {
		const app = await openApp({ type: 'daily' });
		await app.press('xyes', 'enter', 'v', 'enter', 'escape');
		expect(app.screen().page).toBe('summary');
		expect(await app.press('escape')).toContain('Game over');
	});

	test('seat by seat through a mix, and from a hand-over to the names', async () => {
		const app = await openApp();
		await app.choose('More games', 'Melee');
		for (const choice of ['A mix', 'Hunter']) await app.choose(choice);
		expect(await app.press('escape')).toMatch(/opponent 1 of 2[\s\S]*▶ Hunter/);
		await app.press('escape', 'escape', 'escape');
		for (const choice of ['Classic', 'A friend']) await app.choose(choice);
		await app.press('Ann', 'enter', 'Bo', 'enter');
		expect(app.screen().type).toBe('hand-over');
		expect(await app.press('escape')).toMatch(/Player 1 +Ann\n▶ Player 2 +Bo/);
	});

	test('from a battle to the menu, since its questions have been answered, and Enter then continues it', async () => {
		const app = await openApp();
		await app.choose('More games', 'Salvo');
		await app.press('enter', 'enter');
		expect(app.stack()).toEqual(['menu', 'battle']);
		expect(await app.press('escape', 'y')).toContain('▶ Continue');
	});
});

describe('an error', () => {
	test('for the code of a game that you host shows on the form, and nowhere later', async () => {
		const app = await openApp({ type: 'friend', request: { rules: ruleSets.classic, lan: true, name: 'Ann' } });
		await app.until(({ status }) => status.phase === 'inviting');
		const { code } = app.screen().status;
		await app.press('escape');
		for (const choice of ['Play a friend', 'Join']) await app.choose(choice);
		await app.paste(code);
		expect(await app.press('down', 'down', 'right', 'enter')).toMatch(
			new RegExp(`Join a game[\\s\\S]*${code}[\\s\\S]*a game that you host`),
		);
		for (const keys of [['escape'], ['escape'], ['down', 'enter']])
			expect(await app.press(...keys)).not.toContain('you host');
	});

	test('about the disk leaves the result of a daily fleet once that is saved', async () => {
		setClock('2027-03-01T12:00');
		const app = await openApp({ type: 'daily' });
		// Nothing can be saved while a file stands where the folder belongs.
		writeFileSync(homePath('saves'), '');
		const { session } = app.store.games().at(-1);
		for (const cell of shipCells('2027-03-01')) session.submit({ type: 'shoot', target: 1, cell });
		expect(await app.until(/Game over/)).toMatch(/not saved[\s\S]*cannot be saved/);
		rmSync(homePath('saves'));
		// The session does this by itself every two seconds.
		await session.flush();
		expect(await app.until(/Albatross!/)).not.toMatch(/saved/);
		expect(filesIn('games')).toHaveLength(1);
	});

	test.each([
		['by itself', () => vi.advanceTimersByTimeAsync(2000)],
		['on quitting', (app) => app.store.close()],
	])('about the disk does not lose a result that was left, which is saved %s, and unlocked', async (_, retry) => {
		const app = await openApp({ type: 'daily' });
		writeFileSync(homePath('saves'), '');
		await app.press('xyes');
		vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
		onTestFinished(() => void vi.useRealTimers());
		await app.press('enter', 'escape');
		expect(await app.choose('Daily fleet')).toContain('its result cannot be saved yet');
		rmSync(homePath('saves'));
		await retry(app);
		vi.useRealTimers();
		await app.until(() => filesIn('locks', /\.lock$/).length === 0);
		expect([app.stack(), filesIn('games').length]).toEqual([['menu'], 1]);
		expect(await (await openApp({ type: 'daily' })).idle()).toContain('Game over');
	});

	test('about the disk outlasts a rematch, and the result is saved on quitting', async () => {
		const app = await openApp({ type: 'new-game', setup: quick('one') });
		writeFileSync(homePath('games'), '');
		await app.press('enter', 'xyes', 'enter');
		await app.press('r');
		expect(savedSentence(app.store.games())).toContain('an earlier game could not be saved');
		rmSync(homePath('games'));
		await app.store.close();
		expect(filesIn('games')).toHaveLength(1);
		expect(savedSentence(app.store.games())).toBeNull();
	});

	test('about the settings leaves the menu once the file is mended', async () => {
		writeFileSync(homePath('settings.json'), '{');
		const app = await openApp();
		expect(await app.press('down')).toContain('It is damaged');
		writeFileSync(homePath('settings.json'), '{"version":1,"theme":"light"}');
		// Two writes in quick succession can be given the same time.
		utimesSync(homePath('settings.json'), 1, 1);
		expect(await app.press('down')).not.toContain('damaged');
		expect(app.state().settings.theme).toBe('light');
	});
});

describe('a list is true when it is used', () => {
	test('after midnight', async () => {
		setClock('2027-03-01T23:59');
		await playDaily();
		const app = await openApp();
		expect(await app.choose('More games', 'Past days')).toMatch(/Today +Albatross: 17 shots/);
		setClock('2027-03-02T00:01');
		expect(await app.press('down')).toMatch(/Today +Waiting for you\n.*Yesterday +Albatross: 17 shots/);
	});

	test('and Today opens the new day, though the old one was on show', async () => {
		setClock('2027-03-01T23:59');
		await playDaily();
		const app = await openApp();
		await app.choose('More games', 'Past days');
		setClock('2027-03-02T00:01');
		expect(await app.press('enter')).toContain('Daily · 2027-03-02');
	});

	test('after a game has ended in another window', async () => {
		await playOn(await start(quick('one')), 1);
		const app = await openApp();
		expect(app.text()).toContain('Continue');
		await playOn(await resume());
		expect(await app.press('down')).not.toContain('Continue');
	});

	test('and Continue opens no other game than the one that it named', async () => {
		await playOn(await start(makeSetup('classic', ruleSets.classic, { seed: 'older' })), 1);
		await playOn(await start(quick('newer')), 1);
		const app = await openApp();
		await playOn(await resume());
		expect(await app.press('enter')).toMatch(/▶ Continue +Classic[\s\S]*saved games have changed/);
		expect(await app.press('enter')).toContain('Classic · turn 2');
	});
});

describe('an outside bot that is called admiral', () => {
	const outside = { kind: 'js', source: 'admiral.mjs', name: 'admiral' };

	async function beat(opponent) {
		const game = fire(classicGame(), ...stackedCells.slice(0, -1).flatMap((cell) => [cell, cell]));
		const { session } = await sessionAt(
			makeSetup('classic', ruleSets.classic, { opponents: [opponent], seed: 's' }),
			game,
			[{}, {}],
		);
		session.submit({ type: 'shoot', target: 1, cell: { row: 4, column: 1 } });
		await session.close();
	}

	test('is told from the built-in bot in a stored record, while an older record goes by its name', () => {
		storeGames();
		cpSync(new URL('../fixtures/stored/occupants-v1', import.meta.url), homePath(), { recursive: true });
		const classic = readStatistics().stats.results.filter(({ rules }) => rules === 'classic');
		expect(classic.map(({ opponent }) => opponent).sort()).toEqual(['Admiral', 'Admiral (outside)']);
	});

	test('is no level of the ladder, and has a row of its own', async () => {
		await beat(outside);
		expect(readStatistics()).toMatchObject({
			ladder: [{ next: 'hunter' }],
			stats: { results: [{ opponent: 'Admiral (outside)' }] },
		});
		expect(await (await openApp()).choose('Classic')).toMatch(/▶ Hunter(?![\s\S]*W1)/);
		await beat('admiral');
		expect(readStatistics()).toMatchObject({
			ladder: [{ next: null }],
			stats: { results: [{ wins: 1 }, { wins: 1 }] },
		});
	});
});

test('the temporary file of a save that was killed is cleared by the next save, and no other file is', async () => {
	const { pid: dead } = spawnSync(process.execPath, ['-e', '0']);
	const game = '2026-12-27T10-11-24-786Z-abcdef.json';
	const left = [
		`saves/${game}.${dead}.battleship-tmp`,
		`network/${game}.${dead + 4_200_000}`,
		`settings.json.${dead}.battleship-tmp`,
	];
	const kept = [`saves/${game}.${process.ppid}.battleship-tmp`, `saves/${game}.2`, 'settings.json.2026'];
	for (const folder of ['saves', 'network']) mkdirSync(homePath(folder));
	for (const name of [...left, ...kept]) writeFileSync(homePath(name), '{');
	await playOn(await start(quick('one')), 1);
	const names = readdirSync(homePath(), { recursive: true });
	expect([...left, ...kept].filter((name) => names.includes(name))).toEqual(kept);
});
