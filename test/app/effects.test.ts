import { expect, test } from 'vitest';
import { isMoving } from '../../source/app/battle/animation.js';
import { showsResult } from '../../source/app/battle/state.js';
import { changeSettings } from '../../source/storage/settings.js';
import { openBattle } from '../support/app.js';
import { classicGame } from '../support/games.js';
import { nearlyWon } from './fixtures.js';

const movesAndTimers = (app) => [isMoving(app.screen().animation), app.timers()];

async function fireAt(cell, game, pace) {
	const app = await openBattle('classic', { game, pace, choices: { autoPlace: false } });
	await app.press(`:${cell}`, 'enter');
	return app;
}

test('no timer runs once a shot has landed', async () => {
	const app = await fireAt('a3', classicGame(), 'slow');
	await app.advance(475);
	expect(movesAndTimers(app)).toEqual([true, 1]);
	await app.advance(25);
	expect(movesAndTimers(app)).toEqual([false, 0]);
});

test.each([
	['fast', 300],
	['normal', 500],
	['slow', 500],
])('at the %s pace the last sinking takes %i ms, and then the result comes', async (pace, length) => {
	const app = await fireAt('e2', nearlyWon(), pace);
	await app.advance(length - 25);
	expect(showsResult(app.screen())).toBe(false);
	await app.advance(25);
	expect(showsResult(app.screen())).toBe(true);
});

test('a key ends the effects, and still counts', async () => {
	const app = await fireAt('a3', classicGame(), 'slow');
	expect([await app.press('j'), isMoving(app.screen().animation)]).toEqual([expect.stringContaining('Aim B3'), false]);
	// The frame that had been asked for runs out, and no other follows it.
	await app.advance(25);
	expect(movesAndTimers(app)).toEqual([false, 0]);
	expect(await (await fireAt('e2', nearlyWon(), 'normal')).press('r')).toContain('place your ships');
});

test('there are no effects at the instant pace', async () => {
	const app = await fireAt('e2', nearlyWon(), 'instant');
	expect([showsResult(app.screen()), ...movesAndTimers(app)]).toEqual([true, false, 0]);
});

test('the bell is off until it is chosen, and then rings for hits alone', async () => {
	const ringsFor = async (cell) => (await fireAt(cell, classicGame(), 'slow')).bells();
	expect(await ringsFor('a1')).toBe(0);
	changeSettings({ bell: 'on' });
	expect([await ringsFor('a1'), await ringsFor('j1')]).toEqual([1, 0]);
});
