import { expect, test } from 'vitest';
import { startGame, viewOf } from '../../source/engine/game.js';
import { lastOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { hiddenMoveBy } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { roundLimitOf, ruleSets } from '../../source/engine/rules.js';
import { applyAction, latestRoundOf, resignedBy, resignerOf, waitingFor } from '../../source/engine/turns.js';
import { initialProgress } from '../../source/engine/view.js';

const { classic, quick, tactics, melee } = ruleSets;

function start(rules) {
	const random = createRandom('progress');
	const fleets = Array.from({ length: rules.seats }, () => randomFleet(rules, random));
	return unwrap(startGame(rules, fleets));
}

const after = (game, action) => unwrap(applyAction(game, action));
const afterShot = (game) => after(game, { type: 'shoot', target: 1 - game.progress.turn, cell: { row: 0, column: 0 } });
const resigned = after(start(classic), { type: 'resign', seat: 0 });

test('seat 0 opens round 1, with every seat in the game', () => {
	expect(initialProgress(classic)).toEqual({ turn: 0, round: 1, contenders: [0, 1], outcome: null });
	expect(initialProgress(melee).contenders).toEqual([0, 1, 2]);
});

test('a round counts for a seat once its turn has come', () => {
	const roundsIn = (game) => [0, 1].map((seat) => latestRoundOf(viewOf(game, seat)));
	const game = start(classic);
	expect(roundsIn(game)).toEqual([1, 0]);
	expect(roundsIn(afterShot(game))).toEqual([1, 1]);
	expect(roundsIn(afterShot(afterShot(game)))).toEqual([2, 1]);
});

test('waiting for a seat changes only the turn, and nothing once the game is over', () => {
	const view = viewOf(start(classic), 0);
	expect(waitingFor(view, 1)).toEqual({ ...view, turn: 1 });
	const ended = viewOf(resigned, 0);
	expect(waitingFor(ended, 1)).toBe(ended);
});

test.each([0, 1])('one view follows the resignation of seat %i as the whole game does, but shows no fleet', (seat) => {
	const game = start(classic);
	const whole = viewOf(after(game, { type: 'resign', seat }), 0);
	expect(resignedBy(viewOf(game, 0), seat)).toEqual({ ...whole, revealed: null });
});

test('when both seats resign, the one whose turn it was loses', () => {
	const game = start(classic);
	expect(resignerOf(game.progress, () => true)).toBe(0);
	expect(resignerOf(afterShot(game).progress, () => true)).toBe(1);
});

test('a resignation counts out of turn, but not after the end', () => {
	const { progress } = start(classic);
	expect(resignerOf(progress, (seat) => seat === 1)).toBe(1);
	expect(resignerOf(progress, () => false)).toBeNull();
	expect(resignerOf(resigned.progress, () => true)).toBeNull();
});

test('the opponent observes that a move was made, and nothing more', () => {
	const fleet = tactics.ships.map((length, row) => ({ row, column: 0, direction: 'horizontal', length }));
	const game = after(unwrap(startGame(tactics, [fleet, fleet])), { type: 'move', ship: 0, step: 1 });
	expect(hiddenMoveBy(0)).toEqual([{ type: 'other-move', by: 0 }]);
	expect([lastOf(viewOf(game, 1).log)]).toEqual(hiddenMoveBy(0));
});

test('the round limit is 20 shots for each cell of each opponent', () => {
	expect([quick, melee, classic].map(roundLimitOf)).toEqual([720, 1440, 2000]);
});
