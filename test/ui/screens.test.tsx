import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { trueColour } from '../../source/ui/terminal/capabilities.js';
import { finishedGame, midGame, newGame, replayOf, smallRules } from '../app/fixtures.js';
import { openAdviser, openApp, openBattle } from '../support/app.js';
import { act, classicGame, fire, labGame, stackedCells } from '../support/games.js';
import { frameAfter, frameOf } from '../support/screen.js';

const huge = { ...ruleSets.melee, size: 26, seats: 8 };

describe.each([
	[80, 24],
	[120, 35],
])('at %i×%i', (columns, rows) => {
	const size = { columns, rows };

	test('placement', async () => {
		const app = await openApp(newGame('classic'), size);
		expect(frameOf(app)).toMatchSnapshot('dealt');
		expect(await frameAfter(app, ' ', 'r')).toMatchSnapshot('in hand');
		expect(await frameAfter(app, 'escape', '?')).toMatchSnapshot('help');
	});

	test('battle', async () => {
		const app = await openBattle('classic', { game: midGame, ...size });
		expect(await frameAfter(app, 'jjlll')).toMatchSnapshot('aiming');
		expect(await frameAfter(app, ':z9', 'enter')).toMatchSnapshot('typing');
		expect(await frameAfter(app, 'escape', '?')).toMatchSnapshot('help');
		expect(await frameAfter(app, 'escape', 'x')).toMatchSnapshot('resigning');
		expect(await frameAfter(app, 'yes', 'enter')).toMatchSnapshot('resigned');
	});

	test('victory', async () => {
		const game = fire(classicGame(), ...stackedCells.flatMap((cell) => [cell, cell]).slice(0, -1));
		expect(await frameAfter(await openBattle('classic', { game, ...size }))).toMatchSnapshot();
	});

	test('move, scan and stale marks', async () => {
		const game = fire(act(fire(labGame(ruleSets.tactics), '3,0'), { type: 'move', ship: 1, step: 1 }), '4,4');
		const app = await openBattle('tactics', { game, ...size });
		expect(await frameAfter(app, 'm')).toMatchSnapshot('move');
		expect(await frameAfter(app, 'escape', 'sjl')).toMatchSnapshot('scan');
		expect(await frameAfter(app, 'enter')).toMatchSnapshot('scanned');
	});

	test('several opponents', async () => {
		const game = fire(labGame(ruleSets.melee), '2>0,0', '2>1,2', '0>1,1');
		expect(await frameAfter(await openBattle('melee', { game, ...size }), 'tab')).toMatchSnapshot();
	});

	test('two at one keyboard', async () => {
		const people = {
			opponents: ['human'],
			game: { ...midGame, opening: { ...midGame.opening, humans: [0, 1] } },
			...size,
		};
		const names = ['Ann', 'Bo'];
		expect(frameOf(await openBattle('classic', { ...people, choices: { names } }))).toMatchSnapshot('hand-over');
		const shared = await openBattle('classic', { ...people, choices: { names, sharesScreen: true } });
		expect(frameOf(shared)).toMatchSnapshot('one screen');
	});

	test('review', async () => {
		const app = await openApp(replayOf(finishedGame), size);
		expect(await frameAfter(app, 'down')).toMatchSnapshot('a turn');
		expect(await frameAfter(app, 's')).toMatchSnapshot('summary');
		expect(await frameAfter(app, '1')).toMatchSnapshot('a shot again');
	});

	test('adviser', async () => {
		const app = await openAdviser(smallRules, size);
		await app.paste('A1 hit\nB1 miss');
		expect(await frameAfter(app)).toMatchSnapshot();
	});

	test('a board that scrolls', async () => {
		const app = await openBattle('melee', { rules: huge, ...size });
		expect(await frameAfter(app, 'j'.repeat(15), 'l'.repeat(30), 'tab')).toMatchSnapshot();
	});
});

test.each([
	['true colour at 120×30', { colours: trueColour, columns: 120, rows: 30 }],
	['256 colours', { colours: 256 }],
	['16 colours', { colours: 16 }],
	['256 colours, where half blocks have gaps', { colours: 256, display: { hasGaps: true } }],
	['ASCII', { ascii: true }],
	['60×20', { columns: 60, rows: 20 }],
	['200×50', { columns: 200, rows: 50 }],
	['a window that is too small', { columns: 30, rows: 10 }],
])('the battle with %s', async (_, options) => {
	expect(frameOf(await openBattle('classic', { game: midGame, ...options }))).toMatchSnapshot();
});

test.each([
	['placement', (look) => openApp(newGame('classic'), look)],
	['a battle', (look) => openBattle('classic', { game: midGame, ...look })],
	['a result', (look) => openBattle('classic', { game: midGame, ...look }), 'xyes', 'enter'],
	['a dealt fleet', (look) => openBattle('tactics', { choices: { autoPlace: false }, ...look })],
	[
		'a melee',
		(look) => openBattle('melee', { game: fire(labGame(ruleSets.melee), '2>0,0', '2>1,2', '0>1,1'), ...look }),
	],
	['the help of a melee', (look) => openBattle('melee', look), '?'],
	['a puzzle', (look) => openApp({ type: 'puzzles' }, look)],
	['the adviser', (look) => openAdviser(ruleSets.classic, look)],
	['a replay', (look) => openApp(replayOf(finishedGame), look), 'down'],
])('%s in pixel art at 80×24, with its colours left out', async (_, open, ...keys) => {
	expect(stripVTControlCharacters(await frameAfter(await open({ colours: 256 }), ...keys))).toMatchSnapshot();
});

test.each(['quick', 'tactics', 'melee'])('the help of %s shows all its rules at 80×24', async (name) => {
	for (const colours of [0, 256]) {
		const frame = stripVTControlCharacters(await frameAfter(await openBattle(name, { colours }), '?'));
		expect(frame).toContain('last fleet afloat wins');
		expect(frame).not.toMatch(/scroll|more/);
	}
});

test('ASCII mode draws nothing else, on any screen', async () => {
	const app = await openApp(null, { ascii: true });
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
		expect(await frameAfter(app, key)).toMatch(/^[ -~\n]+$/);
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
		const frame = frameOf(app);
		const lines = frame.split('\n');
		expect(lines).toHaveLength(rows);
		expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
		expect(frame).toMatch(/Aim [\s\S]*\[ *· *\][\s\S]*q quit$/);
	}
});
