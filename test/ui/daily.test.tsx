import { expect, test } from 'vitest';
import { makeCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { openPlayback } from '../../source/history/past-game.js';
import { dailyResult } from '../../source/session/daily.js';
import { filesIn } from '../../source/storage/home.js';
import { shareLines } from '../../source/text/daily.js';
import { storedScene } from '../../source/ui/menu/preview.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { renderApp } from '../support/screen.js';

const sizes = [
	[80, 24],
	[120, 35],
	[40, 16],
];

const date = '2027-03-02';
const typed = (cell) => [`:${makeCell(ruleSets.classic, cell)}`, 'enter'];

test.each(sizes)('a day from the menu to its result at %i×%i', async (columns, rows) => {
	setClock('2027-03-01T12:00');
	await playDaily();
	setClock(`${date}T12:00`);
	const app = await renderApp(null, { columns, rows });
	expect(app.frame().replaceAll(/\s+/g, ' ')).toContain("Today's fleet is waiting. Your streak is 1 day.");
	expect(await app.choose('Daily fleet')).toMatchSnapshot('days');
	await app.press('enter');
	expect(await app.press('t')).toContain('Hints are off');
	expect(await app.press('o')).toContain('Hints are off');
	const cells = shipCells(date);
	expect(await app.press(...cells.slice(0, 7).flatMap(typed))).toMatchSnapshot('playing');
	await app.press(...cells.slice(7).flatMap(typed));
	expect(await app.until(/Accuracy +\d/)).toMatchSnapshot('result');
	expect(await app.press('r', 'n')).toContain('You win!');
	await app.press('v');
	expect(await app.until(/Costliest/)).not.toContain('Chance of winning');
	expect(await app.press('enter', 'escape', 'escape')).not.toContain('is waiting');
});

test('c copies the lines for a friend, and keys go on working', async () => {
	setClock(`${date}T12:00`);
	const session = await playDaily();
	const app = await renderApp({ type: 'battle', session });
	await app.press('c');
	await app.until(/Copied/);
	expect(app.copied()).toEqual([shareLines(await dailyResult(session), false).join('\n')]);
	expect(await app.press('escape')).toContain('Choose a game');
});

test('an unfinished day is under Continue, and no preview or replay shows its fleet', async () => {
	setClock(`${date}T12:00`);
	await playDaily(undefined, 2);
	const hulls = /[╍╏═◉◖◗▐▌▀]/;
	expect(storedScene(filesIn('saves')[0]).hulls).toEqual([]);
	const app = await renderApp();
	expect(app.frame()).toContain(`Daily fleet of ${date}, 2 shots`);
	expect(await app.press('enter')).toContain('Shot 3.');
	expect(app.frame()).not.toMatch(hulls);
	const replay = await renderApp({ type: 'replay', playback: openPlayback() });
	for (const key of ['G', 'tab', 'tab', 'left', 'o']) expect(await replay.press(key)).not.toMatch(hulls);
	expect(replay.frame().replaceAll(/[\s│┃]+/g, ' ')).toContain('Better shots and the odds');
});

test('Today is the new day if midnight passes while the list is open', async () => {
	setClock('2027-03-01T23:59');
	const app = await renderApp();
	await app.choose('Daily fleet');
	setClock(`${date}T00:01`);
	expect(await app.press('enter')).toContain(`Daily · ${date}`);
});

test('the statistics give the streak', async () => {
	setClock(`${date}T12:00`);
	await playDaily();
	const app = await renderApp();
	expect(await app.choose('Statistics')).toContain('Daily fleets: 1 played. Streak: 1 day.');
});
