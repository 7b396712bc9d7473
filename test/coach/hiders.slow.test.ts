import { expect, test } from 'vitest';
import { adviceFor } from '../../source/coach/advice.js';
import { squareOf } from '../../source/engine/cell.js';
import { viewOf } from '../../source/engine/game.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { initialKnowledge } from '../../source/engine/view.js';
import { oddsFor } from '../../source/library/odds.js';
import { makeSetup } from '../../source/modes/setup.js';
import { hintOf } from '../../source/text/advice.js';
import { sized } from '../support/fuzz.js';
import { classicGame } from '../support/games.js';
import { coverBy, kindOfCell, peopleCover, peopleModel, peopleModels } from '../support/people.js';
import { playOn, start } from '../support/sessions.js';

const { classic, quick } = ruleSets;
const opening = (rules, hider) =>
	adviceFor({ knowledge: initialKnowledge(rules, 0, []), target: 1, hider, effort: 'fast' });

test('the odds against people are within half a point of the real games, on every cell', () => {
	const { chances } = oddsFor(viewOf(classicGame(), 0), { against: 'people' });
	for (const cell of squareOf(10))
		expect(Math.abs(100 * chances[cell.row][cell.column] - peopleCover[kindOfCell(cell)])).toBeLessThan(0.5);
});

test('oddsFor takes a fleet to be random unless it is asked, and refuses any other hider', () => {
	const view = viewOf(classicGame(), 0);
	expect(oddsFor(view)).toEqual(oddsFor(view, { against: 'random' }));
	expect(oddsFor(view).chances[0][0]).toBeCloseTo(0.08, 2);
	expect(() => oddsFor(view, { against: 'robots' })).toThrow('"people" or "random"');
});

test.each([
	{ size: 1, ships: [1] },
	{ size: 3, ships: [3, 3, 3] },
	{ size: 5, ships: [3, 3, 2], noTouch: true },
	{ size: 14, ships: [14, 9, 2, 1] },
	{ size: 26, ships: [26, 26, 13, 2] },
	ruleSets.russian,
])('people’s odds on any board add up to the fleet (%#)', (shape) => {
	const { odds } = opening({ ...classic, ...shape }, 'people');
	expect(Math.min(...odds)).toBeGreaterThanOrEqual(0);
	expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(shape.ships.reduce((sum, it) => sum + it));
});

test.each(sized(peopleModels.slice(0, 1), peopleModels))('the model "%s" agrees with the real games', (name) => {
	const cover = coverBy(peopleModel(name).draw, createRandom(1), 10_000);
	for (const [kind, share] of cover.entries()) expect(Math.abs(share - peopleCover[kind])).toBeLessThan(1);
});

test.each([
	['hunter', '0.08'],
	['admiral', '0.12'],
])('in a game against %s a corner has odds of %s', async (bot, chance) => {
	const session = await start(makeSetup('classic', classic, { opponents: [bot], seed: 'odds', autoPlace: true }));
	expect((await session.advise(1)).odds[0].toFixed(2)).toBe(chance);
	await session.close();
});

test('a record says how each fleet was laid out', async () => {
	const small = { ...classic, size: 4, ships: [2] };
	const hidersAfter = async (rules, choices) => (await playOn(await start(makeSetup('custom', rules, choices)))).hiders;
	expect(await hidersAfter(small, { opponents: ['admiral'] })).toEqual(['people', 'balanced']);
	expect(await hidersAfter(small, { opponents: ['hunter'], autoPlace: true })).toEqual(['random', 'random']);
	expect(await hidersAfter(quick, { opponents: ['hunter'] })).toEqual(['random', 'random']);
});

test('a hint that passes over a likelier cell says so', () => {
	const hint = (hider) => hintOf(classic, opening(classic, hider));
	expect(hint('people')).toMatch(/^Try (\w+), about 18%\. \w+ has 19%, but \1 leaves the patrolship less room\.$/);
});
