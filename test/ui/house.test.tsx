import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { entriesOf } from '../../source/engine/log.js';
import { ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { parseClick } from '../../source/ui/terminal/mouse.js';
import { classicGame, fire, playOut, randomGame } from '../support/games.js';
import { renderAdviser, renderApp, renderBattle } from '../support/screen.js';

const actions = ({ model }) => entriesOf(model.game.actions);

test('a salvo is marked, corrected and fired', async () => {
	const app = await renderBattle('salvo', { game: classicGame(ruleSets.salvo) });
	expect(await app.press('enter', 'enter')).toContain('A1 is in this salvo already');
	await app.press('l', 'enter', 'l', 'enter', 'u', ':e1', 'enter', 'l', 'enter');
	expect(await app.press('jj')).toMatchSnapshot('marked');
	expect(actions(app)).toEqual([]);
	await app.press('enter');
	expect(await app.until(/turn 2/)).toMatchSnapshot('answered');
});

test('russian rules', async () => {
	const game = playOut(randomGame(ruleSets.russian, 1), ['hunter'], 1, 60).findLast(
		({ progress }) => progress.turn === 0,
	);
	expect((await renderBattle('russian', { game })).frame()).toMatchSnapshot();
});

test('the set-up screen switches house rules, and refuses a senseless pair', async () => {
	const app = await renderApp();
	await app.choose('Custom');
	expect(await app.press('up', 'up', 'right', 'up', 'up', 'right')).toContain('Salvo cannot be combined');
	await app.press('down', 'down', 'left', 'enter');
	expect(app.frame()).not.toContain('Alpha');
	expect(await app.press('enter', 'enter')).toContain('Shot 1 of 5');
});

describe('named hits', () => {
	const rules = { ...ruleSets.classic, nameHits: true };

	test('show on the board, in the fleet and in the log', async () => {
		const game = fire(classicGame(rules), 'E1', 'J1', 'A2', 'J2', 'B2', 'J3', 'E2', 'C1', 'A3', 'J4');
		const app = await renderBattle('classic', { game });
		expect(await app.press('jjjjj')).toMatchSnapshot('battle');
		expect(await app.press('?')).toMatchSnapshot('help');
	});

	test('come from a scan too, in lower case', async () => {
		const game = fire(classicGame({ ...rules, scans: 1 }), 'A1', 'J1');
		const app = await renderBattle('classic', { game });
		expect(await app.press('s', 'enter')).toMatch(/┃ +A \[C\] c +·.*\n.*┃ +B +b +b +·/);
		expect(await app.press('?')).toMatch(/c +the carrier, scanned/);
	});

	test('are asked for by the adviser', async () => {
		const app = await renderAdviser({ ...rules, size: 4, ships: [4, 2] });
		expect(await app.press(':a1', 'enter', 'x', 'down')).toContain('Did it hit ship B (length 2)?');
		expect(await app.press('enter', ':a2', 'enter', 'x', 'enter', ':b1', 'enter', 'x')).toContain(
			'No ship can be hit there',
		);
		expect(await app.press('s')).toMatch(/A ✕✕▅▆▇▆▅▄ +1 hit.*\n.*B ✕✕▄▃ +1 hit[\s\S]*Did it sink ship B/);
	});
});

describe('hot seat', () => {
	const ready = async (app) => (await app.until(/Pass the keyboard/)) && app.press('y');
	const boards = /[▪○✕]|[A-J]\d/;

	test('each person places and fires behind a hand-over screen', async () => {
		const app = await renderApp({
			type: 'new-game',
			setup: makeSetup('classic', ruleSets.classic, { opponents: ['human'], seed: 'test' }),
		});
		expect(app.frame()).toMatchSnapshot('hand-over');
		expect(await app.press('enter')).toContain('Player 1, place your ships');
		expect(await app.press('enter')).not.toMatch(boards);
		expect(await ready(app)).toContain('Player 2, place your ships');
		expect(await app.press('enter')).not.toMatch(boards);
		await ready(app);
		expect(await app.press(':c3', 'enter')).toMatchSnapshot('after a shot');
		expect(await app.press('enter')).toMatch(/Pass the keyboard to Player 2/);
		expect(app.frame()).not.toMatch(boards);
		expect(await ready(app)).toMatchSnapshot('the next person');
		expect(await app.press('xyes', 'enter')).toContain('Player 1 wins!');
	});

	test('a held Enter neither shows the next fleet nor fires', async () => {
		const app = await renderBattle('classic', { opponents: ['human'] });
		const clock = vi.spyOn(performance, 'now');
		onTestFinished(() => clock.mockRestore());
		const enterAt = (time) => clock.mockReturnValue(time) && app.press('enter');
		await app.press('y', 'l', 'enter');
		for (const time of [1000, 1660, 1690, 1720, 1750]) expect(await enterAt(time)).toContain('Pass the keyboard');
		expect(await enterAt(2500)).toContain('Your turn');
		await enterAt(2600);
		expect(actions(app)).toHaveLength(1);
	});

	test('among three, the log tells nobody where others fired, and a resumed game starts hidden', async () => {
		const app = await renderBattle('melee', { opponents: ['human', 'human'] });
		await app.press('enter', 'tab', ':4,5', 'enter', 'enter');
		expect(await ready(app)).toMatch(/Player 1 .* → Player 3/);
		expect(app.frame()).not.toContain('E6');
		await app.press('escape', 'y');
		await app.until(/Continue/);
		expect(await app.press('enter')).toContain('Pass the keyboard to Player 2');
	});
});

describe('the mouse', () => {
	/** Where a cell is drawn, read off the screen's own labels. `board` counts from the left. */
	function placeOf(app, board, row, column) {
		const lines = app.frame().split('\n');
		const labels = lines.find((line) => /[│┃◀] +\d+ +\d+ /.test(line));
		const x = [...labels.matchAll(new RegExp(`(?<= )${column}(?= )`, 'g'))].at(board).index + `${column}`.length - 1;
		return [x, lines.findIndex((line) => new RegExp(`[│┃] +${row} `).test(line))];
	}

	test.each([
		[80, 24],
		[60, 20],
		[200, 50],
	])('aims, then fires, at %i×%i', async (columns, rows) => {
		const app = await renderBattle('classic', { columns, rows });
		await app.click(...placeOf(app, 1, 'A', 1));
		await app.click(...placeOf(app, 0, 'C', 3));
		expect(await app.click(...placeOf(app, 1, 'J', 7))).toContain('Aim J7');
		expect(actions(app)).toEqual([]);
		await app.click(...placeOf(app, 1, 'J', 7));
		expect(actions(app)[0].cell).toEqual({ row: 9, column: 6 });
	});

	test('a board that scrolls holds still between the two clicks', async () => {
		const app = await renderBattle('classic', { rules: { ...ruleSets.classic, size: 20 } });
		const place = placeOf(app, 1, 'N', 11);
		await app.click(...place);
		await app.click(...place);
		expect(actions(app)[0].cell).toEqual({ row: 13, column: 10 });
	});

	test('never fires at a cell that a scan moved the cursor to', async () => {
		const app = await renderBattle('tactics');
		await app.press('s');
		for (let click = 0; click < 4; click++) await app.click(...placeOf(app, 1, 'F', 6));
		expect(actions(app).slice(0, 2)).toMatchObject([
			{ corner: { row: 4, column: 4 } },
			{ cell: { row: 5, column: 5 } },
		]);
	});

	test('picks a ship up, puts it down and turns it', async () => {
		const setup = makeSetup('custom', { ...ruleSets.classic, ships: [3] }, { seed: 'test' });
		const app = await renderApp({ type: 'new-game', setup });
		const [, row, column] = / ([A-J])(\d+)\n/.exec(app.frame());
		const [, direction] = /(horizontal|vertical)/.exec(await app.click(...placeOf(app, 0, row, column)));
		expect(await app.click(...placeOf(app, 0, 'B', 2))).toContain('Press Enter to start');
		await app.click(...placeOf(app, 0, 'B', 2), 'right');
		expect(await app.press(' ')).toContain(`B2 ${direction === 'vertical' ? 'horizontal' : 'vertical'}`);
	});

	test.each([
		['\x1b[<0;10;5M', { x: 9, y: 4, button: 'left' }],
		['\x1b[M"*%', { x: 9, y: 4, button: 'right' }],
		['\x1b[<0;10;5m', null],
		['\x1b[<64;10;5M', null],
		['\x1b[<32;10;5M', null],
	])('reads %j', (report, click) => {
		expect(parseClick(report)).toEqual(click);
	});
});
