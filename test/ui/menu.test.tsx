import { cpSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { playersView } from '../../source/history/game-list.js';
import { makeSetup } from '../../source/modes/setup.js';
import { hasHabits } from '../../source/storage/habits.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { describeOpponent } from '../../source/text/descriptions.js';
import { renderApp, renderBattle } from '../support/screen.js';
import { playOn, start } from '../support/sessions.js';

const sizes = [
	{ columns: 80, rows: 24 },
	{ columns: 120, rows: 35 },
];

const openMenu = (options) => renderApp(null, options);
const selected = (frame) => /┃ ▶ [^┃]*/.exec(frame)?.[0];
const lastSave = () => JSON.parse(readFileSync(filesIn('saves').at(-1), 'utf8'));

/** A game with dealt fleets is first saved at its first shot. */
async function shoot(app) {
	if (app.frame().includes('Pass the keyboard')) await app.press('y');
	await app.press('right', 'enter');
}

/** Finished games that differ in their summaries. `changes` is told each one's number. */
function writeHistory(count, changes) {
	const [head, rest] = readFileSync(new URL('../fixtures/stored/v1/games/classic.json', import.meta.url), 'utf8').split(
		',\n',
	);
	mkdirSync(homePath('games'));
	for (let game = 0; game < count; game++) {
		const summary = JSON.stringify({ ...JSON.parse(`${head}}`).summary, ...changes(game) });
		writeFileSync(homePath('games', `${1000 + game}.json`), `{"summary":${summary},\n${rest}`);
	}
}

test.each(sizes)('each page at $columns×$rows', async (size) => {
	const app = await openMenu({ ...size, pace: null });
	expect(app.frame()).toMatchSnapshot('menu');
	expect(await app.press('?')).toMatchSnapshot('help');
	expect(await app.press('escape', 'enter')).toMatchSnapshot('opponent');
	expect(await app.press('end', 'enter')).toMatchSnapshot('names');
	expect(await app.press('escape', 'escape', 'jjj', 'enter')).toMatchSnapshot('set-up');
	expect(await app.press('3')).toMatchSnapshot('impossible set-up');
	expect(await app.press('escape', 'tab', 'jj', 'down', 'down', 'enter')).toMatchSnapshot('no statistics');
	expect(await app.press('escape', 'down', 'enter')).toMatchSnapshot('adviser');
	expect(await app.press('escape', 'down', 'enter')).toMatchSnapshot('settings');
});

const pages = [
	['menu', [], 'Choose a game'],
	['opponent', ['enter'], 'Choose your opponent'],
	['set-up', ['tab', 'up', 'enter'], 'Board size'],
	['the days of the daily fleet', ['tab', 'enter'], 'Choose a day'],
	['play a friend', ['tab', 'jj', 'enter'], 'Host a game, or'],
	['your games', ['tab', 'jj', 'down', 'enter'], 'Choose one'],
	['statistics', ['tab', 'jj', 'down', 'down', 'enter'], 'Recent form'],
	['adviser', ['end', 'up', 'enter'], 'Which game'],
	['settings', ['end', 'enter'], 'Bell'],
];

/** On these, any character is text. */
const forms = [
	['names', ['enter', 'end', 'enter'], 'Who is playing'],
	['hosting', ['tab', 'jj', 'enter', 'enter'], 'Connect'],
	['joining', ['tab', 'jj', 'enter', 'down', 'enter'], 'Code'],
];

test.each(pages)('%s answers ?, and the key that closes the help does nothing else', async (_, keys) => {
	writeHistory(2, () => ({}));
	const app = await openMenu();
	const page = await app.press(...keys);
	expect(await app.press('?', 'down')).toMatch(/Help[\s\S]*Keys/);
	expect(await app.press('enter')).toBe(page);
	expect(await app.press('?', 'escape')).toBe(page);
});

test.each([...pages, ...forms])('%s fills every window in ASCII, and no panel is cut off', async (_, keys, text) => {
	writeHistory(30, (game) => ({ opponents: [`${game} ${'long '.repeat(8)}`] }));
	const app = await openMenu({ ascii: true });
	await app.press(...keys);
	for (const [columns, rows] of [
		[40, 16],
		[53, 19],
		[78, 23],
		[100, 26],
		[40, 60],
		[200, 16],
	]) {
		await app.resize(columns, rows);
		const lines = app.frame().split('\n');
		expect(app.frame()).toMatch(/^[ -~\n]+$/);
		expect(app.frame()).toContain(text);
		expect([lines.length, Math.max(...lines.map((line) => line.length))]).toEqual([rows - 1, columns]);
		expect(lines.slice(-4).join('\n')).toMatch(new RegExp(`^\\+[-=].{${columns - 4}}[-=]\\+$`, 'm'));
	}
});

describe('the menu remembers', () => {
	const finish = async (name, rules, opponents) =>
		playOn(await start(makeSetup(name, rules, { opponents, seed: 'test' })));

	test('the last game, and the opponent for each kind', async () => {
		await finish('tactics', ruleSets.tactics, ['hunter']);
		await finish('quick', ruleSets.quick, ['density']);
		const app = await openMenu();
		expect(selected(app.frame())).toContain('Quick');
		expect(selected(await app.press('enter'))).toContain('Density');
		expect(selected(await app.press('escape', 'down', 'enter'))).toContain('Hunter');
	});

	test('melee’s numbers, and a mix seat by seat', async () => {
		await finish('melee', { ...ruleSets.melee, size: 7 }, ['hunter', 'random']);
		const app = await openMenu();
		expect(await app.press('enter')).toMatch(/Board size +◀ 7 ▶/);
		await app.press('enter', 'enter', 'enter', 'enter');
		await shoot(app);
		expect(lastSave()).toMatchObject({ rules: { size: 7 }, resume: { occupants: ['human', 'hunter', 'random'] } });
	});

	test('nothing of a damaged game', async () => {
		writeHistory(1, () => ({ ruleSet: 'salvo' }));
		const [file] = filesIn('games');
		writeFileSync(file, readFileSync(file, 'utf8').replace('"fleets"', '"floats"'));
		const app = await openMenu(sizes[1]);
		expect(selected(await app.press('enter'))).toContain('Hunter');
		expect(await app.press('escape', 'tab', 'jj', 'down', 'enter')).toContain('Salvo v Admiral');
	});
});

test('no preview shows a fleet that is still secret from someone at the keyboard', async () => {
	await shoot(await renderBattle('quick', { opponents: ['human'] }));
	const [shared] = filesIn('saves');
	await shoot(await renderBattle('quick'));
	expect(filesIn('saves').map((file) => playersView(file)?.seat)).toEqual(
		filesIn('saves').map((file) => (file === shared ? undefined : 0)),
	);
	expect(filesIn('saves')).toHaveLength(2);
});

describe('opponents', () => {
	test('have a figure for each named rule set, and none for other rules', async () => {
		for (const name of ruleSetNames)
			expect(describeOpponent('hunter', ruleSets[name]).shots).toBeLessThan(ruleSets[name].size ** 2);
		const app = await openMenu();
		expect(await app.choose('Quick')).toMatch(/Hunter +medium +14\.1 shots/);
		await app.press('escape');
		await app.choose('Custom');
		expect(await app.press('right', 'enter')).not.toMatch(/shots/i);
	});

	test.each([
		['hunter', /hits/, 'quick'],
		['admiral', /habits/, 'melee'],
	])('%s is said to use %s in classic, but not in %s', (bot, claim, other) => {
		expect(JSON.stringify(describeOpponent(bot, ruleSets.classic))).toMatch(claim);
		expect(JSON.stringify(describeOpponent(bot, ruleSets[other]))).not.toMatch(claim);
	});
});

describe('people', () => {
	async function openNames(game = 'Quick') {
		const app = await openMenu();
		await app.choose(game);
		await app.choose('A friend');
		return app;
	}

	test('start at once with Enter, on one screen', async () => {
		const app = await openNames();
		await app.press('enter');
		await shoot(app);
		expect(lastSave()).toMatchObject({ names: ['Player 1', 'Player 2'], resume: { sharesScreen: true } });
	});

	test('type any letter into a name, up to its limit, and are remembered', async () => {
		const app = await openNames();
		expect(await app.press('qj?ξ')).not.toContain('layout');
		await app.press('enter', 'Яна'.repeat(7), 'backspace', 'tab', 'right', 'enter');
		await shoot(app);
		expect(lastSave().names).toEqual(['qj?ξ', 'Яна'.repeat(5)]);
		expect(lastSave().resume.sharesScreen).toBeFalsy();
		const next = await openNames('Classic');
		expect(next.frame()).toMatch(/Player 1 +qj\?ξ[\s\S]*Player 2 +Яна/);
		expect(await next.press('Al')).toMatch(/Player 1 +Al▁/);
		expect(await next.paste('\x07船\r')).toMatch(/Player 1 +Al 船▁/);
	});

	test('cannot share the screen where ships move', async () => {
		expect((await openNames('Tactics')).frame()).not.toMatch(/one screen/);
	});

	test('keep their seats in a mix', async () => {
		const app = await openMenu();
		await app.choose('Melee');
		await app.press('enter');
		for (const choice of ['A mix', 'Hunter', 'A friend']) await app.choose(choice);
		await app.press('down', 'Bo', 'enter');
		await shoot(app);
		expect(lastSave().names).toEqual(['Player 1', 'Hunter', 'Bo']);
	});
});

describe('the set-up screen', () => {
	test('sets the size, the fleet, the opponents and the scan', async () => {
		const app = await openMenu();
		await app.press('jjj', 'enter', 'right', 'down', '3,2', 'down', '3', 'jjjj', '4', 'enter', 'enter');
		await shoot(app);
		expect(lastSave().rules).toEqual({ ...ruleSets.melee, size: 7, ships: [3, 2], seats: 4, scanSize: 4 });
	});

	test('switches named hits on, and leaves no trace in a save when they are off', async () => {
		const savedAfterSwitching = async () => {
			const app = await openMenu();
			await app.choose('Custom');
			await app.press('up', 'right', 'enter', 'enter', 'enter');
			return [lastSave().version, lastSave().rules];
		};
		expect(await savedAfterSwitching()).toEqual([2, { ...ruleSets.classic, nameHits: true }]);
		// The form starts from the last custom game.
		expect(await savedAfterSwitching()).toEqual([1, ruleSets.classic]);
	});
});

describe.each(sizes)('the mouse at $columns×$rows', (size) => {
	test('changes a rule', async () => {
		const app = await openMenu(size);
		await app.clickOn('Custom');
		expect(await app.clickOn('Salvo')).toMatch(/▶ Salvo +◀ off/);
		expect(await app.clickOn('Salvo')).toMatch(/▶ Salvo +◀ on/);
	});

	test('chooses from either group, unless it is turned off', async () => {
		const app = await openMenu(size);
		await app.clickOn('Settings');
		await app.choose('Mouse');
		await app.press('escape');
		expect(await app.clickOn('Russian')).toContain('Choose a game');
	});
});

test('a long history shows its latest games, scrolls, and has pages in a small window', async () => {
	writeHistory(60, (game) => ({ result: game > 57 ? 'win' : 'loss', opponents: [`${'船'.repeat(game % 20)}Bot`] }));
	const app = await openMenu();
	const frame = await app.choose('Statistics');
	expect(frame).toMatch(/2 won +58 lost[\s\S]*L L W W /);
	expect(
		frame
			.split('\n')
			.slice(1, 21)
			.map((line) => stringWidth(line)),
	).toEqual(new Array(20).fill(80));
	expect(await app.press('end')).toContain('15-20 of 20');
	await app.resize(40, 16);
	expect(await app.press('tab', 'tab')).toMatch(/Accuracy.*60 games/);
	expect(await app.press('tab', 'down')).toMatch(/Where you hide[\s\S]*┃ +J /);
});

describe('the menu, with stored files', () => {
	async function openStored(options) {
		vi.stubEnv('TZ', 'UTC');
		cpSync(new URL('../fixtures/stored/v1', import.meta.url), homePath(), { recursive: true });
		for (const [place, file] of [...filesIn('games'), ...filesIn('saves')].entries())
			utimesSync(file, 0, 1e9 + place * 3600);
		return openMenu(options);
	}

	test('continues the last game first', async () => {
		const app = await openStored();
		expect(selected(app.frame())).toMatch(/Continue +Classic v Admiral, 5 shots/);
		expect(await app.press('enter')).toMatch(/turn 6[\s\S]*Admiral/);
	});

	test.each(sizes)('lists games and statistics at $columns×$rows', async (size) => {
		const app = await openStored(size);
		expect(await app.choose('Your games')).toMatchSnapshot('games');
		expect(await app.press('escape', 'down', 'enter')).toMatchSnapshot('statistics');
		expect(await app.press('escape', 'up', 'enter', 'j', 'enter')).toContain('as you saw it');
	});

	test('says that admiral remembers, and makes it forget', async () => {
		const app = await openStored();
		expect(await app.choose('Classic')).toContain('Admiral remembers your habits');
		await app.choose('Forget');
		await app.choose('No');
		expect(hasHabits()).toBe(true);
		await app.choose('Forget');
		expect(await app.choose('Yes')).toContain('has forgotten');
		expect(hasHabits()).toBe(false);
	});
});

describe('a long list', () => {
	async function openGames(options) {
		for (let copy = 0; copy < 17; copy++)
			cpSync(
				new URL('../fixtures/released/saves/quick-hunter.json', import.meta.url),
				homePath('saves', `${copy}.json`),
			);
		cpSync(new URL('../fixtures/stored/v1/games/salvo.json', import.meta.url), homePath('games', 'last.json'));
		const app = await renderApp(null, options);
		await app.choose('Your games');
		return app;
	}

	test('keeps its selection through any resize', async () => {
		const app = await openGames();
		await app.press('end', 'up', 'down');
		for (const size of [
			[80, 16],
			[20, 5],
			[40, 16],
			[200, 60],
			[80, 16],
		])
			await app.resize(...size);
		expect(selected(app.frame())).toContain('Quick v Hunter');
		expect(selected(await app.press('down'))).toContain('Salvo v Hunter');
		await app.resize(80, 40);
		await app.resize(80, 16);
		expect(await app.press('enter')).toContain('as you saw it');
	});

	test('moves by the wheel and the page keys, which stop at its ends', async () => {
		const app = await openGames({ rows: 16 });
		expect(selected(await app.wheel('up'))).toContain('Salvo');
		expect(selected(await app.wheel('down'))).toContain('Quick');
		expect(await app.press('pagedown', 'pagedown', 'pagedown')).toContain('18 of 18');
		expect(selected(await app.press('home', 'pageup'))).toContain('Salvo');
	});

	test('is cut without an ellipsis in ASCII', async () => {
		const app = await openGames({ ascii: true, columns: 40, rows: 16 });
		expect(app.frame()).toMatch(/^[ -~\n]+$/);
		expect(await app.press('enter')).toMatch(/^[ -~\n]+$/);
	});
});

describe('settings', () => {
	test('each theme draws differently, and monochrome has no colour', async () => {
		const app = await renderApp(null, { colours: 256 });
		await app.choose('Settings');
		const frames = [];
		for (let theme = 0; theme < 4; theme++) frames.push(await app.press('right'));
		const previews = frames.map((frame) =>
			frame
				.split('\n')
				.filter((line) => line.includes('▀'))
				.join(),
		);
		expect(new Set(previews).size).toBe(4);
		expect(frames.at(-1)).not.toMatch(/\[[34]8;/);
	});

	test('are remembered', async () => {
		const app = await renderApp(null, { pace: null });
		await app.choose('Settings');
		expect(await app.press('down', 'left', 'down', 'right', 'right', 'end', 'enter')).toMatch(
			/Glyphs +ASCII[\s\S]*> Bell +< on >[\s\S]*rings/,
		);
		expect(JSON.parse(readFileSync(homePath('settings.json'), 'utf8'))).toMatchObject({
			version: 1,
			glyphs: 'ascii',
			pace: 'instant',
			bell: 'on',
		});
		expect((await renderBattle('classic')).frame()).toMatch(/^[ -~\n]+$/);
	});

	test('from a newer release are reported, and not written over', async () => {
		writeFileSync(homePath('settings.json'), '{"version":2}');
		const app = await renderApp(null);
		await app.choose('Settings');
		expect((await app.press('right')).replaceAll(/\s+/g, ' ')).toMatch(/dark.*newer release/);
		expect(readFileSync(homePath('settings.json'), 'utf8')).toBe('{"version":2}');
	});

	test('of version 1 open', async () => {
		writeFileSync(
			homePath('settings.json'),
			readFileSync(new URL('../fixtures/stored/v1/settings.json', import.meta.url)),
		);
		expect(await (await renderApp(null, { pace: null })).choose('Settings')).toMatch(
			/colour-blind[\s\S]*unicode[\s\S]*fast[\s\S]*off/,
		);
	});
});

test('admiral is said to read a style only where people place their own fleets', () => {
	expect([ruleSets.classic, ruleSets.tactics].map((rules) => describeOpponent('admiral', rules).summary)).toEqual([
		'Reads your style, learns your habits',
		'Plans its search, learns your habits',
	]);
});
