import { describe, expect, test } from 'vitest';
import { startGame, viewOf } from '../../source/engine/game.js';
import { gridText } from '../../source/engine/grid.js';
import { entriesOf } from '../../source/engine/log.js';
import { recordOf, replay } from '../../source/engine/record.js';
import { ruleSets } from '../../source/engine/rules.js';
import { applyAction } from '../../source/engine/turns.js';
import { isStale, markAt } from '../../source/engine/view.js';
import { act, classicGame, fire, fleetOf, labGame, stackedCells, stackedFleet } from '../support/games.js';

const lastSeen = (game, seat) => entriesOf(viewOf(game, seat).log).at(-1);
const shot = (target, row, column) => ({ type: 'shoot', target, cell: { row, column } });

describe('classic', () => {
	test('a hit names the ship to its owner alone, and a sinking shows one cell', () => {
		const hit = fire(classicGame(), 'E1');
		expect(lastSeen(hit, 0)).toMatchObject({ answer: 'hit', ship: null });
		expect(lastSeen(hit, 1)).toMatchObject({ answer: 'hit', ship: 4 });
		const sunk = fire(hit, 'J10', 'E2');
		expect(lastSeen(sunk, 0)).toMatchObject({ answer: 'sunk', ship: 4 });
		expect(gridText(viewOf(sunk, 0), 1)[4]).toBe('X#????????');
	});

	test('the last sinking wins at once and shows both fleets', () => {
		const game = fire(classicGame(), ...stackedCells.flatMap((cell) => [cell, cell]).slice(0, -1));
		expect(game.progress.outcome).toEqual({ winner: 0 });
		expect(viewOf(game, 1).revealed).toEqual([stackedFleet, stackedFleet]);
		expect(applyAction(game, shot(0, 9, 9))).toMatchObject({ code: 'game-over' });
	});

	test.each([
		[shot(1, 0, 0), 'already-shot'],
		[shot(1, 10, 0), 'off-board'],
		[shot(1, 0.5, 0), 'off-board'],
		[shot(0, 5, 5), 'bad-target'],
		[shot(2, 5, 5), 'bad-target'],
		[{ type: 'move', ship: 0, step: 1 }, 'none-left'],
		[{ type: 'scan', target: 1, corner: { row: 0, column: 0 } }, 'none-left'],
		[{ type: 'resign', seat: 5 }, 'bad-target'],
	])('refuses %j', (action, code) => {
		expect(applyAction(fire(classicGame(), 'A1', 'A1'), action)).toMatchObject({ ok: false, code });
	});

	test('a scan names no ship', () => {
		const game = act(classicGame({ ...ruleSets.classic, scans: 1 }), {
			type: 'scan',
			target: 1,
			corner: { row: 4, column: 1 },
		});
		expect(markAt(viewOf(game, 0), 1, { row: 4, column: 1 })).toMatchObject({ sight: 'ship', ship: null });
	});

	test('an overlapping fleet cannot start', () => {
		const result = startGame(ruleSets.classic, [stackedFleet, stackedFleet.with(4, { ...stackedFleet[4], row: 0 })]);
		expect(result.message).toBe('There is no room for the patrolship: it would overlap the carrier.');
	});
});

describe('any hit', () => {
	test('the opponent answers the last shot, and both can lose', () => {
		const game = fire(labGame(), '0,0', '0,0', '1,2', '1,0', '2,5', '2,2', '4,2');
		expect(game.progress).toMatchObject({ outcome: null, turn: 1 });
		expect(fire(game, '4,4').progress.outcome).toEqual({ winner: null });
		expect(fire(game, '5,5').progress.outcome).toEqual({ winner: 0 });
	});

	test('a wreck shows its letter and sinks nothing', () => {
		const game = fire(labGame(), '0,0', '5,5', '1,0');
		expect(lastSeen(game, 0)).toMatchObject({ answer: 'wreck', ship: 1 });
		expect(gridText(viewOf(game, 0), 1).slice(0, 3)).toEqual(['b?????', 'b?????', '??????']);
	});

	test('a ship sails onto a shot cell unharmed, and a second shot there sinks it', () => {
		const moved = act(fire(labGame(ruleSets.tactics), '3,0'), { type: 'move', ship: 1, step: 1 });
		const view = viewOf(moved, 0);
		expect(lastSeen(moved, 0)).toEqual({ type: 'other-move', by: 1 });
		expect(gridText(view, 1)[3]).toBe('.?????');
		expect(isStale(view.sides[1], markAt(view, 1, { row: 3, column: 0 }))).toBe(true);
		expect(gridText(viewOf(moved, 1), 1)[3]).toBe('B....C');
		expect(lastSeen(fire(moved, '5,5', '3,0'), 0)).toMatchObject({ answer: 'sunk', ship: 1 });
	});

	test('a ship cannot move onto a wreck', () => {
		const fleet = fleetOf('AAAA.. BBBCC. DD....');
		const game = fire(startGame(ruleSets.tactics, [fleet, fleet]).value, '1,3');
		expect(applyAction(game, { type: 'move', ship: 1, step: 1 })).toMatchObject({ code: 'blocked' });
	});
});

describe('several opponents', () => {
	const sinkSeat2 = ['2>0,0', '2>1,2', '1>5,5', '2>2,5', '2>4,2'];

	test('bystanders learn who shot at whom and what sank, but not where', () => {
		const game = fire(labGame(ruleSets.melee), '2>0,0');
		expect(lastSeen(game, 1)).toEqual({ type: 'other-shot', by: 0, target: 2, sunk: 1 });
		expect(gridText(viewOf(game, 1), 2).join('')).toBe('?'.repeat(36));
	});

	test('a fleet that sinks fires once more, and is then skipped and safe', () => {
		const sunk = fire(labGame(ruleSets.melee), ...sinkSeat2);
		expect(sunk.progress.turn).toBe(2);
		const later = fire(sunk, '0>5,5', '1>5,5', '0>5,5');
		expect(later.progress).toMatchObject({ turn: 0, contenders: [0, 1], outcome: null });
		expect(applyAction(later, shot(2, 0, 0))).toMatchObject({ code: 'bad-target' });
	});

	test('the game ends with the last person, and goes on between computers', () => {
		const shots = ['5,5', '0>0,0', '0>1,0', '5,5', '0>2,2', '0>4,4'];
		expect(fire(labGame(ruleSets.melee), ...shots).progress.outcome).toEqual({ winner: null });
		expect(fire(labGame(ruleSets.melee, []), ...shots).progress).toMatchObject({ outcome: null, turn: 1 });
	});

	test('a seat that resigns is passed over', () => {
		const game = act(fire(labGame(ruleSets.melee), '5,5'), { type: 'resign', seat: 1 });
		expect(game.progress).toMatchObject({ turn: 2, contenders: [0, 2], outcome: null });
	});
});

test('a record with an illegal action says which', () => {
	const record = recordOf(fire(classicGame(), 'A1', 'A1'));
	const result = replay({ ...record, actions: [...record.actions, record.actions[0]] });
	expect(result.message).toBe('Action 3 is illegal. A1 has already been shot.');
});
