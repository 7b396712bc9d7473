import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { changeSettings } from '../../source/storage/settings.js';
import {
	menuPages,
	openFromMenu,
	store,
	storeEverything,
	storeHabits,
	storeHistory,
	storeLongList,
	storeSeveralHabits,
} from '../app/fixtures.js';
import { openApp, openBattle } from '../support/app.js';
import { sized } from '../support/fuzz.js';
import { frameAfter, frameOf } from '../support/screen.js';

const sizes = [
	{ columns: 80, rows: 24 },
	{ columns: 120, rows: 35 },
];

const onlyAscii = /^[ -~\n]+$/;

test.each(sizes)('each page at $columns×$rows', async (size) => {
	const app = await openApp(null, { ...size, pace: null });
	expect(frameOf(app)).toMatchSnapshot('menu');
	expect(await frameAfter(app, '?')).toMatchSnapshot('help');
	expect(await frameAfter(app, 'escape', 'enter')).toMatchSnapshot('opponent');
	expect(await frameAfter(app, 'end', 'enter')).toMatchSnapshot('names');
	expect(await frameAfter(app, 'escape', 'escape', 'jjjjj', 'enter')).toMatchSnapshot('more games');
	expect(await frameAfter(app, 'end', 'up', 'enter')).toMatchSnapshot('set-up');
	expect(await frameAfter(app, '3')).toMatchSnapshot('impossible set-up');
	expect(await frameAfter(app, 'escape', 'escape', 'tab', 'jj', 'enter')).toMatchSnapshot('no statistics');
	expect(await frameAfter(app, 'escape', 'down', 'enter')).toMatchSnapshot('adviser');
	expect(await frameAfter(app, 'escape', 'down', 'enter')).toMatchSnapshot('settings');
});

const windows = [
	[40, 16],
	[53, 19],
	[78, 23],
	[100, 26],
	[40, 60],
	[200, 16],
];

const pages = [
	...menuPages,
	['names', ['enter', 'end', 'enter'], 'Who is playing'],
	['hosting', ['tab', 'enter', 'enter'], 'Connect'],
	['joining', ['tab', 'enter', 'down', 'enter'], 'Code'],
];

test.each(pages)('%s fills every window in ASCII, and no panel is cut off', async (name, keys, text) => {
	storeHistory(30, (game) => ({ opponents: [`${game} ${'long '.repeat(8)}`] }));
	const app = await openApp(null, { ascii: true });
	await app.press(...keys);
	// In a quick run each page gets the smallest window, and the pages take turns at the others.
	const turn = 1 + (pages.findIndex(([it]) => it === name) % (windows.length - 1));
	for (const [columns, rows] of sized([windows[0], windows[turn]], windows)) {
		await app.resize(columns, rows);
		const frame = frameOf(app);
		const lines = frame.split('\n');
		expect(frame).toMatch(onlyAscii);
		expect(frame).toContain(text);
		expect([lines.length, Math.max(...lines.map((line) => line.length))]).toEqual([rows, columns]);
		expect(lines.slice(-4).join('\n')).toMatch(new RegExp(`^\\+[-=].{${columns - 4}}[-=]\\+$`, 'm'));
	}
});

test('the last row of the set-up stays in sight under a long notice', async () => {
	const app = await openFromMenu(['More games', 'Custom'], { columns: 40, rows: 16 });
	expect(await frameAfter(app, '2', 'end')).toMatch(/▶ Naming hits[\s\S]*does not fit/);
});

test('a name that is being typed has a caret', async () => {
	const app = await openApp();
	expect(await frameAfter(app, 'enter', 'end', 'enter', 'Al 船')).toMatch(/Player 1 +Al 船▁/);
});

describe('the menu, with stored files', () => {
	test.each(sizes)('lists games and statistics at $columns×$rows', async (size) => {
		storeEverything();
		const app = await openFromMenu('Your games', size);
		expect(frameOf(app)).toMatchSnapshot('games');
		expect(await frameAfter(app, 'escape', 'down', 'enter')).toMatchSnapshot('statistics');
	});
});

test('the preview of a saved game names its ships as the battle does', async () => {
	await (await openBattle('classic')).press('enter', 'q');
	const frame = await frameAfter(await openApp(null, { columns: 120, rows: 30 }));
	expect(frame).toMatch(/▶ Continue[\s\S]*patrol boat/);
});

describe('the statistics', () => {
	test('of a long history show its latest games, scroll, and have pages in a small window', async () => {
		storeHistory(60, (game) => ({
			size: 14,
			result: game > 57 ? 'win' : 'loss',
			opponents: [`${'船'.repeat(game % 20)}Bot`],
		}));
		const app = await openFromMenu('Statistics');
		const frame = await frameAfter(app);
		expect(frame).toMatch(/Latest L{18}WW,/);
		const widths = frame.split('\n').map((line) => stringWidth(line));
		expect(widths.slice(1, 21)).toEqual(new Array(20).fill(80));
		expect(await frameAfter(app, 'end')).toContain('14-20 of 20');
		await app.resize(40, 16);
		expect(await frameAfter(app, 'tab', 'tab')).toMatch(/3 of 5[\s\S]*Opponents/);
		expect(await frameAfter(app, 'tab', 'down', 'down')).toMatch(/Where you hide[\s\S]*┃ +N /);
	});

	test('show every memory that fits, and scroll to the rest', async () => {
		storeSeveralHabits();
		store('games');
		const app = await openFromMenu('Statistics');
		expect(await frameAfter(app, 'tab')).toMatchSnapshot();
		await app.resize(120, 40);
		expect(frameOf(app)).toMatchSnapshot();
		await app.resize(40, 16);
		expect(await frameAfter(app, 'tab', 'end')).toMatch(/5 of 5[\s\S]*Quick fleet: I need 2 more games/);
	});

	test('give the memories a page in a small window', async () => {
		storeHabits();
		store('games');
		const app = await openFromMenu('Statistics', { columns: 40, rows: 16 });
		expect(await frameAfter(app, 'backtab')).toMatch(
			/5 of 5[\s\S]*What Admiral has learned[\s\S]*Of the last 15 ships/,
		);
	});
});

describe('a long list', () => {
	test('keeps its selection in sight in a window that has shrunk, and counts its place', async () => {
		storeLongList();
		const app = await openFromMenu('Your games', { columns: 200, rows: 60 });
		await app.press('end');
		await app.resize(80, 16);
		expect(frameOf(app)).toMatch(/18 of 18[\s\S]*┃ ▶ [^┃]*Quick v Hunter/);
		expect(await frameAfter(app, 'down')).toMatch(/┃ ▶ [^┃]*Salvo v Hunter/);
	});

	test('is cut without an ellipsis in ASCII', async () => {
		storeLongList();
		const app = await openFromMenu('Your games', { ascii: true, columns: 40, rows: 16 });
		expect(frameOf(app)).toMatch(onlyAscii);
		expect(await frameAfter(app, 'enter')).toMatch(onlyAscii);
	});
});

describe('settings', () => {
	test('each theme draws differently, and monochrome has no colour', async () => {
		const app = await openFromMenu('Settings', { colours: 256 });
		const frames = [];
		for (let theme = 0; theme < 4; theme++) {
			await app.press('right');
			frames.push(frameOf(app));
		}
		const previews = frames.map((frame) =>
			frame
				.split('\n')
				.filter((line) => line.includes('▄'))
				.join(),
		);
		expect(new Set(previews).size).toBe(4);
		expect(frames.at(-1)).not.toMatch(/\[[34]8;/);
	});

	test('ASCII is drawn as soon as it is chosen', async () => {
		const app = await openFromMenu('Settings');
		expect(await frameAfter(app, 'down', 'left', 'end', 'up', 'up', 'enter')).toMatch(
			/Glyphs +ASCII[\s\S]*> Bell +< on >[\s\S]*rings/,
		);
	});

	test('ASCII is drawn in a battle once it is stored', async () => {
		changeSettings({ glyphs: 'ascii' });
		expect(frameOf(await openBattle('classic'))).toMatch(onlyAscii);
	});
});
