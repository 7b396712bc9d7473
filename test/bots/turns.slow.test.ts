import { afterEach, expect, test, vi } from 'vitest';
import { affordableModels, affordableSolves } from '../../source/bots/admiral/budget.js';
import { learn } from '../../source/bots/admiral/habits.js';
import { models } from '../../source/bots/admiral/models.js';
import { strategies, strategyNames } from '../../source/bots/strategies.js';
import { viewOf } from '../../source/engine/game.js';
import { refusalOf } from '../../source/engine/legality.js';
import { entriesOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { evidenceOf } from '../../source/solver/evidence.js';
import * as solver from '../../source/solver/solve.js';
import { playOut, randomGame } from '../support/games.js';

const { salvo, melee } = ruleSets;

afterEach(() => vi.restoreAllMocks());

test.each(strategyNames)('with 99 moves and scans, a turn of %s has at most one of each', (name) => {
	const rules = { ...melee, size: 12, moves: 99, scans: 99 };
	const { actions } = playOut(randomGame(rules, 1), [name], 1, 200).at(-1);
	const types = entriesOf(actions).map(({ type }) => type);
	expect(types).toEqual(expect.arrayContaining(['move', 'scan']));
	expect(types.join(' ')).not.toMatch(/move move|scan scan|scan move/);
});

test('a bot stops scanning once it has seen the largest board several times over', () => {
	const rules = { ...melee, size: 26, seats: 2, ships: [1, 1, 1, 1], scans: 99, scanSize: 26 };
	const { seats } = playOut(randomGame(rules, 1), ['random'], 1, 400).at(-1);
	expect(seats[0].sides[0].scans).toBe(8);
});

test.each(Object.entries(ruleSets))('in %s, admiral can afford every shot under every model', (_, rules) => {
	const evidence = evidenceOf(viewOf(randomGame(rules, 1), 0), 1);
	expect(affordableModels(evidence)).toBeGreaterThanOrEqual(models.length);
	expect(affordableSolves(evidence)).toBeGreaterThanOrEqual(models.length * (rules.salvo ? rules.ships.length : 1));
});

test.each([
	['without habits', false],
	['with habits', true],
])('a salvo of 26 takes admiral a few solves, %s', (_, hasHabits) => {
	const view = viewOf(randomGame({ ...salvo, size: 14, ships: new Array(26).fill(2) }, 1), 0);
	const habits = hasHabits ? learn(view) : undefined;
	const solve = vi.spyOn(solver, 'solve');
	const action = strategies.admiral.act(view, createRandom(1), habits);
	expect([refusalOf(view, action), action.cells.length]).toEqual([null, 26]);
	expect(solve).toHaveBeenCalled();
	expect(solve.mock.calls.length).toBeLessThanOrEqual(6);
});
