import { describe, expect, test } from 'vitest';
import { canPlay } from '../../source/agents/spec.js';
import { strategies } from '../../source/bots/strategies.js';
import { cellsAround } from '../../source/engine/cell.js';
import { checkRules } from '../../source/engine/check-rules.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { gridText } from '../../source/engine/grid.js';
import { houseRuleNames } from '../../source/engine/house-rules.js';
import { shotsDue } from '../../source/engine/legality.js';
import { parseCell } from '../../source/engine/notation.js';
import { createRandom } from '../../source/engine/random.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf } from '../../source/engine/ship.js';
import { applyAction } from '../../source/engine/turns.js';
import { shotsFired } from '../../source/engine/view.js';
import { act, classicGame, fire, fleetOf, playOut, randomGame, stackedCells, stackedFleet } from '../support/games.js';

const { classic, quick, salvo, russian } = ruleSets;
const volley = (target, cells) => ({
	type: 'salvo',
	target,
	cells: cells.split(' ').map((cell) => unwrap(parseCell(classic, cell))),
});

test.each([
	[{ ...salvo, shootAgain: true }, /Salvo cannot be combined with shoot again/],
	[{ ...quick, salvo: true }, /^Salvo needs/],
	[{ ...quick, noTouch: true }, /^No touching needs/],
	[{ ...quick, shootAgain: true }, /^Shoot again needs/],
	[{ ...russian, size: 6 }, /without touching/],
])('a senseless combination is refused with the reason (%#)', (rules, reason) => {
	expect(checkRules(rules).message).toMatch(reason);
});

test('no house rule is classic, so no Player is seated at one', () => {
	expect(canPlay('alpha', classic)).toBe(true);
	expect(houseRuleNames.filter((rule) => canPlay('alpha', { ...classic, [rule]: true }))).toEqual([]);
});

describe('salvo', () => {
	test('each shot gets its own answer, and a sinking costs its owner a shot', () => {
		const game = act(classicGame(salvo), volley(1, 'E1 J1 E2 A1 J2'));
		expect(shotsFired(viewOf(game, 0)).map(({ answer }) => answer)).toEqual(['hit', 'miss', 'sunk', 'hit', 'miss']);
		expect([game.progress.turn, shotsDue(viewOf(game, 1), 0)]).toEqual([1, 4]);
	});

	test.each([
		['A1 A2', /takes 5 shots, not 2/],
		['A1 A2 A3 A4 A5 A6', /takes 5 shots, not 6/],
		['A1 A2 A3 A4 A1', /A1 is in this salvo already/],
	])('%s is refused whole', (cells, reason) => {
		expect(applyAction(classicGame(salvo), volley(1, cells)).message).toMatch(reason);
	});

	test('shrinks to the cells that are left', () => {
		const fleet = fleetOf('AB .C');
		const start = unwrap(startGame({ ...salvo, size: 2, ships: [1, 1, 1] }, [fleet, fleet]));
		const game = act(start, volley(1, 'A1 A2 B1'), volley(0, 'B1'));
		expect(shotsDue(viewOf(game, 0), 1)).toBe(1);
		expect(fire(game, 'B2').progress.outcome).toEqual({ winner: 0 });
	});
});

test('a hit keeps the turn, a miss passes it, and the last sinking wins', () => {
	const start = classicGame({ ...classic, shootAgain: true });
	expect([['A1'], ['E1', 'E2'], ['A1', 'J1']].map((shots) => fire(start, ...shots).progress.turn)).toEqual([0, 0, 1]);
	expect(fire(start, ...stackedCells).progress).toMatchObject({ round: 1, outcome: { winner: 0 } });
});

describe('named hits', () => {
	const rules = { ...classic, nameHits: true, scans: 1 };

	test('a hit says which ship it struck, and a sinking shows that ship alone', () => {
		const game = fire(classicGame(rules), 'D1', 'J1', 'E1', 'J2', 'E2');
		expect(shotsFired(viewOf(game, 0)).map(({ answer, ship }) => `${answer} ${ship}`)).toEqual([
			'hit 3',
			'hit 4',
			'sunk 4',
		]);
		expect(gridText(viewOf(game, 0), 1).slice(3, 5)).toEqual(['X?????????', '##????????']);
	});

	test('a scan names ships too', () => {
		const game = act(classicGame(rules), { type: 'scan', target: 1, corner: { row: 3, column: 1 } });
		expect(viewOf(game, 0).sides[1].marks[3][1]).toMatchObject({ sight: 'ship', ship: 3 });
	});

	test.each(['hunter', 'density', 'admiral'])('%s does not take hits on two ships for a line', (name) => {
		// The carrier and the battleship can only lie across, since the wreck below leaves no room.
		const view = viewOf(fire(classicGame(rules), 'A1', 'J1', 'B1', 'J2', 'E1', 'J3', 'E2', 'J4'), 0);
		for (let seed = 0; seed < 8; seed++) {
			const { cell } = strategies[name].act({ ...view, rules: { ...rules, scans: 0 } }, createRandom(seed));
			expect(cell).not.toEqual({ row: 2, column: 0 });
		}
	});
});

describe('no touching', () => {
	const rules = { ...classic, size: 4, ships: [2, 1], noTouch: true };

	test('holds at sides and corners', () => {
		expect(checkFleet({ ...classic, noTouch: true }, stackedFleet).message).toMatch(/would touch/);
		expect(checkFleet(rules, fleetOf('AA.. ..B.')).message).toMatch(/would touch/);
		expect(checkFleet(rules, fleetOf('AA.B'))).toBeNull();
	});

	test('the water round a sunk ship is marked, and costs no turn', () => {
		const fleet = fleetOf('.... AA.. .... ...B');
		const game = fire(unwrap(startGame(rules, [fleet, fleet])), 'B1', 'A4', 'B2', 'B4');
		expect(gridText(viewOf(game, 0), 1)).toEqual(['...?', '##.?', '...?', '????']);
		expect(() => fire(game, 'C3')).toThrow('C3 touches a sunk ship');
	});

	test.each(Object.keys(strategies))('%s places a legal fleet, and never fires next to a wreck', (name) => {
		expect(checkFleet(russian, strategies[name].place(russian, createRandom(1)))).toBeNull();
		const game = playOut(randomGame(russian, 1), [name], 1).at(-1);
		const barred = [];
		for (const { cell, answer, ship } of shotsFired(viewOf(game, 0))) {
			expect(barred).not.toContainEqual(cell);
			if (answer === 'sunk')
				barred.push(...cellsOf(game.opening.fleets[1][ship]).flatMap((part) => cellsAround(10, part)));
		}
	});
});
