import { describe, expect, test } from 'vitest';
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

describe('the next level', () => {
	test('is offered after a clean win', async () => {
		const app = await win({ choices: { autoPlace: true } });
		expect(app.text()).toContain('n next level');
		expect(await app.press('n')).toMatch(/turn 1\b/);
		expect(app.screen().game.names[1]).toBe('Density');
	});

	test.each([
		['with a hint', 'hunter', ['t', 'y']],
		['against the strongest', 'admiral', []],
	])('is not offered after a win %s', async (_, opponent, keys) => {
		const app = await win({ opponents: [opponent] }, ...keys);
		expect(await app.press('n')).toContain('You win!');
		expect(app.text()).not.toMatch(/next level/i);
	});
});

test('admiral has learned nothing to tell from a seeded game', async () => {
	storeHabits();
	const app = await win({ opponents: ['admiral'], choices: { isSeeded: true } });
	expect(app.screen().debrief).toMatchObject({ ratings: [{ seat: 0 }], learned: null });
});
