import { expect, test } from 'vitest';
import { openPlayback } from '../../source/history/past-game.js';
import { previewScene } from '../../source/ui/menu/preview.js';
import { keysToFireAt } from '../app/fixtures.js';
import { openApp } from '../support/app.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { frameAfter, frameOf } from '../support/screen.js';

const date = '2027-03-02';

test.each([
	[80, 24],
	[120, 35],
	[40, 16],
])('a day from the menu to its result at %i×%i', async (columns, rows) => {
	setClock('2027-03-01T12:00');
	await playDaily();
	setClock(`${date}T12:00`);
	const app = await openApp(null, { columns, rows });
	expect(frameOf(app).replaceAll(/\s+/g, ' ')).toContain("Today's fleet is waiting. Your streak is 1 day.");
	await app.choose('Daily fleet');
	expect(frameOf(app)).toMatchSnapshot('days');
	const cells = shipCells(date);
	expect(await frameAfter(app, 'enter', ...cells.slice(0, 7).flatMap(keysToFireAt))).toMatchSnapshot('playing');
	expect(await frameAfter(app, ...cells.slice(7).flatMap(keysToFireAt))).toMatchSnapshot('result');
	const review = await frameAfter(app, 'v');
	expect(review).toContain('Costliest');
	expect(review).not.toContain('Chance of winning');
});

test('no preview, battle or replay shows the fleet of an unfinished day', async () => {
	setClock(`${date}T12:00`);
	await playDaily(undefined, 2);
	const hulls = /[╍╏═◉◖◗▐▌▀]/;
	const app = await openApp();
	expect(previewScene(app.page().describe('continue').preview).hulls).toEqual([]);
	const battle = await frameAfter(app, 'enter');
	expect(battle).toContain('Shot 3.');
	expect(battle).not.toMatch(hulls);
	const replay = await openApp({ type: 'replay', playback: openPlayback() });
	for (const key of ['G', 'tab', 'tab', 'left', 'o']) expect(await frameAfter(replay, key)).not.toMatch(hulls);
	expect(frameOf(replay).replaceAll(/[\s│┃]+/g, ' ')).toContain('Better shots and the odds');
});
