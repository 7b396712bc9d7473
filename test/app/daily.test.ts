import { expect, test } from 'vitest';
import { fullDebrief } from '../../source/session/debrief.js';
import { shareLines } from '../../source/text/daily.js';
import { openApp } from '../support/app.js';
import { playDaily, setClock, shipCells } from '../support/daily.js';
import { keysToFireAt, openFromMenu } from './fixtures.js';

const date = '2027-03-02';

test('a day is played from the menu, with no hints and no rematch, is copied, and adds to the streak', async () => {
	setClock('2027-03-01T12:00');
	await playDaily();
	setClock(`${date}T12:00`);
	const app = await openApp();
	expect(app.text()).toContain("Today's fleet is waiting. Your streak is 1 day.");
	await app.choose('Daily fleet');
	expect(await app.press('enter', 't')).toContain('Hints are off');
	expect(await app.press('o')).toContain('Hints are off');
	await app.press(...shipCells(date).flatMap(keysToFireAt));
	await app.press('c');
	await app.until(/Copied/);
	const { daily } = await fullDebrief(app.store.games().at(-1).session);
	expect(app.copied()).toEqual([shareLines(daily, false).join('\n')]);
	expect(await app.press('r', 'n')).toContain('You win!');
	expect(await app.press('v')).toContain('review');
	await app.press('enter', 'escape', 'escape', 'escape');
	expect(app.stack()).toEqual(['menu', 'days']);
	expect(await app.press('escape')).not.toContain('is waiting');
	expect(app.stack()).toEqual(['menu']);
	expect(await app.choose('Statistics')).toContain('Daily fleets: 2 played. Streak: 2 days.');
});

test('a result that may not have been copied is shown, until Enter goes back', async () => {
	setClock(`${date}T12:00`);
	const app = await openApp({ type: 'daily' }, { services: { copy: () => false } });
	await app.press('a1', 'enter', 'xyes', 'enter', 'c');
	expect(await app.until(({ type }) => type === 'copy')).not.toContain('Copied');
	const { daily } = await fullDebrief(app.store.games().at(-1).session);
	expect(app.screen().text).toBe(shareLines(daily, false).join('\n'));
	expect(await app.press('enter')).toContain('Game over');
});

test('an unfinished day is under Continue', async () => {
	setClock(`${date}T12:00`);
	await playDaily(undefined, 2);
	const app = await openApp();
	expect(app.text()).toContain(`Daily fleet of ${date}, 2 shots`);
	expect(await app.press('enter')).toContain('Shot 3.');
});

test('Today is the new day if midnight passes while the list is open', async () => {
	setClock('2027-03-01T23:59');
	const app = await openFromMenu('Daily fleet');
	setClock(`${date}T00:01`);
	expect(await app.press('enter')).toContain(`Daily · ${date}`);
});
