import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { allCoordinates } from '../../source/agents/player.js';
import { wilsonInterval } from '../../source/arena/standings.js';
import { Alpha, createPlayer, playGame, replay } from '../../source/index.js';
import { sized } from '../support/fuzz.js';
import { stackedCells } from '../support/games.js';

function scripted(name, calls, overrides = {}) {
	const targets = [...stackedCells];
	const answers = {
		newGame() {},
		carrierPlacement: () => 'A1 horizontal',
		battleshipPlacement: () => 'b1 Horizontal',
		destroyerPlacement: async () => 'C1 horizontal',
		submarinePlacement: () => 'D1 horizontal',
		patrolshipPlacement: () => 'E1 horizontal',
		nextTarget: () => targets.shift(),
		targetResult() {},
		enemyTargeting() {},
		gameOver() {},
		...overrides,
	};
	const logged = Object.entries(answers).map(([call, answer]) => [
		call,
		answer &&
			((...args) => {
				calls.push([name, call, ...args.map(String)].join(' '));
				return answer(...args);
			}),
	]);
	return { name, player: Object.fromEntries(logged) };
}

const fail = () => {
	throw new TypeError('oops');
};

const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

test('makes every call, in order', async () => {
	const calls = [];
	const { winner, reason, record } = await playGame([scripted('a', calls, { gameOver: fail }), scripted('b', calls)]);
	const placing = ['carrier', 'battleship', 'destroyer', 'submarine', 'patrolship'].map((ship) => `${ship}Placement`);
	expect(calls.slice(0, 16)).toEqual([
		'a newGame b',
		'b newGame a',
		...['a', 'b'].flatMap((name) => placing.map((call) => `${name} ${call}`)),
		'a nextTarget',
		'b enemyTargeting A1',
		'a targetResult A1 true null',
		'b nextTarget',
	]);
	expect(calls.slice(-4)).toEqual([
		'b enemyTargeting E2',
		'a targetResult E2 true patrolship',
		'a gameOver victory null',
		'b gameOver defeat null',
	]);
	expect([winner, reason, replay(record).value.progress.outcome]).toEqual([0, null, { winner: 0 }]);
});

test.each([
	[{ newGame: fail }, 'new_game threw TypeError: oops'],
	[{ carrierPlacement: () => 'A1' }, 'carrier_placement returned "A1", not a placement such as "F5 vertical".'],
	[
		{ carrierPlacement: () => 'A7 horizontal' },
		'carrier_placement returned "A7 horizontal". There is no room for the carrier: it would run off the board.',
	],
	[
		{ submarinePlacement: () => 'C3 vertical' },
		'submarine_placement returned "C3 vertical". There is no room for the submarine: it would overlap the destroyer.',
	],
	[{ nextTarget: () => 'a1' }, 'next_target returned "a1", not a cell from "A1" to "J10".'],
	[{ nextTarget: () => 'B11' }, 'next_target returned "B11", not a cell from "A1" to "J10".'],
	[{ nextTarget: () => null }, 'next_target returned null, not a cell from "A1" to "J10".'],
	[{ nextTarget: () => 'J1' }, 'next_target repeated "J1", which it had already shot.'],
	[{ nextTarget: undefined }, 'next_target is not defined.'],
	[{ nextTarget: () => new Promise(() => {}) }, 'next_target took more than 0.5 s.'],
	[{ nextTarget: () => block(550) }, 'next_target took more than 0.5 s.'],
	[{ nextTarget: () => sleep(10).then(() => block(550)) }, 'next_target took more than 0.5 s.'],
	[{ enemyTargeting: async () => fail() }, 'enemy_targeting threw TypeError: oops'],
	[{ targetResult: (cell) => cell === 'E2' && fail() }, 'target_result threw TypeError: oops'],
])('disqualifies with an exact reason (%#)', async (overrides, offence) => {
	const calls = [];
	const { winner, reason, record } = await playGame([scripted('a', calls, overrides), scripted('b', calls)], {
		timeout: 0.5,
	});
	expect([winner, reason]).toEqual([1, `a: ${offence}`]);
	expect(calls).toContain('b newGame a');
	expect(calls.filter((call) => call.includes('gameOver'))).toEqual([
		`a gameOver disqualified ${reason}`,
		`b gameOver victory ${reason}`,
	]);
	const replayed = replay(record);
	expect(replayed.ok ? replayed.value.progress.outcome : replayed.message).toEqual(
		record.fleets.length > 0 ? { winner: 1 } : expect.stringContaining(reason),
	);
});

describe('Alpha', () => {
	test('opens the red zone on a hit, tries the neighbours, and closes it on a sinking', () => {
		const alpha = new Alpha({ seed: 1 });
		alpha.newGame('rival');
		alpha.targetResult('A1', true, null);
		expect(alpha).toMatchObject({ opponent: 'rival', redZone: true, battleQueue: ['B1', 'A2'] });
		alpha.targetResult(alpha.nextTarget(), false, null);
		alpha.enemyTargeting('J3');
		alpha.targetResult(alpha.nextTarget(), true, 'patrolship');
		alpha.gameOver('victory', 'why');
		expect({ ...alpha }).toEqual({
			opponent: 'rival',
			targets: ['B1', 'A2'],
			enemyTargetedSectors: ['J3'],
			opponentsGrid: { A1: 'hit', B1: 'miss', A2: 'hit' },
			battleQueue: [],
			redZone: false,
			result: 'victory',
			disqualificationReason: 'why',
		});
		alpha.newGame('next');
		expect(alpha).toMatchObject({ targets: [], enemyTargetedSectors: [], result: null, disqualificationReason: null });
	});

	test('places ships of any length clear of each other, and reads a placement', () => {
		const alpha = new Alpha({ seed: 3 });
		const cellsOf = (placement, length) => {
			const [square, direction] = alpha.parsePlacement(placement);
			const first = allCoordinates.indexOf(square);
			return Array.from({ length }, (_, step) => first + step * (direction === 'vertical' ? 10 : 1));
		};
		for (let game = 0; game < 50; game++) {
			alpha.newGame('rival');
			const cells = [7, 6, 5].flatMap((length) => cellsOf(alpha.place(length), length));
			cells.push(...cellsOf(alpha.carrierPlacement(), 5), ...cellsOf(alpha.getPlacement(4), 4));
			expect(new Set(cells.filter((cell) => cell < 100)).size).toBe(27);
		}
		expect(alpha.parsePlacement('F5 vertical')).toEqual(['F5', 'vertical']);
		expect(() => alpha.getPlacement(11)).toThrow('no room');
	});

	test('fires at every cell once, even in a red zone that never closes', () => {
		const alpha = new Alpha({ seed: 2 });
		for (let shot = 0; shot < 100; shot++) alpha.targetResult(alpha.nextTarget(), shot % 7 === 0, null);
		expect(alpha.targets.toSorted()).toEqual(allCoordinates.toSorted());
	});
});

test.each(['random', 'alpha', 'hunter'])('%s plays legal matches, the same for the same seed', async (name) => {
	const games = sized(6, 30);
	async function match() {
		const seats = [name, 'alpha'].map((each, seed) => ({ name: each, player: createPlayer(each, { seed }) }));
		const verdicts = [];
		for (let game = 0; game < games; game++) verdicts.push(await playGame(game % 2 ? seats : seats.toReversed()));
		return verdicts;
	}
	const verdicts = await match();
	expect(verdicts.map(({ reason }) => reason)).toEqual(Array(games).fill(null));
	expect(await match()).toEqual(verdicts);
});

test('the Wilson interval matches its known values', () => {
	expect(wilsonInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 3)]);
	expect(wilsonInterval(50, 100)).toEqual([expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)]);
});
