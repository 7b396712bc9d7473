import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ruleSets } from '../../source/engine/rules.js';
import { chartOf } from '../../source/history/chart.js';
import { appraisedHistory, readHistory } from '../../source/history/history.js';
import { statisticsOf } from '../../source/history/statistics.js';
import { makeSetup } from '../../source/modes/setup.js';
import { filesIn, homePath } from '../../source/storage/home.js';
import { inProcess } from '../../source/worker/client.js';
import { openApp } from '../support/app.js';
import { playOn, resume, start } from '../support/sessions.js';
import { openFromMenu, storeHistory } from './fixtures.js';

const storeSample = () =>
	cpSync(new URL('../fixtures/stored/campaign-v1', import.meta.url), homePath(), { recursive: true });
const storeOldGames = () => storeHistory(3, () => ({ assisted: false }));
const contents = () => filesIn('games').map((file) => readFileSync(file, 'utf8'));

test('the games of an earlier release are rated once, and their files stay as they were', async () => {
	storeOldGames();
	const [before, runTask] = [contents(), vi.fn(inProcess)];
	const { ratingHistory } = statisticsOf(await appraisedHistory(runTask));
	expect(ratingHistory.rating.shots).toBeGreaterThan(44);
	expect(statisticsOf(await appraisedHistory(runTask)).ratingHistory).toEqual(ratingHistory);
	expect([runTask.mock.calls.length, contents()]).toEqual([3, before]);
});

test('an old game keeps the skill that it was given', async () => {
	storeHistory(1, () => ({ assisted: false, accuracy: 0.25 }));
	const { stats, ratingHistory } = statisticsOf(await appraisedHistory(inProcess));
	expect([stats.accuracy, ratingHistory.gamesNeeded]).toEqual([[0.25], 2]);
});

test.each(['{', '{"version":2}'])(
	'appraisals that hold %s are named, left alone, and worked out again',
	async (text) => {
		storeOldGames();
		writeFileSync(homePath('appraisals.json'), text);
		const { ratingHistory, faults } = statisticsOf(await appraisedHistory(inProcess));
		expect([ratingHistory.gamesNeeded, faults]).toEqual([0, [expect.stringContaining('appraisals.json')]]);
		expect(readFileSync(homePath('appraisals.json'), 'utf8')).toBe(text);
	},
);

test('the statistics catch up on old games, and offer puzzles on the costliest fault', async () => {
	storeOldGames();
	const app = await openFromMenu('Statistics');
	await app.idle();
	const { weakness } = app.screen().statistics.ratingHistory.costliest;
	expect(await app.press('p')).toContain('Puzzles · practice');
	expect(app.screen().posed.exercise.weakness).toBe(weakness);
});

test('a game that was left goes on counting when it is reopened', async () => {
	const setup = () => makeSetup('classic', ruleSets.classic);
	const historyNow = async () => statisticsOf(await appraisedHistory(inProcess)).ratingHistory;
	storeOldGames();
	await playOn(await start(setup()), 12);
	await playOn(await start(setup()));
	const before = await historyNow();
	await (await resume()).close();
	expect([before.left, await historyNow()]).toEqual([1, before]);
});

test('the sample of a campaign opens, with its stars, its appraisals and its save', async () => {
	storeSample();
	expect(chartOf(readHistory())).toMatchObject({ isComplete: true, next: 2, stars: 6 });
	expect(statisticsOf(readHistory()).ratingHistory.gamesNeeded).toBe(2);
	expect(await (await openApp()).press('enter')).toContain('3. Powder boats · turn 3');
});

test('a mission that was killed before the coach had judged it still gets its stars', async () => {
	storeSample();
	const { stars } = chartOf(readHistory());
	for (const file of filesIn('games', /mission/))
		writeFileSync(file, readFileSync(file, 'utf8').replace(/,"accuracy".*/, '},'));
	expect(chartOf(readHistory()).stars).toBeLessThan(stars);
	const app = await openApp({ type: 'campaign' });
	expect(await app.idle()).toContain(`${stars} of 45 stars`);
});
