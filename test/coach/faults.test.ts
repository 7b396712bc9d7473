import { expect, test } from 'vitest';
import { judge } from '../../source/coach/judge.js';
import { viewOf } from '../../source/engine/game.js';
import { parseCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { faultText } from '../../source/text/faults.js';
import { act, classicGame, fire, labGame } from '../support/games.js';

/** The position after seat 0's shots, each of which is answered by a miss. */
const after = (...cells) => fire(classicGame(), ...cells.flatMap((cell, turn) => [cell, `J${turn + 1}`]));
const scanned = (row, column) => act(labGame(ruleSets.tactics), { type: 'scan', target: 1, corner: { row, column } });

function reasonFor(game, text, withholdsAdvice = false) {
	const { rules } = game.opening;
	const action = { type: 'shoot', target: 1, cell: parseCell(rules, text).value };
	const [{ fault }] = judge({ knowledge: viewOf(game, 0), action, withholdsAdvice }).shots;
	return fault && faultText(rules, fault);
}

test.each([
	// Each of five ships lies across a corner in two ways.
	['A ship could lie in that corner in 10 ways, against 30 elsewhere.', after(), 'A1'],
	['It did not follow up the open hit at C2.', after('C2'), 'H8'],
	['It left the line of hits from A2 to A4.', after('A3', 'A2', 'A4'), 'B3'],
	['No ship still afloat could be there.', after('I10', 'J9'), 'J10'],
	['No ship longer than 2 cells could be there, and one of 5 was afloat.', after('I10', 'J8'), 'J10'],
	['That cell had been shot before.', fire(labGame(), '0,5', '5,5'), '0,5'],
	['A scan had shown water there.', scanned(2, 2), '2,2'],
	['It passed over a ship that a scan had found.', scanned(0, 0), '5,5'],
])('%s', (reason, game, cell) => expect(reasonFor(game, cell)).toBe(reason));

test('a poor search shot is faulted for its search, and not for the hit that can wait', () => {
	expect(reasonFor(after('C2'), 'J10')).toMatch(/^It left an open hit, and there were also better places/);
});

test('the hits of a sunk ship are not open', () => {
	expect(reasonFor(after('E1', 'E2'), 'J10')).toMatch(/^A ship could lie in that corner in 8 ways/);
});

test('where advice is withheld, a reason says nothing of the better cell', () => {
	expect(reasonFor(after(), 'A1', true)).toBe('A ship could lie in that corner in 10 ways, fewer than elsewhere.');
	// The ship at A5 must go on to A4.
	const cornered = after('A5', 'A6', 'B5', 'E2');
	expect(reasonFor(cornered, 'F2')).toBe('It passed over a cell where a ship had to be.');
	expect(reasonFor(cornered, 'F2', true)).not.toMatch(/had to be|against/);
});

test('a shot beside a hit that may be a wreck’s still follows up a hit', () => {
	// The patrolship sank at E2, with E1 or with D2.
	const game = after('D2', 'E1', 'C2', 'E2');
	for (const cell of ['D1', 'F1', 'D3']) expect(reasonFor(game, cell) ?? '').not.toContain('did not follow up');
});
