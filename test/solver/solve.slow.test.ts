import { describe, expect, test } from 'vitest';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { evidenceOf } from '../../source/solver/evidence.js';
import { placementIndex } from '../../source/solver/placements.js';
import { efforts, oddsOf, solve } from '../../source/solver/solve.js';
import { allFleets, bruteForce } from '../support/brute-force.js';
import { sized } from '../support/fuzz.js';
import { act, classicGame, fire, labGame, playOut, randomGame } from '../support/games.js';

function solved(game, effort = efforts.thorough) {
	const evidence = evidenceOf(viewOf(game, 0), 1);
	const solution = solve(evidence, effort);
	return { ...solution, odds: [...oddsOf(evidence, solution.placements)] };
}

const widestGap = (one, other) => Math.max(...one.map((chance, cell) => Math.abs(chance - other[cell])));
const { classic, quick, tactics, melee } = ruleSets;

test.each([
	['classic', classic, 30_093_975_536],
	['quick', quick, 1_951_120],
	...sized([], [['no-touch', { ...classic, noTouch: true }, 3_851_502_784]]),
])('the empty %s board is counted exactly', (_, rules, layouts) => {
	expect(solved(randomGame(rules, 1))).toMatchObject({ method: 'exact', layouts });
});

test.each([
	['all cells', { ...classic, size: 4, ships: [4, 3, 2] }],
	['four ships and scans', { ...classic, size: 3, ships: [2, 2, 2, 1], scans: 1 }],
	['five ships', { ...classic, size: 3, ships: [3, 2, 1, 1, 1] }],
	['no touching', { ...classic, size: 5, ships: [4, 2, 2], noTouch: true, scans: 1 }],
	['salvo', { ...classic, size: 4, ships: [4, 3, 2], salvo: true }],
	['named hits', { ...classic, size: 4, ships: [3, 2, 2], nameHits: true, scans: 1 }],
	[
		'named hits, no touching, salvo',
		{ ...classic, size: 4, ships: [3, 2, 1], nameHits: true, noTouch: true, salvo: true },
	],
	['any hit, with scans', { ...quick, size: 4, ships: [3, 3, 2], scans: 2 }],
])('it agrees with brute force: %s', (_, rules) => {
	const fleets = allFleets(rules);
	const stride = sized(10, 5);
	for (const seed of sized([2], [0, 1, 2])) {
		const states = playOut(randomGame(rules, seed), ['random'], seed).filter(
			(__, at) => at % stride === seed && at < 22,
		);
		for (const game of states) {
			const [found, truth] = [solved(game), bruteForce(game, fleets)];
			expect(found).toMatchObject({ method: 'exact', layouts: truth.layouts });
			expect(widestGap(found.odds, truth.odds)).toBeLessThan(1e-9);
		}
	}
});

describe('with hits scattered over a classic board', () => {
	const shots = ['A3', 'C2', 'E1', 'B4'].flatMap((cell, turn) => [cell, `J${turn + 1}`]);
	const games = [2, 4, 6, 8].map((count) => fire(classicGame(), ...shots.slice(0, count)));

	test('it is still exact', () => {
		expect(games.map((game) => solved(game).method)).toEqual(['exact', 'exact', 'exact', 'exact']);
	});

	test.each([
		['sampled', { counting: 0, sampling: 3_000_000 }, 0.04],
		['estimated', { counting: 0, sampling: 0 }, 0.03],
	])('the %s odds are close, and say what they are', (method, effort, tolerance) => {
		const [rough, truth] = [solved(games[1], effort), solved(games[1])];
		expect(rough.method).toBe(method);
		expect(widestGap(rough.odds, truth.odds)).toBeLessThan(tolerance);
		expect(rough.layouts / truth.layouts).toBeCloseTo(1, 0);
	});
});

test('a ship may have moved onto a miss, and the odds are no longer called exact', () => {
	const before = fire(labGame(tactics), '3,0');
	expect(solved(before).odds[18]).toBe(0);
	const after = solved(act(before, { type: 'move', ship: 1, step: 1 }));
	expect(after.odds[18]).toBeGreaterThan(0);
	expect(after.method).toBe('estimated');
});

test('the true placements are never ruled out, whatever moves and whoever else is shooting', () => {
	for (let seed = 0; seed < sized(5, 15); seed++) {
		for (const game of playOut(randomGame(melee, seed), ['hunter', 'random'], seed, 60)) {
			const { weights } = evidenceOf(viewOf(game, 0), 1);
			expect(game.seats[1].fleet.filter((ship, index) => weights[index][placementIndex(6, ship)] === 0)).toEqual([]);
		}
	}
});

test('the largest fleet on the largest board gets odds that add up to its cells', () => {
	const { method, odds } = solved(randomGame({ ...classic, size: 26, ships: new Array(26).fill(4) }, 1));
	expect(method).not.toBe('exact');
	expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(104, 3);
});
