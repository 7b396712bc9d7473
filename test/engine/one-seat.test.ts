import fc from 'fast-check';
import { expect, test } from 'vitest';
import { strategies } from '../../source/bots/strategies.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { refusalOf } from '../../source/engine/legality.js';
import { createRandom, pick } from '../../source/engine/random.js';
import { answer, observationsFor } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { advance, applyAction, applyActionBy } from '../../source/engine/turns.js';
import { sized } from '../support/fuzz.js';
import { classicGame, randomGame } from '../support/games.js';

const { classic, quick, tactics, melee } = ruleSets;
const small = { ...classic, size: 5, ships: [3, 2, 1], scans: 1 };
const anyRules = fc.constantFrom(
	quick,
	tactics,
	melee,
	{ ...melee, size: 4, ships: [2, 2], seats: 6 },
	small,
	{ ...small, salvo: true },
	{ ...small, salvo: true, nameHits: true },
	{ ...small, salvo: true, noTouch: true },
	{ ...small, noTouch: true, shootAgain: true },
);

/** A message keeps only what JSON can carry, as it would across a network. */
const sent = (message) => JSON.parse(JSON.stringify(message));

test('seats that hold only their own fleets reach the views that applyAction gives', () => {
	const property = fc.property(anyRules, fc.nat(), fc.subarray([0, 1]), (rules, seed, humans) => {
		const random = createRandom(seed);
		let game = unwrap(startGame(rules, randomGame(rules, seed).opening.fleets, humans));
		let views = game.seats.map((_, seat) => viewOf(game, seat));
		while (!views[0].outcome) {
			const isResigning = random.below(60) === 0;
			const by = isResigning ? pick(random, views[0].contenders) : views[0].turn;
			const action = isResigning ? { type: 'resign', seat: by } : strategies.random.act(views[by], random);
			const reply = 'target' in action ? sent(answer(views[action.target], by, action)) : [];
			views = views.map((view) => advance(view, observationsFor(view, by, action, reply), humans));
			game = unwrap(applyAction(game, action));
			const expected = views.map((_, seat) => ({ ...viewOf(game, seat), revealed: null }));
			expect(JSON.stringify(views)).toBe(JSON.stringify(expected));
		}
	});
	fc.assert(property, { seed: 1, numRuns: sized(20, 80), endOnFailure: true });
});

test('a reply tells the shooter no more than it may know', () => {
	const reply = answer(classicGame().seats[1], 0, { type: 'shoot', target: 1, cell: { row: 1, column: 0 } });
	expect(reply).toEqual([{ type: 'shot', by: 0, target: 1, cell: { row: 1, column: 0 }, answer: 'hit', ship: null }]);
});

test('a seat acts for itself alone', () => {
	const game = classicGame();
	const shot = { type: 'shoot', target: 1, cell: { row: 0, column: 0 } };
	expect(applyActionBy(game, 0, { type: 'resign', seat: 1 }).message).toMatch(/cannot resign for another/);
	expect(refusalOf(viewOf(game, 1), { type: 'resign', seat: 0 }).code).toBe('bad-target');
	expect([1, 2].map((by) => applyActionBy(game, by, shot).code)).toEqual(['not-your-turn', 'bad-target']);
	expect(applyActionBy(game, 1, { type: 'resign', seat: 1 }).value.progress.outcome).toEqual({ winner: 0 });
});
