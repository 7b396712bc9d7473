import { AssertionError } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { BattleshipModel, createRandom } from '../../source/index.js';
import { labFleets } from '../support/games.js';

const lab = (options = {}) => new BattleshipModel(6, [4, 3, 2, 2], createRandom(1), { fleets: labFleets, ...options });
const theirShips = [
	[0, 0],
	[1, 2],
	[2, 5],
	[4, 2],
];
const yourShips = [
	[0, 0],
	[1, 0],
	[2, 2],
	[4, 4],
];
const shootAll = (model, cells) => {
	for (const [i, j] of cells) model.shoot(i, j);
};

test('keeps its arguments', () => {
	const rng = createRandom(3);
	expect(new BattleshipModel(5, [3, 2], rng)).toMatchObject({ n: 5, shipSizes: [3, 2], rng });
	expect(() => new BattleshipModel(3, [4, 3, 2, 2], rng)).toThrow(/does not fit/);
});

describe('turn and goToNextTurn', () => {
	test.each([
		[1, [0, 1, 0, 1, 0]],
		[3, [0, 1, 2, 3, 0]],
	])('go round with %i opponents', (opponents, turns) => {
		const model = new BattleshipModel(6, [4, 3, 2, 2], createRandom(1), { opponents });
		for (const turn of turns) {
			expect(model.turn).toBe(turn);
			model.goToNextTurn();
		}
	});
});

describe('grids and shoot', () => {
	test('show only the cell that you shot, and the whole of your own wreck', () => {
		const model = lab();
		shootAll(model, [
			[1, 1],
			[4, 4],
		]);
		expect(model.turn).toBe(0);
		model.goToNextTurn();
		shootAll(model, [
			[1, 1],
			[5, 5],
		]);
		expect(model.grids()).toEqual([
			['CC....', 'bbb...', '..AAAA', '......', '....DD', '......'],
			['??????', '?.????', '??????', '??????', '????a?', '??????'],
		]);
	});

	test('a shot off the board changes nothing', () => {
		const model = lab();
		expect(() => model.shoot(6, 0)).toThrow(/off the board/);
		expect(model.grids()).toEqual(lab().grids());
	});
});

describe('isGameOver and winner', () => {
	test('there is no winner before the end', () => {
		expect(lab().isGameOver()).toBe(false);
		expect(() => lab().winner()).toThrow(AssertionError);
	});

	test('you win, until the answering shot sinks you too', () => {
		const model = lab();
		shootAll(model, theirShips);
		expect([model.isGameOver(), model.winner()]).toEqual([true, 0]);
		model.goToNextTurn();
		shootAll(model, yourShips);
		expect([model.isGameOver(), model.winner()]).toEqual([true, -1]);
	});

	test('you lose, and every grid is shown whole', () => {
		const model = lab();
		model.goToNextTurn();
		shootAll(model, yourShips);
		expect(model.winner()).toBe(1);
		expect(model.grids()[1]).toEqual(['B.....', 'B.DD..', 'B....C', '.....C', '..AAAA', '......']);
	});
});

describe('moveShip', () => {
	test('moves one cell, once, and keeps the turn', () => {
		const model = lab({ moves: 1 });
		model.moveShip(0, -1);
		expect([model.turn, model.grids()[0][2]]).toEqual([0, '.AAAA.']);
		expect(() => model.moveShip(0, 1)).toThrow(/no moves left/);
	});

	test('a refused move costs nothing', () => {
		const model = lab({ moves: 1 });
		model.goToNextTurn();
		model.shoot(4, 4);
		model.goToNextTurn();
		expect(() => model.moveShip(0, 1)).toThrow(/off the board/);
		expect(() => model.moveShip(3, -1)).toThrow(/has sunk/);
		model.moveShip(2, 1);
		expect(model.grids()[0][0]).toBe('.CC...');
	});
});

describe('scan', () => {
	test('shows a square, sinks nothing, and does not follow a ship that moves', () => {
		const model = lab({ scans: 1, moves: 1 });
		expect(() => model.scan(5, 5)).toThrow(/must be on the board/);
		model.scan(0, 0);
		model.goToNextTurn();
		model.moveShip(1, 1);
		model.goToNextTurn();
		expect(model.grids()[1].slice(0, 3)).toEqual(['B.????', 'B.????', '??????']);
		expect(() => model.scan(2, 2)).toThrow(/no scans left/);
	});
});

test('with several opponents, each has a grid and can be the target', () => {
	const model = lab({ opponents: 2, fleets: [...labFleets, labFleets[0]], scans: 3, scanSize: 3 });
	model.shoot(0, 0, 2);
	model.scan(0, 0, 1);
	expect(model.grids().map((grid) => grid[0])).toEqual(['CC....', 'B..???', 'c?????']);
});

test.each([1, 2, 3])('a whole game from seed %i ends the same way twice', (seed) => {
	function play() {
		const model = new BattleshipModel(4, [3, 2], createRandom(seed));
		while (!model.isGameOver()) {
			model.shoot(...model.getRandomIj());
			model.goToNextTurn();
		}
		return { winner: model.winner(), grids: model.grids() };
	}
	const { winner, grids } = play();
	expect(grids.findIndex((grid) => /[A-Z]/.test(grid.join('')))).toBe(winner);
	expect(play()).toEqual({ winner, grids });
});

test('the view of a seat that does not exist is refused', () => {
	expect(() => new BattleshipModel(4, [3, 2], createRandom(1)).viewOf(9)).toThrow('There is no seat 9 in this game.');
});
