import { expect, test } from 'vitest';
import { startGame, viewOf } from '../../source/engine/game.js';
import { placesIn } from '../../source/engine/places.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSets } from '../../source/engine/rules.js';
import { initialKnowledge, makeView, observeAll, ownTurn } from '../../source/engine/view.js';
import { placeText } from '../../source/text/narration.js';
import { act, classicGame, fire, fleetOf } from '../support/games.js';

/** Each seat has one ship, which a shot at 0,0 sinks. */
const gameOf = (seats, humans = []) =>
	unwrap(startGame({ ...ruleSets.melee, ships: [2], seats }, Array(seats).fill(fleetOf('AA')), humans));
const resign = (game, ...seats) => act(game, ...seats.map((seat) => ({ type: 'resign', seat })));
const inWords = (view) => placesIn(view).map((place) => place && placeText(place, view.rules.seats).split(' of')[0]);

function placesOf(game) {
	const [first, ...others] = game.seats.map((_, seat) => inWords(viewOf(game, seat)));
	for (const other of others) expect(other).toEqual(first);
	return first;
}

test('places follow the round in which each fleet sank', () => {
	expect(placesOf(gameOf(3))).toEqual([null, null, null]);
	const game = fire(gameOf(3), '1>0,0', '0>5,5', '0>5,5');
	expect(placesOf(game)).toEqual([null, '3rd', null]);
	expect(placesOf(fire(game, '2>5,5', '0>0,0'))).toEqual(['2nd', '3rd', '1st']);
});

test('fleets that sink in one round share a place, even the first', () => {
	expect(placesOf(fire(gameOf(3), '1>0,0', '2>0,0', '0>5,5'))).toEqual(['1st', 'joint 2nd', 'joint 2nd']);
	expect(placesOf(fire(gameOf(3), '1>0,0', '2>0,0', '0>0,0'))).toEqual(Array(3).fill('joint 1st'));
});

test('a move, a scan or a shot at a wreck changes no place', () => {
	const scan = { type: 'scan', target: 0, corner: { row: 0, column: 0 } };
	const game = act(fire(gameOf(4), '3>0,0'), scan, { type: 'move', ship: 0, step: 1 });
	expect(placesOf(fire(game, '3>0,0', '0>0,0', '2>5,5'))).toEqual(['joint 3rd', null, null, 'joint 3rd']);
});

test('whoever resigns is behind those who sink in that round', () => {
	expect(placesOf(fire(resign(fire(gameOf(3), '1>0,0'), 2), '0>5,5'))).toEqual(['1st', '2nd', '3rd']);
});

test('whoever resigns as a round begins is ahead of those who sank in the last', () => {
	expect(placesOf(resign(fire(gameOf(3), '1>0,0', '0>5,5', '0>5,5'), 0))).toEqual(['2nd', '3rd', '1st']);
});

test('the first to resign comes last, whether or not they had sunk', () => {
	expect(placesOf(resign(gameOf(4), 2, 0, 3))).toEqual(['3rd', '1st', '4th', '2nd']);
	expect(placesOf(resign(fire(gameOf(4), '2>0,0', '3>0,0'), 2, 3))).toEqual([null, null, '4th', '3rd']);
});

test('computers that outlast the last person get no place', () => {
	const game = fire(gameOf(3, [0]), '1>5,5', '0>0,0', '0>5,5');
	expect(game.progress.outcome).toEqual({ winner: null });
	expect(placesOf(game)).toEqual(['3rd', null, null]);
});

test('turn by turn, no place is shared', () => {
	expect(placesOf(resign(classicGame(), 0))).toEqual(['2nd', '1st']);
	// No game can be started by such rules yet, so the view is built by hand.
	const rules = { ...ruleSets.classic, ships: [1], seats: 3 };
	const known = observeAll(initialKnowledge(rules, 2, []), [
		{ type: 'other-shot', by: 0, target: 1, sunk: 0 },
		{ type: 'shot', by: 2, target: 0, cell: { row: 0, column: 0 }, answer: 'sunk', ship: 0 },
	]);
	expect(inWords(makeView(known, { ...ownTurn, outcome: { winner: 2 } }))).toEqual(['2nd', '3rd', '1st']);
});
