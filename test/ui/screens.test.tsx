import { describe, expect, test } from 'vitest';
import { Playback } from '../../source/coach/playback.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { act, classicGame, fire, labGame, playOut, stackedCells } from '../support/games.js';
import { renderAdviser, renderApp, renderBattle } from '../support/screen.js';

const midGame = fire(classicGame(), 'E1', 'A2', 'E2', 'E1', 'H8', 'E2', 'B3', 'G7');
const placement = { type: 'new-game', setup: makeSetup('classic', ruleSets.classic, { seed: 'test' }) };
const huge = { ...ruleSets.melee, size: 26, seats: 8 };

describe.each([
	[80, 24],
	[120, 35],
])('at %i×%i', (columns, rows) => {
	const size = { columns, rows };
	const finished = playOut(classicGame(), ['hunter'], 1).at(-1);

	test('placement', async () => {
		const app = await renderApp(placement, size);
		expect(app.frame()).toMatchSnapshot('dealt');
		expect(await app.press(' ', 'r')).toMatchSnapshot('in hand');
		expect(await app.press('escape', '?')).toMatchSnapshot('help');
	});

	test('battle', async () => {
		const app = await renderBattle('classic', { game: midGame, ...size });
		expect(await app.press('jjlll')).toMatchSnapshot('aiming');
		expect(await app.press(':z9', 'enter')).toMatchSnapshot('typing');
		expect(await app.press('escape', '?')).toMatchSnapshot('help');
		expect(await app.press('escape', 'x')).toMatchSnapshot('resigning');
		await app.press('yes', 'enter');
		expect(await app.until(/Luck +[+-]/)).toMatchSnapshot('resigned');
	});

	test('victory', async () => {
		const game = fire(classicGame(), ...stackedCells.flatMap((cell) => [cell, cell]).slice(0, -1));
		expect(await (await renderBattle('classic', { game, ...size })).until(/Luck +[+-]/)).toMatchSnapshot();
	});

	test('move, scan and stale marks', async () => {
		const game = fire(act(fire(labGame(ruleSets.tactics), '3,0'), { type: 'move', ship: 1, step: 1 }), '4,4');
		const app = await renderBattle('tactics', { game, ...size });
		expect(await app.press('m')).toMatchSnapshot('move');
		expect(await app.press('escape', 'sjl')).toMatchSnapshot('scan');
		expect(await app.press('enter')).toMatchSnapshot('scanned');
	});

	test('several opponents', async () => {
		const game = fire(labGame(ruleSets.melee), '2>0,0', '2>1,2', '0>1,1');
		expect(await (await renderBattle('melee', { game, ...size })).press('tab')).toMatchSnapshot();
	});

	test('two at one keyboard', async () => {
		const people = {
			opponents: ['human'],
			game: { ...midGame, opening: { ...midGame.opening, humans: [0, 1] } },
			...size,
		};
		const names = ['Ann', 'Bo'];
		expect((await renderBattle('classic', { ...people, choices: { names } })).frame()).toMatchSnapshot('hand-over');
		const shared = await renderBattle('classic', { ...people, choices: { names, sharesScreen: true } });
		expect(shared.frame()).toMatchSnapshot('one screen');
	});

	test('review', async () => {
		const app = await renderApp({ type: 'replay', playback: new Playback(recordOf(finished)) }, size);
		await app.press('down');
		expect(await app.until(/Turn 11 [\s\S]*had an? /)).toMatchSnapshot('a turn');
		await app.press('s');
		expect(await app.until(/Costliest/)).toMatchSnapshot('summary');
		expect(await app.press('1')).toMatchSnapshot('a shot again');
	});

	test('adviser', async () => {
		const app = await renderAdviser({ ...ruleSets.classic, size: 7, ships: [4, 3, 2] }, size);
		await app.paste('A1 hit\nB1 miss');
		expect(await app.until(/Try A2, 100%/)).toMatchSnapshot();
	});

	test('a board that scrolls', async () => {
		const app = await renderBattle('melee', { rules: huge, ...size });
		expect(await app.press('j'.repeat(15), 'l'.repeat(30), 'tab')).toMatchSnapshot();
	});
});

test.each([
	['true colour at 100×32', { colours: trueColour, columns: 100, rows: 32 }],
	['256 colours', { colours: 256 }],
	['16 colours', { colours: 16 }],
	['ASCII', { ascii: true }],
	['60×20', { columns: 60, rows: 20 }],
	['200×50', { columns: 200, rows: 50 }],
	['a window that is too small', { columns: 30, rows: 10 }],
])('the battle with %s', async (_, options) => {
	expect((await renderBattle('classic', { game: midGame, ...options })).frame()).toMatchSnapshot();
});

test('ASCII mode draws nothing else, on any screen', async () => {
	const app = await renderApp(null, { ascii: true });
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
	const app = await renderBattle(name, { rules });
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
		expect(app.frame()).toMatch(/Aim [\s\S]*\[ *· *\][\s\S]*q quit$/);
	}
});
