import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strategies } from '../../source/bots/strategies.js';
import { viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { recordOf, replay } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { makeSetup } from '../../source/modes/setup.js';
import { sized } from '../support/fuzz.js';
import { act, deepFreeze, playOut, randomGame } from '../support/games.js';
import { sessionAt } from '../support/sessions.js';
import { twinsIn } from '../support/twins.js';

const anyRules = fc
	.record({
		base: fc.constantFrom(...ruleSetNames),
		grow: fc.nat(3),
		seats: fc.integer({ min: 2, max: 8 }),
		scans: fc.nat(2),
	})
	.map(({ base, grow, seats, scans }) => ({
		...ruleSets[base],
		size: ruleSets[base].size + grow,
		scans,
		seats: base === 'melee' ? seats : 2,
	}));
const anyGame = fc
	.tuple(anyRules, fc.nat(), fc.constantFrom(['random'], ['hunter'], ['hunter', 'random']))
	.map(([rules, seed, bots]) => playOut(randomGame(rules, seed), bots, seed));
const check = (property) =>
	fc.assert(fc.property(anyGame, property), { seed: 1, numRuns: sized(15, 60), endOnFailure: true });

test('every game ends', () => {
	check((states) => void expect(states.at(-1).progress.outcome).not.toBeNull());
});

test('no transition changes its input', () => {
	check((states) => {
		const last = entriesOf(states.at(-1).actions).reduce(
			(game, action) => act(deepFreeze(game), deepFreeze(action)),
			states[0],
		);
		expect(last).toEqual(states.at(-1));
	});
});

test('a record replays to the same state, through JSON', () => {
	check((states) => {
		for (const game of [states[states.length >> 1], states.at(-1)]) {
			expect(replay(JSON.parse(JSON.stringify(recordOf(game)))).value).toEqual(game);
		}
	});
});

describe.each(ruleSetNames)('in %s, a ship that a seat has not observed', (name) => {
	const pairs = twinsIn(name);

	test('does not change its view', () => {
		expect(pairs.length).toBeGreaterThan(5);
		for (const [game, twin] of pairs) {
			expect(viewOf(twin, 1)).not.toEqual(viewOf(game, 1));
			expect(viewOf(twin, 0)).toEqual(viewOf(game, 0));
		}
	});

	// A whole session gets the two games, so this fails if anything on the way hands a bot more than its view.
	test.each(Object.keys(strategies))('does not change what %s does in that seat', async (bot) => {
		const setup = {
			...makeSetup(name, ruleSets[name], { seed: 'twins' }),
			seats: [bot, 'human', 'human'].slice(0, ruleSets[name].seats),
		};
		async function choiceIn(game) {
			const { session, model } = await sessionAt(setup, game);
			model.subscribe(() => void session.close());
			await session.run();
			return entriesOf(model.game.actions)[game.actions.length];
		}
		for (const [game, twin] of pairs.slice(-sized(1, 3))) {
			const choice = await choiceIn(game);
			expect([choice.type, await choiceIn(twin)]).toEqual([expect.any(String), choice]);
		}
	});
});
