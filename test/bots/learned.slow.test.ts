import { describe, expect, test } from 'vitest';
import { fitsRules, learn } from '../../source/bots/admiral/habits.js';
import { shipsOf } from '../../source/bots/admiral/located.js';
import { learnedFrom } from '../../source/bots/admiral/patterns/learned.js';
import { binomialTail, tailChance } from '../../source/bots/admiral/patterns/tail-chance.js';
import { startGame, viewOf } from '../../source/engine/game.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { unwrap } from '../../source/engine/result.js';
import { resized, ruleSets } from '../../source/engine/rules.js';
import { overlaps } from '../../source/engine/ship.js';
import { placementIndex } from '../../source/solver/placements.js';
import { learnedLine, learnedSentence } from '../../source/text/learned.js';
import { classicGame, fire, fleetOf, labGame, stackedCells, stackedFleet } from '../support/games.js';

const { classic, quick, russian } = ruleSets;

/** Seat 0's view after these shots, which nobody answers. */
function viewAfter(game, shots) {
	const shoot = (state, cell) => fire({ ...state, progress: { ...state.progress, turn: 0 } }, cell);
	return viewOf(shots.reduce(shoot, game), 0);
}

describe('the ships that admiral locates', () => {
	const locatedIn = (view) => shipsOf(view.rules, learn(view).located[0]);

	test('are all of a fleet that it sank, even where they touch', () => {
		expect(locatedIn(viewAfter(classicGame(), stackedCells))).toEqual(stackedFleet);
	});

	test('leave out those afloat, although the end of the game shows them', () => {
		const view = { ...viewAfter(classicGame(), ['E1', 'E2', 'A3']), revealed: [stackedFleet, stackedFleet] };
		expect(locatedIn(view)).toEqual([null, null, null, null, stackedFleet[4]]);
	});

	test('leave out a sunk ship that could lie either way, until another sinking settles it', () => {
		const fleet = fleetOf('..... .BB.. .A... .A... .A...');
		const game = unwrap(startGame({ ...classic, ships: [3, 2] }, [fleet, fleet]));
		expect(locatedIn(viewAfter(game, ['C2', 'B3', 'B2']))).toEqual([null, null]);
		expect(locatedIn(viewAfter(game, ['C2', 'B3', 'B2', 'D2', 'E2']))).toEqual(fleet);
	});

	test('are kept for 20 games, and not where fleets are dealt', () => {
		const view = viewAfter(classicGame(), ['E1', 'E2']);
		const { located } = learn(view, { ...learn(view), located: new Array(20).fill([0, 9, 18, 26, 50]) });
		expect([located.length, located[19]]).toEqual([20, [null, null, null, null, 36]]);
		expect(learn(viewOf(labGame(), 0)).located).toEqual([]);
	});

	test.each([
		[undefined, true],
		[[[119, null, 0, 0, 179]], true],
		[[[120, null, 0, 0, 179]], false],
		[[[0, 0, 0, 0]], false],
		[[[0, 0, 0, 0, 0, 0]], false],
	])('as %j, fit the classic rules: %s', (located, fits) => {
		expect(fitsRules({ ...learn(viewOf(classicGame(), 0)), located }, classic)).toBe(fits);
	});
});

function learnedOf(rules, fleets, searches = []) {
	const located = fleets.map((fleet) => fleet.map((ship) => ship && placementIndex(rules.size, ship)));
	const games = Math.max(fleets.length, searches.length);
	return learnedFrom({ games, located, searches: searches.map((searching) => ({ searching, following: [] })) }, rules);
}

const sentenceFor = (rules, ...seen) => learnedSentence(rules, learnedOf(rules, ...seen));

/** Random fleets, of those that pass a test. */
function fleetsWhere(isWanted, count, rules = classic) {
	const random = createRandom('fleets');
	const fleets = [];
	while (fleets.length < count) {
		const fleet = randomFleet(rules, random);
		if (isWanted(fleet, fleets.length)) fleets.push(fleet);
	}
	return fleets;
}

const lastOf = ({ row, column, direction, length }) =>
	direction === 'horizontal' ? [row, column + length - 1] : [row + length - 1, column];
const isBorder = (line) => line === 0 || line === 9;
const isAlongEdge = (ship) => isBorder(ship.direction === 'horizontal' ? ship.row : ship.column);
const isOffEdge = (ship) => ![ship.row, ship.column, ...lastOf(ship)].some(isBorder);
const isInCorner = (ship) => [[ship.row, ship.column], lastOf(ship)].some((end) => end.every(isBorder));
const touches = (ship, _, fleet) => fleet.some((other) => other !== ship && overlaps(ship, other, 1));
const lies = (direction) => (ship) => ship.direction === direction;
const isAtD3 = ({ row, column, direction }) => row === 3 && column === 2 && direction === 'vertical';
const without = (fleet, ...missed) => fleet.map((ship, index) => (missed.includes(index) ? null : ship));

describe('what admiral says of hiding', () => {
	test.each([
		[
			'Of the last 15 ships I located, you put 12 along the edge.',
			3,
			(fleet) => fleet.filter(isAlongEdge).length === 4,
		],
		['Of the last 15 ships I located, you kept all 15 off the edge.', 3, (fleet) => fleet.every(isOffEdge)],
		['Of the last 15 ships I located, you laid all 15 horizontally.', 3, (fleet) => fleet.every(lies('horizontal'))],
		['Of the last 15 ships I located, you laid all 15 vertically.', 3, (fleet) => fleet.every(lies('vertical'))],
		['Of the last 15 ships I located, all 15 touched another.', 3, (fleet) => fleet.every(touches)],
		['You left gaps between all the ships I located in 4 of 4 games.', 4, (fleet) => !fleet.some(touches)],
		[
			'You laid all the ships I located the same way in 4 of 4 games.',
			4,
			(fleet, game) => fleet.every(lies(game % 2 ? 'vertical' : 'horizontal')),
		],
		['You put a ship in a corner in 9 of 10 games.', 10, (fleet, game) => fleet.some(isInCorner) === game > 0],
		['You put a ship on D3 to H3 in 3 of 3 games.', 3, (fleet) => isAtD3(fleet[0])],
		['You put a ship on D3 to F3 in 4 of 4 games.', 4, (fleet, game) => isAtD3(fleet[2 + (game % 2)])],
	])('%s', (sentence, games, isWanted) => {
		expect(sentenceFor(classic, fleetsWhere(isWanted, games))).toBe(sentence);
	});

	test('names one ship along the edge only where that is rare', () => {
		const hasOne = (fleet, game) => fleet.filter(isAlongEdge).length === Math.min(game, 1);
		expect(sentenceFor(classic, fleetsWhere(hasOne, 10))).toBe('I have seen no pattern yet in 10 games.');
		const two = { ...classic, ships: [3, 2] };
		expect(sentenceFor(two, fleetsWhere(hasOne, 10, two))).toBe('You put a ship along the edge in 9 of 10 games.');
	});

	test('counts only what it located, and says when there could be more', () => {
		const fleets = fleetsWhere((fleet) => isAtD3(fleet[0]), 5);
		expect(sentenceFor(classic, fleets.with(0, without(fleets[0], 0)))).toBe(
			'You put a ship on D3 to H3 in at least 4 of 5 games.',
		);
		const vertical = fleetsWhere((fleet) => fleet.every(lies('vertical')), 4).map((fleet) => without(fleet, 4));
		expect(sentenceFor(classic, vertical)).toBe('Of the last 16 ships I located, you laid all 16 vertically.');
	});

	test('draws nothing from games that ended after its first finds', () => {
		const fleets = fleetsWhere((fleet) => isOffEdge(fleet[0]) && isOffEdge(fleet[1]), 10);
		const firstFinds = fleets.map((fleet) => without(fleet, 2, 3, 4));
		expect(sentenceFor(classic, firstFinds)).toBe('I have seen no pattern yet in 10 games.');
	});

	test('waits for a third game, and looks at the last 20', () => {
		expect(sentenceFor(classic, [stackedFleet])).toBe('I need 2 more games to know your habits.');
		expect(sentenceFor(classic, [stackedFleet, stackedFleet])).toBe('I need 1 more game to know your habits.');
		expect(sentenceFor(classic, [...new Array(10).fill(stackedFleet), ...fleetsWhere(() => true, 20)])).toBe(
			'I have seen no pattern in your last 20 games.',
		);
	});

	test('seldom finds a habit in random fleets', () => {
		const fleets = fleetsWhere(() => true, 600);
		const people = Array.from({ length: 60 }, (_, person) => fleets.slice(person * 10, person * 10 + 10));
		expect(people.filter((own) => learnedOf(classic, own).pattern).length).toBeLessThanOrEqual(3);
	});

	test.each([
		['ships may not touch', russian],
		['ships must touch', resized(classic, 5)],
		['ships must lie one way', { ...resized(classic, 4), ships: [4, 4, 4] }],
		['ships must lie along the edge', { ...resized(classic, 2), ships: [2] }],
		['ships fill the board', { ...resized(classic, 2), ships: [1, 1, 1, 1] }],
		['there is one cell', { ...resized(classic, 1), ships: [1] }],
	])('names nothing that is forced where %s', (_, rules) => {
		const fleets = fleetsWhere(() => true, 12, rules);
		expect(sentenceFor(rules, fleets)).toBe('I have seen no pattern yet in 12 games.');
	});

	test('is nothing where fleets are dealt', () => {
		const [fleet] = fleetsWhere(() => true, 1, quick);
		const [fleets, searches] = [fleet, []].map((it) => new Array(5).fill(it));
		expect(sentenceFor(quick, fleets, searches)).toBe('I have seen no pattern yet in 5 games.');
	});
});

describe('what admiral says of searching', () => {
	const inner = (first) => Array.from({ length: 10 }, (_, shot) => first + (shot % 5) + (shot < 5 ? 0 : 10));

	test('names the opening cell as the rules write it', () => {
		expect(sentenceFor(classic, [], [[44, 0], [44, 1], [7], [44, 2]])).toBe(
			'You fired your first shot at E5 in 3 of 4 games.',
		);
		expect(sentenceFor(quick, [], [[8], [8], [8]])).toBe('You fired your first shot at (1,2) in 3 of 3 games.');
		expect(sentenceFor(resized({ ...quick, ships: [1] }, 1), [], [[0], [0], [0]])).toMatch(/no pattern/);
	});

	test('sees that the edge is left until late, in games that lasted long enough', () => {
		expect(sentenceFor(classic, [], [inner(11), inner(33), [...inner(52), 0], [45], inner(61).with(9, 90)])).toBe(
			'Your first 10 searching shots avoided the edge in 3 of 5 games.',
		);
	});

	test('comes after a habit of hiding', () => {
		const fleets = fleetsWhere((fleet) => !fleet.some(touches), 4);
		expect(learnedOf(classic, fleets, new Array(4).fill(inner(11))).pattern.trait).toBe('apart');
	});
});

test.each([
	['ships-along-edge', 100, false],
	['ships-off-edge', 100, false],
	['horizontal', 100, false],
	['touching', 100, true],
	['one-along-edge', 20, true],
	['apart', 20, false],
	['parallel', 20, false],
	['same-place', 20, true],
	['edge-late', 20, false],
])('the longest line about %s fits the bottom edge of a card of 80 columns', (trait, outOf, isLowerBound) => {
	const cells = [0, 4].map((row) => ({ row, column: 9 }));
	const pattern = { trait, count: outOf - Number(isLowerBound), outOf, isLowerBound, cells };
	expect(learnedLine(classic, { games: 20, recent: 20, pattern }).length).toBeLessThanOrEqual(74);
});

test('the chance of a total or more', () => {
	expect(binomialTail(0.5, 4, 3)).toBe(5 / 16);
	const distributions = [
		[0.5, 0.25, 0.25],
		[0.5, 0.5],
	];
	expect([0, 2, 3, 4].map((total) => tailChance(distributions, total))).toEqual([1, 0.375, 0.125, 0]);
});
