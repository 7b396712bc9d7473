import { expect, test } from 'vitest';
import { missionLineup } from '../../source/modes/setup.js';
import { missions } from '../../source/progress/missions.js';
import { openFromMenu } from '../app/fixtures.js';
import { openApp } from '../support/app.js';
import { classicGame } from '../support/careers.js';
import { missionGame, sinkFleet, storeSummaries, storeWonCampaign, winsUpTo } from '../support/missions.js';
import { frameAfter, frameOf, renderApp } from '../support/screen.js';

const sizes = [
	{ columns: 80, rows: 24 },
	{ columns: 40, rows: 16 },
];

test.each(sizes)('the chart at $columns×$rows', async (size) => {
	storeSummaries([...winsUpTo(7), missionGame('fog', { accuracy: 1 })]);
	expect(frameOf(await openApp({ type: 'campaign' }, size))).toMatchSnapshot();
});

test.each(sizes)('the ending at $columns×$rows', async (size) => {
	storeWonCampaign();
	expect(frameOf(await openApp({ type: 'campaign', isEnding: true }, size))).toMatchSnapshot();
});

test('a mission’s card lists its stars', async () => {
	const app = await openApp({ type: 'new-game', setup: { ...missionLineup(missions[0], [0, 0]), seed: 'card' } });
	await sinkFleet(app);
	expect(frameOf(app)).toMatchSnapshot();
});

test('a click on the chart selects a mission, and a second one plays it', async () => {
	storeSummaries(winsUpTo(12));
	const app = await renderApp({ type: 'campaign' });
	expect(await app.clickOn('11')).toContain('Mission 11: Broadsides');
	expect(await app.clickOn('▼')).toContain('Broadsides · place your ships');
});

test('the statistics lead with the rating', async () => {
	const losses = { 'leaving-hits': 0.2, 'wrong-side': 1.4, 'tight-gaps': 0.6, 'thin-search': 1 };
	storeSummaries(
		Array.from({ length: 20 }, (_, game) => classicGame(53 - game / 3, { version: 1, canResume: false, losses })),
	);
	expect(await frameAfter(await openFromMenu('Statistics'))).toMatchSnapshot();
});
