import { expect, test } from 'vitest';
import { Playback } from '../../source/coach/playback.js';
import { reviewOf } from '../../source/coach/review.js';
import { winChances } from '../../source/coach/winning.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { outcomeOf } from '../../source/text/review.js';
import { brierOf, forecastsFor } from '../bench/winning.js';
import { act, classicGame, fire, fleetOf, playOut, randomGame, stackedCells } from '../support/games.js';

const everyKind = Object.entries({
	...ruleSets,
	'one cell': { ...ruleSets.classic, size: 2, ships: [1], shootAgain: true },
});

test.each(everyKind)('in %s the chances add up to 1, and end with the winner', (_, rules) => {
	const game = playOut(randomGame(rules, 2), ['hunter'], 2).at(-1);
	const { winChances: series, race } = reviewOf(new Playback(recordOf(game)), []);
	expect(series[0]).toHaveLength(race[0].length + 1);
	for (const turn of race[0].keys()) expect(series.reduce((sum, chances) => sum + chances[turn], 0)).toBeCloseTo(1, 9);
	expect(series.map((chances) => chances.at(-1))).toEqual(
		series.map((_, seat) => Number(seat === game.progress.outcome.winner)),
	);
});

test('both seats see the same chances, and hits raise them', () => {
	const game = fire(classicGame(), ...stackedCells.slice(10).flatMap((cell, turn) => [cell, `J${turn + 1}`]));
	expect(winChances(viewOf(classicGame(), 0))[0]).toBeCloseTo(0.51, 1);
	expect(winChances(viewOf(game, 0))[0]).toBeGreaterThan(0.75);
	expect(winChances(viewOf(game, 1))).toEqual(winChances(viewOf(game, 0)));
});

test('the chance foretells games better than a constant does', () => {
	const forecasts = Array.from({ length: 30 }, (_, seed) => forecastsFor(ruleSets.salvo, ['hunter'], seed)).flat();
	expect(brierOf(forecasts)).toBeLessThan(0.2);
});

/** Every fleet is one cell, in the corner. */
function outcomeAfter({ seats, humans, assisted }, play) {
	const rules = { ...ruleSets.quick, ships: [1], seats };
	const game = play(startGame(rules, new Array(seats).fill(fleetOf('A')), humans).value);
	return outcomeOf(new Playback({ ...recordOf(game), names: ['Ann', 'Bob', 'Cy', 'Di'], assisted }));
}

test.each([
	['You won in turn 1. You used hints.', { seats: 2, humans: [0], assisted: true }, ['0,0', '1,1']],
	['Bob won in turn 1. Hints were used.', { seats: 2, humans: [0, 1], assisted: true }, ['1,1', '0,0']],
	['Nobody won in turn 1: no fleet was left.', { seats: 2, humans: [0] }, ['0,0', '0,0']],
	[
		'You were sunk in turn 2 and finished 3rd of 4.',
		{ seats: 4, humans: [0] },
		['3>0,0', '1,1', '1,1', '1,1', '1,1', '0,0', '2,2'],
	],
	['You were sunk in turn 1 and finished joint 2nd of 3. Cy won.', { seats: 3, humans: [0] }, ['0,0', '0,0', '1,1']],
	[
		'The game ended in turn 1. Ann finished joint 3rd of 4. Bob finished joint 3rd of 4.',
		{ seats: 4, humans: [0, 1] },
		['0,0', '0,0', '1,1', '1,1'],
	],
])('%s', (text, table, shots) => expect(outcomeAfter(table, (game) => fire(game, ...shots))).toBe(text));

test('whoever resigns is named', () => {
	const resign = (game) => act(game, { type: 'resign', seat: 0 });
	expect([2, 3].map((seats) => outcomeAfter({ seats, humans: [0] }, resign))).toEqual([
		'You resigned. Bob won in turn 1.',
		'You resigned in turn 1 and finished 3rd of 3.',
	]);
});
