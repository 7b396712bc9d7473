import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strategies } from '../../source/bots/strategies.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { createRandom } from '../../source/engine/random.js';
import { randomShip } from '../../source/engine/random-fleet.js';
import { recordOf, replay } from '../../source/engine/record.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { markAt } from '../../source/engine/view.js';
import { makeSetup } from '../../source/modes/setup.js';
import { act, deepFreeze, playOut, randomGame } from '../support/games.js';
import { openBattle } from '../support/screen.js';
import { sessionAt } from '../support/sessions.js';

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
const check = (property) => fc.assert(fc.property(anyGame, property), { seed: 1, numRuns: 60, endOnFailure: true });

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

/** The same game, except that one of seat 1's ships began somewhere else that nobody has looked at. */
function twinOf(game, random) {
	const record = recordOf(game);
	const isUnseen = (ship) => cellsOf(ship).every((cell) => game.seats.every((seat) => !markAt(seat, 1, cell)));
	const hasMoved = (ship) => entriesOf(game.seats[1].log).some((seen) => seen.type === 'move' && seen.ship === ship);
	for (let tries = 0; tries < 500; tries++) {
		const index = random.below(record.rules.ships.length);
		const ship = randomShip(record.rules.size, record.rules.ships[index], random);
		const fleet = record.fleets[1].with(index, ship);
		if (checkFleet(record.rules, fleet) || hasMoved(index) || !isUnseen(ship) || !isUnseen(record.fleets[1][index]))
			continue;
		const twin = replay({ ...record, fleets: record.fleets.with(1, fleet) });
		if (
			twin.ok &&
			String(cellsOf(ship).map(Object.values)) !== String(cellsOf(record.fleets[1][index]).map(Object.values))
		)
			return twin.value;
	}
	return null;
}

describe.each(ruleSetNames)('in %s, a ship that a seat has not observed', (name) => {
	const pairs = Array.from({ length: 12 }, (_, seed) => {
		const states = playOut(randomGame(ruleSets[name], seed), ['hunter', 'random'], seed, 4 + seed);
		const game = states.findLast(({ progress }) => progress.turn === 0 && !progress.outcome);
		return [game, twinOf(game, createRandom(seed))];
	}).filter(([, twin]) => twin);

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
		for (const [game, twin] of pairs.slice(-3)) {
			const choice = await choiceIn(game);
			expect([choice.type, await choiceIn(twin)]).toEqual([expect.any(String), choice]);
		}
	});

	test('does not change its screen', async () => {
		for (const [game, twin] of pairs.slice(-4)) {
			const [one, other] = [
				await openBattle(name, { game, colours: 256 }),
				await openBattle(name, { game: twin, colours: 256 }),
			];
			expect(one.frame()).toContain('Aim');
			expect(other.frame()).toBe(one.frame());
		}
	});
});
