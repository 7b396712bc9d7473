import { expect, test } from 'vitest';
import { squareOf } from '../../source/engine/cell.js';
import { filesIn } from '../../source/storage/home.js';
import { openApp } from '../support/app.js';
import { missionGame, sinkFleet, storeSummaries, winsUpTo } from '../support/missions.js';
import { openFromMenu } from './fixtures.js';

test('a first mission is played from the menu, and leads on to the second', async () => {
	const app = await openFromMenu('Campaign');
	expect(await app.press('right', 'enter')).toContain('Earn a star in mission 1');
	expect(await app.press('left', 'enter')).toContain('Start near the middle');
	expect(await app.press('t')).toContain('Hints are off');
	expect(await sinkFleet(app)).toContain('Sunk in 7 shots, within your 20!');
	await app.press('n');
	expect([app.stack(), app.screen().chart.next]).toEqual([['menu', 'campaign'], 1]);
	expect(await app.press('escape')).toMatch(/▶ Campaign +\d of 45 stars. Next: Fog bank/);
	expect((await openApp()).text()).toContain('▶ Campaign');
});

test('firing in order earns nothing, and the mission can be tried again', async () => {
	const app = await openFromMenu(['Campaign']);
	await app.press('enter');
	for (const cell of squareOf(6)) app.store.games().at(-1).session.submit({ type: 'shoot', target: 1, cell });
	expect(await app.idle()).toContain('from one cell to the next does not count');
	expect(app.screen().debrief.mission.stars).toEqual([false, false, false]);
	expect(await app.press('r')).toContain('1. Target practice · turn 1');
});

test('a mission that is left is continued, from the menu or from the chart, and in one window only', async () => {
	const app = await openFromMenu('Campaign');
	await app.press('enter', 'c3', 'enter', 'escape', 'y');
	expect(app.text()).toMatch(/▶ Continue +Mission 1: Target practice, 1 shot/);
	expect(await app.press('enter')).toContain('19 shots left');
	const other = await openApp({ type: 'campaign' });
	expect(await other.press('enter')).toContain('open in another window');
	await app.press('escape', 'y');
	expect(await other.press('enter')).toContain('19 shots left');
	expect(filesIn('saves')).toHaveLength(1);
});

test('the match keeps its score between runs, and winning it leads to the ending', async () => {
	storeSummaries([...winsUpTo(15), missionGame('admiral', { result: 'loss' })]);
	const app = await openApp({ type: 'campaign' });
	expect(await app.press('enter', 'enter')).toContain('You 1, Admiral 1');
	expect(await sinkFleet(app)).toMatch(/You 2, Admiral 1; first to 3[\s\S]*n next game/);
	expect(app.screen().debrief.learned.games).toBe(1);
	await app.press('n', 'enter');
	expect(await sinkFleet(app)).toContain('You win the match 3-1');
	await app.press('n');
	expect(app.screen()).toMatchObject({ isEnding: true, chart: { isWon: true } });
	expect(await app.press('enter')).toContain('e ending');
});

test('a match that is lost leads to the chart, which explains the head start', async () => {
	storeSummaries([...winsUpTo(14), ...[1, 2, 3].map(() => missionGame('admiral', { result: 'loss' }))]);
	const app = await openApp({ type: 'campaign' });
	expect(app.text()).toContain('the Admiral gives you a start of 1-0');
	expect(await app.press('enter', 'enter')).toContain('You 1, Admiral 0');
});
