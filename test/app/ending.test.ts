import { expect, test } from 'vitest';
import { openBattle } from '../support/app.js';
import { closeRace, nearlyWon, storeHabits } from './fixtures.js';

async function win(options, ...keys) {
	const app = await openBattle('classic', { game: closeRace, ...options });
	await app.press(...keys, ':e2', 'enter');
	expect(await app.idle()).toContain('You win!');
	return app;
}

test('a win is compared with the personal best, which a seeded game cannot set', async () => {
	const bestAfter = async (wasted, isSeeded) =>
		(await win({ game: nearlyWon(wasted), choices: { isSeeded } })).screen().debrief.best;
	expect(await bestAfter(3, false)).toEqual({ opponent: 'Hunter', shots: 20, isNew: true, beaten: null });
	expect(await bestAfter(5, false)).toMatchObject({ shots: 20, isNew: false });
	expect(await bestAfter(0, true)).toMatchObject({ shots: 20, isNew: false });
	expect(await bestAfter(1, false)).toEqual({ opponent: 'Hunter', shots: 18, isNew: true, beaten: 20 });
});

test('a series keeps its score, through a save too', async () => {
	const app = await win({ choices: { isSeeded: false, autoPlace: false } });
	await app.press('r', 'enter', 'escape', 'y');
	expect([app.stack(), app.selected().name]).toEqual([['menu'], 'Continue']);
	expect(await app.press('enter')).toContain('series: You 1, Hunter 0');
	expect(await app.press('xyes', 'enter')).toContain('You resigned. You lose. Hunter wins!');
	expect(await app.press('r', 'enter')).toContain('series: You 1, Hunter 1');
});

test('admiral has learned nothing to tell from a seeded game', async () => {
	storeHabits();
	const app = await win({ opponents: ['admiral'], choices: { isSeeded: true } });
	expect(app.screen().debrief).toMatchObject({ appraisals: [{ seat: 0 }], learned: null });
});
