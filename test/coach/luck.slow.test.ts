import { expect, test } from 'vitest';
import { luckIn } from '../../source/coach/luck.js';
import { squareOf } from '../../source/engine/cell.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { startGame } from '../../source/engine/game.js';
import { recordOf } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { applyAction } from '../../source/engine/turns.js';
import { playOut, randomGame } from '../support/games.js';

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each([{}, { noTouch: true }, { sinking: 'any-hit' }])(
	'over every possible fleet, luck is exactly zero: %j',
	(change) => {
		const rules = { ...ruleSets.classic, size: 4, ships: [3, 2], solo: true, ...change };
		const placesOf = (length) =>
			squareOf(4).flatMap((cell) => ['horizontal', 'vertical'].map((direction) => ({ ...cell, direction, length })));
		const fleets = placesOf(3)
			.flatMap((one) => placesOf(2).map((other) => [one, other]))
			.filter((fleet) => checkFleet(rules, fleet) === null);
		const lucks = fleets.map((fleet) => {
			let game = startGame(rules, [fleets[0], fleet]).value;
			for (const cell of squareOf(4)) game = applyAction(game, { type: 'shoot', target: 1, cell }).value ?? game;
			return luckIn(recordOf(game));
		});
		expect([Math.abs(meanOf(lucks)) < 1e-12, Math.max(...lucks) > 0.1]).toEqual([true, true]);
	},
);

test('luck explains most of who wins between equal bots', () => {
	const residuals = Array.from({ length: 40 }, (_, seed) => {
		const game = playOut(randomGame(ruleSets.classic, seed), ['hunter'], seed).at(-1);
		return Number(game.progress.outcome.winner === 0) - 0.5 - luckIn(recordOf(game));
	});
	expect(meanOf(residuals.map((it) => it ** 2))).toBeLessThan(0.25 / 3);
});
