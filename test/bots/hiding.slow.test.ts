import { expect, test } from 'vitest';
import { admiral } from '../../source/bots/admiral/admiral.js';
import { leaningFrom } from '../../source/bots/admiral/leaning.js';
import { freshBeliefs } from '../../source/bots/admiral/models.js';
import { indexOf, isCorner, isOnEdge, squareOf } from '../../source/engine/cell.js';
import { createRandom, shuffled } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf, isAlongEdge } from '../../source/engine/ship.js';
import { sized } from '../support/fuzz.js';

const { classic } = ruleSets;
const random = createRandom('hiding');
const fleetsOf = (rules, count, habits) => Array.from({ length: count }, () => admiral.place(rules, random, habits));

/** Makes an opponent's search that keeps to the cells that `isSearched` accepts. */
const searchOf = (isSearched) => ({
	searching: shuffled(random, squareOf(10).filter(isSearched))
		.slice(0, 30)
		.map((cell) => indexOf(10, cell)),
	following: [],
});
const isDark = ({ row, column }) => (row + column) % 2 === 0;
const inland = () => searchOf((cell) => isDark(cell) && !isOnEdge(10, cell));
const onRim = () => searchOf((cell) => isOnEdge(10, cell));
const times = (count, make) => Array.from({ length: count }, make);
const trustAfter = (...searches) => leaningFrom(classic, searches.flat(), random).chance;
const habitsOf = (searches) => ({ ...freshBeliefs(classic), games: searches.length, searches });
const shareAlongEdge = (ships) => ships.filter((ship) => isAlongEdge(10, ship)).length / ships.length;

// In a uniform classic fleet a corner is covered 0.37 times as often as the middle.
test.each([classic, ruleSets.quick, { ...classic, size: 14, ships: [6, 3, 3] }])(
	'a first fleet covers the corners nearly as often as the middle, and no more (%#)',
	(rules) => {
		const cells = fleetsOf(rules, sized(300, 1000)).flat().flatMap(cellsOf);
		const isMiddle = (line) => Math.abs(2 * line + 1 - rules.size) === 1;
		const corners = cells.filter((cell) => isCorner(rules.size, cell));
		const ratio = corners.length / cells.filter(({ row, column }) => isMiddle(row) && isMiddle(column)).length;
		expect(ratio).toBeGreaterThan(0.5);
		expect(ratio).toBeLessThan(1.1);
	},
);

test('trust is earned game by game', () => {
	const [none, one, several] = [0, 1, 4].map((games) => trustAfter(times(games, inland)));
	expect([none, several]).toEqual([0, 1]);
	expect(one).toBeGreaterThan(0);
	expect(one).toBeLessThan(0.7);
});

test('one game in which it is found out ends its trust, and one more of bait restores less than half', () => {
	expect(trustAfter(times(20, inland), onRim())).toBe(0);
	expect(trustAfter(times(20, inland), onRim(), inland())).toBeLessThan(0.5);
});

test('an opponent that alternates is never trusted for long', () => {
	expect(trustAfter(times(5, () => [inland(), onRim()]).flat(), inland())).toBe(0);
});

test('its fleets leave the searched water by degrees, the shortest ship first', () => {
	const [fresh, early, late] = [0, 1, 10].map((games) =>
		fleetsOf(classic, sized(30, 100), habitsOf(times(games, inland))),
	);
	const [none, some, most] = [fresh, early, late].map((fleets) => shareAlongEdge(fleets.flat()));
	expect(none).toBeLessThan(0.4);
	expect(some).toBeGreaterThan(none);
	expect(some).toBeLessThan(0.6);
	expect(most).toBeGreaterThan(0.9);
	const [longest, shortest] = [0, 4].map((ship) => shareAlongEdge(early.map((fleet) => fleet[ship])));
	expect(shortest).toBeGreaterThan(longest);
});

test('ships of one cell lie both ways, since that decides how they can move', () => {
	const ships = fleetsOf({ ...ruleSets.tactics, ships: [1, 1] }, 20).flat();
	expect(new Set(ships.map(({ direction }) => direction))).toEqual(new Set(['horizontal', 'vertical']));
});
