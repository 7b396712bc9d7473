import { cpSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sharedView, startGame, viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { resume } from '../../source/runtime/resume.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { changeSettings } from '../../source/storage/settings.js';
import { parseDrag } from '../../source/ui/terminal/mouse.js';
import { inProcess } from '../../source/worker/client.js';
import { classicGame, fire, fleetOf, labGame, stackedCells, stackedFleet } from '../support/games.js';
import { renderApp, renderBattle } from '../support/screen.js';

const actions = ({ model }) => entriesOf(model.game.actions);
const misses = Array.from({ length: 40 }, (_, at) => `${'GHIJ'[at % 4]}${1 + (at >> 2)}`);

/** One shot at E2 from a win, after so many wasted. */
const nearlyWon = (wasted = 0) =>
	fire(
		classicGame(),
		...[...misses.slice(0, wasted), ...stackedCells.slice(0, -1)].flatMap((cell, at) => [cell, misses[at]]),
	);

describe('effects', () => {
	afterEach(() => vi.useRealTimers());

	/** The computer's reply is a real timer, and only the effects' clock is ours. */
	async function openStill(options) {
		vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
		const app = await renderBattle('classic', { game: classicGame(), ...options });
		const after = async (milliseconds) => vi.advanceTimersByTime(milliseconds) && (await app.until(/./));
		return { ...app, after };
	}

	test('a shot lands in several frames, after which no timer runs', async () => {
		const app = await openStill({ pace: 'slow' });
		const frames = [await app.press(':a3', 'enter')];
		for (let step = 0; step < 4; step++) frames.push(await app.after(125));
		expect(frames.map((frame) => /┃ +A +· +· \[?(.+?)\]? ·/.exec(frame)[1].trim())).toEqual(['●', '◉', '*', '✕', '✕']);
		expect(vi.getTimerCount()).toBe(0);
	});

	test.each([
		[200, 300],
		[500, 500],
		[1100, 500],
	])('at a pace of %i the last sinking takes %i ms, and then the result comes', async (pace, length) => {
		const app = await openStill({ game: nearlyWon(), pace });
		await app.press(':e2', 'enter');
		expect(await app.after(length - 25)).not.toContain('Result');
		expect(await app.after(25)).toContain('Result');
	});

	test('a key ends them, and still counts', async () => {
		const app = await openStill({ pace: 'slow' });
		await app.press(':a3', 'enter');
		expect(await app.press('j')).toMatch(/Aim B3[\s\S]*\(✕\)/);
		expect(vi.getTimerCount()).toBe(0);
		const won = await openStill({ game: nearlyWon(), pace: 500 });
		expect(await won.press(':e2', 'enter', 'r')).toContain('place your ships');
	});

	test('there are none at the instant pace', async () => {
		const app = await openStill({ game: nearlyWon() });
		expect(await app.press(':e2', 'enter')).toContain('Result');
		expect(vi.getTimerCount()).toBe(0);
	});
});

test('the bell is off until it is chosen, and then rings for hits alone', async () => {
	const ringsFor = async (cell) => {
		const app = await renderBattle('classic', { game: classicGame(), pace: 'slow' });
		await app.press(`:${cell}`, 'enter');
		return app.bells();
	};
	expect(await ringsFor('a1')).toBe(0);
	changeSettings({ bell: 'on' });
	expect([await ringsFor('a1'), await ringsFor('j1')]).toEqual([1, 0]);
});

describe('the result card', () => {
	async function win(wasted, choices = { isSeeded: false }) {
		const app = await renderBattle('classic', { game: nearlyWon(wasted), choices });
		await app.press(':e2', 'enter');
		await app.until(/Accuracy +\d+%/);
		return app;
	}

	test('knows a personal best, which a seeded game cannot set', async () => {
		expect((await win(3)).frame()).toMatch(/Shots +20, with 17 hits[\s\S]*Personal best! +┃/);
		expect((await win(5)).frame()).toMatch(/Best +20 shots/);
		expect((await win(0, {})).frame()).toMatch(/Best +20 shots/);
		expect((await win(1)).frame()).toMatch(/Personal best! +Was 20/);
	});

	test('keeps the score of a series, through a save too', async () => {
		const app = await win(0);
		expect(app.frame()).toMatch(/Series +You 1, Hunter 0/);
		expect(await app.press('r', 'enter', 'escape', 'y', 'enter')).toContain('series: You 1, Hunter 0');
		expect(await app.press('xyes', 'enter')).toMatch(
			/Series +You 1, Hunter 1[\s\S]*You resigned. You lose. Hunter wins!/,
		);
	});
});

describe('a melee', () => {
	const four = { ...ruleSets.melee, seats: 4 };
	const opening = ['1>0,0', '0>0,0', '0>1,0', '0>2,2', '1>5,5', '2>5,5', '3>5,5'];

	test('has A1 cells, takes 2,1 too, and keeps the lab’s names and rules in its save', async () => {
		const app = await renderBattle('melee');
		expect(await app.press(':2,1', 'enter')).toMatch(/Aim C2[\s\S]*Marlin[\s\S]*Osprey/);
		expect(await app.press(':9,9', 'enter')).toContain('runs from A1 to F6');
		await app.press('b3', 'enter');
		const own = actions(app).filter(({ target }, at) => at % 3 === 0 && target === 1);
		expect(own.map(({ cell }) => cell).slice(0, 1)).toEqual([{ row: 2, column: 1 }]);
		expect(app.frame()).not.toMatch(/\(\d,\d\)|sank nothing|Random \d/);
		const { rules, names } = JSON.parse(readFileSync(filesIn('saves')[0], 'utf8'));
		expect([rules, names]).toEqual([ruleSets.melee, ['Player', 'Random 1', 'Random 2']]);
	});

	test('gives your place once you are out, and can be watched to its end', async () => {
		const app = await renderBattle('melee', { game: fire(labGame(four), ...opening, '0>4,4'), opponents: ['hunter'] });
		expect(app.frame()).toMatch(/You finished 4th of 4. The others fight on[\s\S]*w watch the rest/);
		expect(await app.press('w')).not.toContain('You is');
		expect(await app.until(/wins!/)).toMatch(/1st +\w+[\s\S]*4th +You[\s\S]*You finished 4th of 4/);
		await app.press('v');
		expect(await app.until(/finished/)).toContain('You were sunk in turn 2 and finished 4th of 4');
	});

	test('tells a person who is sunk while others play on', async () => {
		const game = fire(labGame(four, [0, 1, 2, 3]), ...opening, '0>4,4');
		const choices = { names: ['Ann', 'Bo', 'Cy', 'Di'] };
		const app = await renderBattle('melee', { game, opponents: ['human'], choices });
		expect(app.frame()).toMatch(/Pass the keyboard to Bo[\s\S]*Ann is out, and finishes 4th of 4/);
		await app.resize(120, 35);
		expect(await app.press('y')).toMatch(/Di +sank Ann's ship D.*\n.*Ann +is out/);
	});
});

describe('two on one screen', () => {
	const choices = { names: ['Ann', 'Bo'], sharesScreen: true };
	const gameWith = (...fleets) => unwrap(startGame(ruleSets.classic, fleets, [0, 1]));
	const open = (game) => renderBattle('classic', { game, opponents: ['human'], choices });

	test('fire in turn with one Enter each, resume so, and are told who resigned', async () => {
		const app = await open(gameWith(stackedFleet, stackedFleet));
		expect(await app.press(':a1', 'enter')).toContain('Bo, your turn');
		expect(await app.press('enter')).toContain('Aim your shot');
		expect(await app.press('j', 'enter')).toMatch(/series: Ann 0, Bo 0[\s\S]*Ann, your turn/);
		expect(await app.press('enter', 'enter', 'enter')).toContain('Aim your shot');
		expect(await app.press('escape', 'y', 'enter')).toContain('Ann, your turn');
		expect(await app.press('xyes', 'enter')).toMatch(/Ann +Bo[\s\S]*Series +0 +1[\s\S]*Ann resigned. Bo wins!/);
	});

	test('each get their figures, however long their names', async () => {
		const names = ['Christopher-John', 'Elizabeth-Louise'];
		const game = fire(gameWith(stackedFleet, stackedFleet), 'A1', 'J1');
		const app = await renderBattle('classic', { game, opponents: ['human'], choices: { ...choices, names } });
		await app.press('xyes', 'enter');
		expect(await app.until(/Luck +[+-]/)).toMatch(/Accuracy +\d+% +\d+%[\s\S]*Luck +\+[\d.]+ hits +-[\d.]+ hits/);
	});

	test('go on from a stored rematch, with their names and score', async () => {
		cpSync(new URL('../fixtures/stored/v1/one-screen', import.meta.url), homePath('saves'), { recursive: true });
		const app = await renderApp();
		expect(await app.press('enter')).toMatch(/series: Ann 0, Bo 1[\s\S]*Bo, your turn/);
	});

	test('take turns behind a hand-over if their save is resumed in plain mode', async () => {
		await (await open(gameWith(stackedFleet, stackedFleet))).press(':a1', 'enter', 'escape', 'y');
		const session = await resume(inProcess, {}, true);
		expect(session.snapshot()).toMatchObject({ view: null, awaited: 1 });
		await session.close();
		expect((await resume(inProcess)).snapshot()).toMatchObject({ viewer: 1, view: { fleet: [] } });
	});

	test('see nothing that depends on where the other ships lie', async () => {
		const other = fleetOf('BBBB.. ...... .AAAAA CCC... DDD... ....EE');
		const games = [gameWith(stackedFleet, other), gameWith(other, stackedFleet)].map((game) =>
			fire(game, 'A1', 'A2', 'J1'),
		);
		const views = games.map((game) => sharedView(viewOf(game, 1), viewOf(game, 0)));
		expect(views[1]).toEqual(views[0]);
		expect((await open(games[1])).frame()).toBe((await open(games[0])).frame());
	});
});

describe('the mouse', () => {
	test('presses the keys of the key bar', async () => {
		const app = await renderBattle('classic', { pace: 'slow' });
		await app.clickOn('→');
		expect(await app.clickOn('↓')).toContain('Aim B2');
		expect(await app.clickOn('help')).toContain('Rules');
		await app.clickOn('back');
		await app.clickOn('fire');
		expect(actions(app)).toMatchObject([{ cell: { row: 1, column: 1 } }]);
	});

	test('drags a ship by the cell that it took hold of', async () => {
		const setup = makeSetup('custom', { ...ruleSets.classic, ships: [3] }, { seed: 'test' });
		const app = await renderApp({ type: 'new-game', setup });
		if ((await app.press(' ')).includes('vertical')) await app.press('r');
		const lines = (await app.press('home', 'pageup', 'enter')).split('\n');
		const top = lines.findIndex((line) => / A \[/.test(line));
		const at = (row, column) => [lines[top].indexOf('[') + 3 * column + 1, top + row];
		expect(await app.drag(at(0, 1), at(2, 2), at(4, 6))).toMatch(/ E6\n[\s\S]*Press Enter to start/);
		expect(await app.drag(at(4, 5), at(30, 30))).toMatch(/ J8\n[\s\S]*Press Enter to start/);
		expect(await app.drag(at(9, 8))).toContain('fits here');
	});

	test.each([
		['\x1b[<32;10;5M', { x: 9, y: 4, isDrop: false }],
		['\x1b[<0;10;5m', { x: 9, y: 4, isDrop: true }],
		['\x1b[M#*%', { x: 9, y: 4, isDrop: true }],
		['\x1b[<2;10;5m', null],
		['\x1b[<0;10;5M', null],
	])('reads %j', (report, drag) => {
		expect(parseDrag(report)).toEqual(drag);
	});
});

test('the help scrolls in a small window, and closes on another key', async () => {
	const app = await renderBattle('melee', { columns: 40, rows: 16 });
	expect(await app.press('?')).not.toContain('last fleet afloat');
	expect(await app.press('pagedown', 'pagedown', 'pagedown')).toContain('last fleet afloat');
	expect(await app.press('z')).toContain('Aim A1');
});
