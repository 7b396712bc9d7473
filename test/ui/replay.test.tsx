import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { finishedGame, replayOf } from '../app/fixtures.js';
import { openApp, openBattle } from '../support/app.js';
import { classicGame, fire, playOut, randomGame } from '../support/games.js';
import { frameAfter, frameOf } from '../support/screen.js';

test('a review has a summary, a costly shot to try with its answer hidden, and each turn', async () => {
	const app = await openBattle('classic', { game: finishedGame });
	expect(await frameAfter(app, 'v')).toMatch(/Chance of winning[\s\S]*Costliest/);
	const puzzle = await frameAfter(app, '1');
	expect(puzzle).toContain('What is the best shot?');
	expect(puzzle).not.toMatch(/[{▒▓%]/);
	expect(await frameAfter(app, 'enter')).toMatchSnapshot('answered');
	expect(await frameAfter(app, 'escape', 'enter', 'tab')).toContain('as Hunter saw it');
	expect(await frameAfter(app, 'tab', '30', 'enter')).toMatchSnapshot('everything');
	expect(await frameAfter(app, '?')).toMatchSnapshot('help');
	expect(await frameAfter(app, 'escape', 'g', 'n')).toMatch(/Doubtful|Mistake/);
});

test('the summary of a melee fills a large window, and a small one', async () => {
	const start = randomGame({ ...ruleSets.melee, seats: 4 }, 4);
	const game = playOut({ ...start, opening: { ...start.opening, humans: [0] } }, ['random', 'hunter'], 4).at(-1);
	const app = await openApp(replayOf(game, { names: ['Player', 'Drake', 'Nelson', 'Togo'] }), {
		columns: 120,
		rows: 35,
	});
	expect(await frameAfter(app, 's')).toMatchSnapshot('large');
	expect(app.text()).toMatch(/You were sunk in turn \d+ and finished .* of 4/);
	await app.resize(40, 16);
	expect(frameOf(app)).toMatchSnapshot('small');
});

test('every panel of the summary is whole, whatever the size and the names', async () => {
	const app = await openApp(replayOf(finishedGame, { names: ['Player', '山田太郎'.repeat(9)] }), { colours: 256 });
	expect(await frameAfter(app, 's')).toContain('Costliest');
	for (const [columns, rows] of [
		[40, 16],
		[56, 30],
		[72, 16],
		[99, 40],
		[100, 28],
		[200, 50],
	]) {
		await app.resize(columns, rows);
		const frame = stripVTControlCharacters(frameOf(app));
		const widths = frame.split('\n').map((line) => stringWidth(line));
		expect([widths.length, Math.max(...widths)]).toEqual([rows, columns]);
		expect(frame.match(/╯/g), frame).toHaveLength(frame.match(/╭/g).length);
	}
});

test('a melee, with everything shown', async () => {
	const app = await openApp(replayOf(playOut(randomGame(ruleSets.melee, 1), ['hunter'], 1).at(-1)));
	expect(await frameAfter(app, 'backtab', '6', 'enter')).toMatchSnapshot();
});

test('the replay of an open game gives no advice, unless that game is assisted already', async () => {
	const game = fire(classicGame(), 'A1', 'A2', 'J10', 'E1');
	const withheld = await frameAfter(await openApp(replayOf(game)));
	expect(withheld).toMatch(/had an? /);
	expect(withheld).not.toMatch(/better\.|█ \d+%|[{}]/);
	expect(await frameAfter(await openApp(replayOf(game, { assisted: true })))).toMatch(/█ \d+%[\s\S]*better\./);
});
