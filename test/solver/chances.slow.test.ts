import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../source/coach/advice.js';
import { indexOf } from '../../source/engine/cell.js';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { chancesOf } from '../../source/solver/chances.js';
import { mayHaveLayout } from '../../source/solver/count.js';
import { assumeShot, evidenceOf } from '../../source/solver/evidence.js';
import { efforts } from '../../source/solver/solve.js';
import { hintOf } from '../../source/text/advice.js';
import { sized } from '../support/fuzz.js';
import { classicGame, fire, playOut, randomGame } from '../support/games.js';

const { classic, quick } = ruleSets;
const fleet = (size, count, length) => ({ ...classic, size, ships: new Array(count).fill(length) });
const evidenceIn = (game) => evidenceOf(viewOf(game, 0), 1);
const sumOf = (odds) => odds.reduce((sum, chance) => sum + chance);
const widestGap = (one, other) => Math.max(...one.map((chance, cell) => Math.abs(chance - other[cell])));
const uncounted = { ...efforts.fast, counting: 0, profiles: 0 };

/** Gives positions from the first half of a game of random shots, which leaves the most hits open. */
function positions(rules, seed) {
	const games = playOut(randomGame(rules, seed), ['random'], seed).filter(({ progress }) => progress.turn === 0);
	return [0, 0.2, 0.4].map((share) => evidenceIn(games[Math.floor(share * Math.min(games.length, rules.size ** 2))]));
}

describe('twelve ships of 3 on 6×6', () => {
	const game = randomGame(fleet(6, 12, 3), 1);

	test.each(['thorough', 'interactive', 'fast'])('fill every cell, at effort %s', (effort) => {
		expect(adviceFor({ knowledge: viewOf(game, 0), target: 1, effort }).odds).toEqual(new Array(36).fill(1));
	});

	test('need no count for that', () => {
		expect([...chancesOf(evidenceIn(game), uncounted).odds]).toEqual(new Array(36).fill(1));
	});

	test('have 64 tilings, in which the ships may come in any order', () => {
		expect(chancesOf(evidenceIn(game), efforts.fast).solution).toMatchObject({ layouts: 64 * 479_001_600 });
	});

	test('leave no room for a miss', () => {
		expect(mayHaveLayout(assumeShot(evidenceIn(game), 35, 0))).toBe(false);
	});
});

test('24 ships of 4 on 10×10 need not cover A1, and a sample proves nothing', () => {
	const rules = fleet(10, 24, 4);
	const advice = adviceFor({ knowledge: viewOf(randomGame(rules, 1), 0), target: 1, effort: 'fast' });
	expect(advice.odds[0]).toBeLessThan(0.9);
	expect(advice.odds.filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
	expect(sumOf(advice.odds)).toBeCloseTo(96, 8);
	expect(hintOf(rules, advice)).not.toMatch(/must|100%/);
});

test.each([
	['twins and scans', { ...classic, size: 4, ships: [3, 3, 2, 2, 1], scans: 1 }],
	['no touching', { ...classic, size: 5, ships: [3, 2, 2, 1, 1], noTouch: true }],
	['named hits', { ...classic, size: 4, ships: [3, 3, 2, 2], nameHits: true }],
	['any hit', { ...quick, size: 4, ships: [3, 3, 2, 2, 2] }],
])('counting by profiles agrees with counting ship by ship: %s', (_, rules) => {
	for (const evidence of sized([1], [1, 2, 3]).flatMap((seed) => positions(rules, seed))) {
		const found = chancesOf(evidence, { ...efforts.thorough, counting: 0 });
		const truth = chancesOf(evidence, { ...efforts.thorough, profiles: 0 });
		expect([found.solution.method, truth.solution.method]).toEqual(['exact', 'exact']);
		expect(found.solution.layouts).toBe(truth.solution.layouts);
		expect(widestGap(found.odds, truth.odds)).toBeLessThan(1e-12);
	}
});

test.each([
	['ten ships of 3 on 6×6', fleet(6, 10, 3)],
	['no touching', { ...fleet(8, 8, 3), noTouch: true }],
	['any hit', { ...fleet(6, 9, 3), sinking: 'any-hit' }],
	['a sparse fleet', { ...classic, size: 6, ships: [4, 3, 2, 2], scans: 1 }],
])('without a count the odds are close, add up, and are 0 or 1 only where that is true: %s', (_, rules) => {
	for (const evidence of positions(rules, 1)) {
		const [{ solution, odds }, truth] = [chancesOf(evidence, uncounted), chancesOf(evidence, efforts.interactive)];
		expect([solution.method === 'exact', truth.solution.method]).toEqual([false, 'exact']);
		expect([...odds].filter((chance, cell) => !(chance > 0 && chance < 1) && chance !== truth.odds[cell])).toEqual([]);
		expect(sumOf(odds)).toBeCloseTo(sumOf(truth.odds), 8);
		expect(widestGap(odds, truth.odds)).toBeLessThan(0.15);
	}
});

test('an estimate still proves that a ship goes on from a corner, and that none fits a hole', () => {
	const game = fire(classicGame(), 'A1', 'J1', 'J9', 'J2', 'I10', 'J3', 'A3', 'J4', 'F1', 'J5');
	const cornered = assumeShot(evidenceIn(game), 10, 0);
	const { solution, odds } = chancesOf(cornered, uncounted);
	expect([solution.method, odds[1], odds[99]]).toEqual(['estimated', 1, 0]);
});

test('the largest fleet, with hits scattered over it, has no chance of 0 or 1 that the fleet belies', () => {
	const game = playOut(randomGame(fleet(26, 26, 6), 1), ['random'], 1, 400).at(-1);
	const { odds } = chancesOf(evidenceIn(game), efforts.fast);
	const { struck } = evidenceIn(game);
	const afloat = game.seats[1].fleet
		.flatMap(cellsOf)
		.map((cell) => indexOf(26, cell))
		.filter((cell) => !struck[cell]);
	expect([...odds.keys()].filter((cell) => odds[cell] === (afloat.includes(cell) ? 0 : 1))).toEqual([]);
	expect(sumOf(odds)).toBeCloseTo(afloat.length, 8);
});
