import { expect, test } from 'vitest';
import { openPlayback } from '../../source/history/past-game.js';
import { previewScene } from '../../source/ui/menu/preview.js';
import { keysToFireAt } from '../app/fixtures.js';
import { openApp } from '../support/app.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { frameAfter, frameOf } from '../support/screen.js';

const date = '2027-03-02';

test('a day from the menu to its result', async () => {
	setClock('2027-03-01T12:00');
	await playDaily();
	setClock(`${date}T12:00`);
	const app = await openApp();
	async function atEachSize(check) {
		await app.idle();
		for (const size of [
			[80, 24],
			[120, 35],
			[40, 16],
		]) {
			await app.resize(...size);
			check(frameOf(app), size.join('×'));
		}
	}
	const snapshots = (name) => atEachSize((frame, size) => expect(frame).toMatchSnapshot(`${name} at ${size}`));
	await atEachSize((frame) => expect(frame).toContain('Not played today'));
	await app.choose('More games', 'Past days');
	await snapshots('days');
	const cells = shipCells(date);
	await app.press('enter', ...cells.slice(0, 7).flatMap(keysToFireAt));
	await snapshots('playing');
	await app.press(...cells.slice(7).flatMap(keysToFireAt));
	await snapshots('result');
	await app.press('v');
	await atEachSize((frame) => {
		expect(frame).toContain('Costliest');
		expect(frame).not.toContain('Chance of winning');
	});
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
