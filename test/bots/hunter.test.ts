import { expect, test } from 'vitest';
import { hunter } from '../../source/bots/hunter.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { entriesOf } from '../../source/engine/log.js';
import { makeCell } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf, shipAt } from '../../source/engine/ship.js';
import { sized } from '../support/fuzz.js';
import { act, fire, fleetOf, labGame, playOut, randomGame, shotsToSink, stackedFleet } from '../support/games.js';

const { classic, tactics } = ruleSets;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(seeds(5))('sinks both of two ships side by side before it hunts again (%i)', (seed) => {
	const fleet = fleetOf(
		'CCC....... DDD....... .......... .......... .......... .......... .......... .....AAAAA .......... BBBB....EE',
	);
	let game = fire(startGame(classic, [stackedFleet, fleet]).value, 'A2', 'J1', 'B2');
	const random = createRandom(seed);
	for (let shots = 0; shots < 8; shots++) {
		game = fire(game, `I${shots + 1}`);
		game = act(game, hunter.act(viewOf(game, 0), random));
	}
	expect(game.seats[1].sides[1].sunk.slice(2, 4)).toEqual([true, true]);
});

test('always fires next to a hit while a damaged ship is afloat', () => {
	const crowded = { ...classic, size: 6 };
	for (const seed of seeds(sized(30, 200))) {
		const fleet = randomFleet(crowded, createRandom(seed));
		const shots = shotsToSink('hunter', crowded, fleet, seed);
		for (const [turn, cell] of shots.entries()) {
			const hits = shots.slice(0, turn).filter((earlier) => shipAt(fleet, earlier) >= 0);
			const damageOf = (index) => hits.filter((hit) => shipAt(fleet, hit) === index).length;
			if (!fleet.some((ship, index) => damageOf(index) > 0 && damageOf(index) < cellsOf(ship).length)) continue;
			const distances = hits.map((hit) => Math.abs(hit.row - cell.row) + Math.abs(hit.column - cell.column));
			expect(distances, `seed ${seed}, ${makeCell(classic, cell)}`).toContain(1);
		}
	}
});

test('finds a ship that has moved onto water that it had searched', () => {
	const rules = { ...tactics, size: 2, ships: [1], scans: 0, moves: 1 };
	let game = startGame(rules, [fleetOf('.. .A'), fleetOf('.A ..')]).value;
	game = fire(game, '0,0', '0,0', '1,0', '0,0', '1,1');
	game = fire(act(game, { type: 'move', ship: 0, step: -1 }), '0,0', '0,1', '0,0');
	const random = createRandom(1);
	for (let round = 0; round < 3 && !game.progress.outcome; round++) {
		while (game.progress.turn === 0) game = act(game, hunter.act(viewOf(game, 0), random));
		game = fire(game, '0,0');
	}
	expect(game.progress.outcome).toEqual({ winner: 0 });
});

test('fires at a ship that it has scanned', () => {
	const game = act(labGame(tactics), { type: 'scan', target: 1, corner: { row: 3, column: 1 } });
	expect(hunter.act(viewOf(game, 0), createRandom(1))).toEqual({
		type: 'shoot',
		target: 1,
		cell: { row: 4, column: 2 },
	});
});

test.each(['random', 'hunter'])('%s moves, scans and attacks other computers', (name) => {
	const seen = seeds(20).flatMap((seed) =>
		entriesOf(playOut(randomGame(ruleSets.melee, seed), [name], seed).at(-1).seats[1].log),
	);
	const own = seen.filter(({ by }) => by === 1);
	expect(new Set(own.map(({ type }) => type))).toEqual(new Set(['shot', 'move', 'scan']));
	expect(new Set(own.filter(({ type }) => type === 'shot').map(({ target }) => target))).toEqual(new Set([0, 2]));
});

test('random repeats cells only where that is legal', () => {
	const repeats = (rules) =>
		seeds(20).some((seed) => {
			const shots = shotsToSink('random', rules, randomFleet(rules, createRandom(seed)), seed);
			return new Set(shots.map((cell) => makeCell(rules, cell))).size < shots.length;
		});
	expect([repeats(ruleSets.quick), repeats(classic)]).toEqual([true, false]);
});
