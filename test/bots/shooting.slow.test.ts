import { expect, test } from 'vitest';
import { admiral } from '../../source/bots/admiral/admiral.js';
import { lateSearchCells } from '../../source/bots/admiral/late-search.js';
import { squareOf } from '../../source/engine/cell.js';
import { createRandom, shuffled } from '../../source/engine/random.js';
import { mirrored } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { cellsOf, shipAt } from '../../source/engine/ship.js';
import { analysisUnder } from '../support/fitted.js';
import { fleetStyles } from '../support/fleet-styles.js';
import { isLong, sized } from '../support/fuzz.js';
import { fleetOf } from '../support/games.js';
import { sink } from '../support/solo.js';

const { classic } = ruleSets;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Plays first games, each against the fleet that `hide` gives. */
function gamesAgainst(hide, count, watch = () => {}) {
	const random = createRandom('shooting');
	function act(view) {
		watch(view);
		return admiral.act(view, random);
	}
	return Array.from({ length: count }, () => sink(classic, hide(classic, random), act).shots);
}

/** The order of the ships is A to E, with the shortest in a corner. */
const awkward = fleetOf(`
	DDD......C .........C .........C .......... ..........
	.A........ .A........ .A........ EA........ EA....BBBB`);

const styles = [
	['rim, not touching', 38],
	['never touching', 43],
	['all touching', 43],
];

// Only the first style saves enough shots to show in a few games.
test.each(sized(styles.slice(0, 1), styles))('admiral reads the style "%s" within a first game', (style, most) => {
	expect(mean(gamesAgainst(fleetStyles[style], sized(12, 100)).map(({ length }) => length))).toBeLessThan(most);
});

test('a short ship in a corner is not left until last, and hardly two searches are the same', () => {
	const games = gamesAgainst(() => awkward, sized(12, 60));
	expect(mean(games.map(({ length }) => length))).toBeLessThan(55);
	expect(new Set(games.map((shots) => shots.map(({ cell }) => cell).join())).size).toBeGreaterThan(sized(11, 55));
});

test('a fleet that comes again turned or mirrored is soon known', () => {
	const random = createRandom('mirrored');
	const memory = {};
	const shots = Array.from({ length: 8 }, () => {
		const game = sink(classic, mirrored(10, awkward, random), (view) => admiral.act(view, random, memory.habits));
		memory.habits = admiral.learn(game.knowledge, memory.habits);
		return game.shots.length;
	});
	expect(mean(shots.slice(2))).toBeLessThan(30);
});

test.runIf(isLong)('a style that one game cannot give away is learned over several', () => {
	const random = createRandom('style');
	const memory = {};
	const shots = Array.from({ length: 60 }, () => {
		const fleet = fleetStyles['shortest ship on the rim'](classic, random);
		const game = sink(classic, fleet, (view) => admiral.act(view, random, memory.habits));
		memory.habits = admiral.learn(game.knowledge, memory.habits);
		return game.shots.length;
	});
	// A first game against this style takes 45 shots.
	expect(mean(shots.slice(10))).toBeLessThan(42);
});

/** Few real games last until the late search. This one does, because it begins with 55 misses. */
function unluckySearch(watch) {
	const water = squareOf(10).filter((cell) => shipAt(awkward, cell) < 0);
	const cells = [...shuffled(createRandom('unlucky'), water).slice(0, 55), ...awkward.flatMap(cellsOf)];
	sink(classic, awkward, (view) => {
		watch(view);
		return { type: 'shoot', target: 1, cell: cells.shift() };
	});
}

test('the late search has a cell for every likely placement, and none to spare', () => {
	const checks = [];
	function check(view) {
		const analysis = analysisUnder(null, view, 1);
		const late = lateSearchCells(analysis, view, 1);
		const hulls = analysis.unfoundShips.flatMap(({ table: { cells, length }, placements }) => {
			const likely = [...placements.keys()].filter((it) => placements[it] >= 0.03 * Math.max(...placements));
			return likely.map((it) => [...cells.subarray(it * length, (it + 1) * length)]);
		});
		const meetsAll = (cells) => hulls.every((hull) => hull.some((cell) => cells.includes(cell)));
		if (late.length > 0) checks.push(meetsAll(late) && late.every((_, spare) => !meetsAll(late.toSpliced(spare, 1))));
	}
	if (isLong) gamesAgainst(fleetStyles.uniform, 40, check);
	else unluckySearch(check);
	expect(checks.length).toBeGreaterThan(10);
	expect(checks).not.toContain(false);
});
