import { expect, test } from 'vitest';
import { captionsOf } from '../../source/app/model.js';
import { squareOf } from '../../source/engine/cell.js';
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
	expect(app.text()).toContain('Daily fleet  Not played today. Streak: 1 day');
	await app.choose('Daily fleet');
	expect(await app.press('t')).toContain('Hints are off');
	expect(await app.press('o')).toContain('Hints are off');
	await app.press(...shipCells(date).flatMap(keysToFireAt));
	await app.press('c');
	await app.until(/Copied/);
	const { daily } = await fullDebrief(app.store.games().at(-1).session);
	expect(app.copied()).toEqual([shareLines(daily, false).join('\n')]);
	expect(await app.press('r', 'n')).toContain('Albatross! 17 shots');
	expect(await app.press('v')).toContain('review');
	await app.press('enter', 'escape', 'escape', 'd');
	expect(app.stack()).toEqual(['menu', 'days']);
	expect(await app.press('escape')).toContain('Played today: albatross. Streak: 2 days');
	await app.choose('Statistics');
	expect(app.screen().statistics.calendar).toMatchObject({ attempts: { length: 2 }, streak: { current: 2 } });
});

test('firing in reading order is not celebrated', async () => {
	setClock(`${date}T12:00`);
	const app = await openApp({ type: 'daily' });
	const { session } = app.store.games().at(-1);
	for (const cell of squareOf(10)) session.submit({ type: 'shoot', target: 1, cell });
	await app.idle();
	expect(captionsOf(app.state()).notice).toEqual({
		text: expect.stringMatching(/^Triple bogey: \d+ shots/),
		tone: 'strong',
	});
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
	const app = await openFromMenu(['More games', 'Past days']);
	setClock(`${date}T00:01`);
	expect(await app.press('enter')).toContain(`Daily · ${date}`);
});
