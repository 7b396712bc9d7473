import { expect, test } from 'vitest';
import { createPlayer } from '../../source/agents/create-player.js';
import { builtInNames } from '../../source/agents/spec.js';
import { strategies } from '../../source/bots/strategies.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { viewOf } from '../../source/engine/game.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { manoeuvres, match } from '../bench/trials.js';
import { isLong, sized } from '../support/fuzz.js';
import { classicGame, playOut, randomGame, shotsToSink } from '../support/games.js';
import { keepsApart, sinkAsPlayer } from '../support/players.js';

const { classic, quick, melee } = ruleSets;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const fleets = (rules, count) =>
	Array.from({ length: count }, (_, seed) => randomFleet(rules, createRandom(`f${seed}`)));
const ascending = (values) => values.toSorted((one, other) => one - other);

test('the levels are in order', () => {
	const shots = builtInNames
		.slice(0, -1)
		.map((name) =>
			mean(fleets(classic, sized(12, 80)).map((fleet, seed) => sinkAsPlayer(createPlayer(name, { seed }), fleet))),
		);
	expect(shots.toReversed()).toEqual(ascending(shots));
});

// Only one shot separates these two on classic fleets, so they are compared where the gap is wider.
test('admiral needs fewer shots than density', () => {
	const [admiral, density] = ['admiral', 'density'].map((name) =>
		mean(fleets(quick, sized(60, 400)).map((fleet, seed) => shotsToSink(name, quick, fleet, seed).length)),
	);
	expect(admiral).toBeLessThan(density - 0.5);
});

test.runIf(isLong)('admiral wins a match against density', async () => {
	expect(mean(await match({ seed: 'order', games: 30 }))).toBeGreaterThan(0.7);
});

test('moves and scans win admiral games', () => {
	expect(mean(Array.from({ length: sized(8, 40) }, (_, seed) => manoeuvres({ seed })).flat())).toBeGreaterThan(0.6);
});

test('admiral learns a reused fleet, for that opponent alone', () => {
	const [fleet] = fleets(classic, 1);
	const player = createPlayer('admiral', { seed: 1 });
	const shots = [0, 1, 2, 3].map(() => sinkAsPlayer(player, fleet, 'creature of habit'));
	expect(shots.at(-1)).toBeLessThan(21);
	expect(sinkAsPlayer(player, fleet, 'stranger')).toBeGreaterThan(27);
});

test.runIf(isLong)('admiral learns that ships never touch, and is not lost when they do', () => {
	const all = fleets(classic, 500);
	const player = createPlayer('admiral', { seed: 1 });
	expect(mean(all.filter(keepsApart).map((fleet) => sinkAsPlayer(player, fleet)))).toBeLessThan(41.5);
	expect(
		mean(
			all
				.filter((fleet) => !keepsApart(fleet))
				.slice(0, 30)
				.map((fleet) => sinkAsPlayer(player, fleet)),
		),
	).toBeLessThan(48);
});

test('admiral hides where an opponent looks last', () => {
	const player = createPlayer('admiral', { seed: 1 });
	const rim = [...'ABCDEFGHIJ'].flatMap((row) => [1, 2, 9, 10].map((column) => row + column));
	for (let game = 0; game < 12; game++) {
		player.newGame('coaster');
		for (const cell of game % 2 ? rim : rim.toReversed()) player.enemyTargeting(cell);
		player.gameOver('victory');
	}
	player.newGame('coaster');
	expect(player.patrolshipPlacement()).toMatch(/^[A-J][3-8] /);
});

test('admiral varies its openings and its fleets', () => {
	const seeds = Array.from({ length: 30 }, (_, seed) => createRandom(seed));
	const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
	expect(distinct(seeds.map((random) => strategies.admiral.act(viewOf(classicGame(), 0), random)))).toBeGreaterThan(5);
	expect(distinct(seeds.map((random) => strategies.admiral.place(classic, random)))).toBe(30);
});

test.each([
	{ ...melee, seats: 4 },
	{ ...melee, size: 4, scanSize: 4, moves: 99 },
	{ ...classic, size: 5, ships: [5, 5, 4, 4, 3, 2, 1, 1], scans: 2 },
	{ ...classic, size: 6, ships: [3, 2, 2, 1, 1], salvo: true, noTouch: true, scans: 2 },
	{ ...classic, size: 3, ships: [1, 1, 1, 1, 1, 1, 1], salvo: true },
	{ ...classic, size: 1, ships: [1], scanSize: 1 },
	{ ...classic, size: sized(5, 8), ships: new Array(sized(8, 20)).fill(2) },
])('density and admiral play odd rules to the end (%#)', (rules) => {
	expect(checkFleet(rules, strategies.admiral.place(rules, createRandom(1)))).toBeNull();
	expect(playOut(randomGame(rules, 1), ['admiral', 'density'], 1).at(-1).progress.outcome).not.toBeNull();
});
