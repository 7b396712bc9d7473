import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/session/setup.js';
import { act, classicGame, fire, labGame, stackedCells } from '../support/games.js';
import { openApp, openBattle } from '../support/screen.js';

const midGame = fire(classicGame(), 'E1', 'A2', 'E2', 'E1', 'H8', 'E2', 'B3', 'G7');
const placement = { screen: 'placement', setup: makeSetup('classic', ruleSets.classic, { seed: 'test' }) };
const huge = { ...ruleSets.melee, size: 26, seats: 8 };

describe('at 80×24', () => {
	test('placement', async () => {
		const app = await openApp(placement);
		expect(app.frame()).toMatchSnapshot('dealt');
		expect(await app.press(' ', 'r')).toMatchSnapshot('in hand');
	});

	test('battle', async () => {
		const app = await openBattle('classic', { game: midGame });
		expect(await app.press('jjlll')).toMatchSnapshot('aiming');
		expect(await app.press(':z9', 'enter')).toMatchSnapshot('typing');
		expect(await app.press('escape', '?')).toMatchSnapshot('help');
		expect(await app.press('escape', 'x')).toMatchSnapshot('resigning');
		expect(await app.press('yes', 'enter')).toMatchSnapshot('resigned');
	});

	test('victory', async () => {
		const game = fire(classicGame(), ...stackedCells.flatMap((cell) => [cell, cell]).slice(0, -1));
		expect((await openBattle('classic', { game })).frame()).toMatchSnapshot();
	});

	test('move, scan and stale marks', async () => {
		const game = fire(act(fire(labGame(ruleSets.tactics), '3,0'), { type: 'move', ship: 1, step: 1 }), '4,4');
		const app = await openBattle('tactics', { game });
		expect(await app.press('m')).toMatchSnapshot('move');
		expect(await app.press('escape', 'sjl')).toMatchSnapshot('scan');
		expect(await app.press('enter')).toMatchSnapshot('scanned');
	});

	test('several opponents', async () => {
		const game = fire(labGame(ruleSets.melee), '2>0,0', '2>1,2', '0>1,1');
		expect(await (await openBattle('melee', { game })).press('tab')).toMatchSnapshot();
	});

	test('a board that scrolls', async () => {
		const app = await openBattle('melee', { rules: huge });
		expect(await app.press('j'.repeat(15), 'l'.repeat(30), 'tab')).toMatchSnapshot();
	});
});

test.each([
	['256 colours', { colours: 256 }],
	['16 colours', { colours: 16 }],
	['ASCII', { ascii: true }],
	['60×20', { columns: 60, rows: 20 }],
	['200×50', { columns: 200, rows: 50 }],
	['a window that is too small', { columns: 30, rows: 10 }],
])('the battle with %s', async (_, options) => {
	expect((await openBattle('classic', { game: midGame, ...options })).frame()).toMatchSnapshot();
});

test('ASCII mode draws nothing else, on any screen', async () => {
	const app = await openApp({ screen: 'menu' }, { ascii: true });
	for (const key of [
		'jjj',
		'enter',
		'enter',
		'enter',
		'm',
		'escape',
		's',
		'enter',
		':',
		'escape',
		'?',
		'escape',
		'xyes',
		'enter',
	]) {
		expect(await app.press(key)).toMatch(/^[ -~\n]+$/);
	}
});

test.each([
	['classic', ruleSets.classic],
	['melee', ruleSets.melee],
	['melee', huge],
])('%s fits every window, with its keys in sight (%#)', async (name, rules) => {
	const app = await openBattle(name, { rules });
	for (const [columns, rows] of [
		[40, 16],
		[51, 17],
		[60, 20],
		[79, 23],
		[120, 30],
		[40, 60],
		[250, 16],
	]) {
		await app.resize(columns, rows);
		const lines = app.frame().split('\n');
		expect(lines.length).toBeLessThan(rows);
		expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
		expect(app.frame()).toMatch(/Aim [\s\S]*\[·\][\s\S]*q quit$/);
	}
});
