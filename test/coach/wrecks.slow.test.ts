import { expect, test } from 'vitest';
import { wrecksOf } from '../../source/coach/wrecks.js';
import { sameCell, squareOf } from '../../source/engine/cell.js';
import { startGame } from '../../source/engine/game.js';
import { lastOf } from '../../source/engine/log.js';
import { makeCell, makePlacement, parseCell } from '../../source/engine/notation.js';
import { answer } from '../../source/engine/resolve.js';
import { unwrap } from '../../source/engine/result.js';
import { ruleSetNames, ruleSets } from '../../source/engine/rules.js';
import { cellsOf, shipAt } from '../../source/engine/ship.js';
import { initialKnowledge, isStale, markAt, observe } from '../../source/engine/view.js';
import { allFleets, bruteForce } from '../support/brute-force.js';
import { sized } from '../support/fuzz.js';
import { fire, fleetOf, labGame, playOut, randomGame } from '../support/games.js';

const { classic, quick } = ruleSets;
const shareOf = (games) => sized(Math.ceil(games / 4), games);
const blind = (knowledge) => ({ ...knowledge, fleet: [] });

const keyOf = ({ row, column }) => `${row},${column}`;

function isKnownWater(known, target, cell) {
	const mark = markAt(known, target, cell);
	return mark?.sight === 'water' && !isStale(known.sides[target], mark);
}

/** The ships of this fleet that the seat has seen as wrecks. */
function sunkInSight(fleet, known, target) {
	const marks = squareOf(known.rules.size).map((cell) => markAt(known, target, cell));
	return fleet.filter((_, ship) => marks.some((mark) => mark?.sight === 'sunk' && mark.ship === ship));
}

/** Says in words what these shots at a pictured fleet prove. */
function wrecksAfter(picture, shots) {
	const fleet = fleetOf(picture);
	const rules = { ...classic, ships: fleet.map(({ length }) => length) };
	let [known, owner] = [initialKnowledge(rules, 0, []), unwrap(startGame(rules, [fleet, fleet])).seats[1]];
	for (const text of shots.split(' ')) {
		const [seen] = answer(owner, 0, { type: 'shoot', target: 1, cell: unwrap(parseCell(rules, text)) });
		[known, owner] = [observe(known, seen), observe(owner, seen)];
	}
	const { ships, cells } = wrecksOf(known, 1);
	return [ships.map((ship) => ship && makePlacement(rules, ship)), cells.map((it) => makeCell(rules, it)).join(' ')];
}

test('a ship that sinks between two hits is drawn only once the other hit is explained', () => {
	const picture = '..... AABBB';
	expect(wrecksAfter(picture, 'B1 B3')).toEqual([[null, null], '']);
	expect(wrecksAfter(picture, 'B1 B3 B2')).toEqual([[null, null], 'B2']);
	// Nothing else has room to explain B1.
	expect(wrecksAfter(picture, 'B1 B3 B2 C1')).toEqual([['B1 horizontal', null], 'B1 B2']);
	// A patrol ship on B2 and B3 would have sunk a shot earlier.
	expect(wrecksAfter(picture, 'B2 B3 B1')).toEqual([['B1 horizontal', null], 'B1 B2']);
});

test('the rest of a wreck may lie in line with the hit, short of the edge and of a miss', () => {
	const doubtfulAfter = (...shots) =>
		wrecksOf(fire(labGame(), ...shots.flatMap((shot) => [shot, '5,5'])).seats[0], 1)
			.doubtful.map(keyOf)
			.sort();
	expect(doubtfulAfter('5,5')).toEqual([]);
	// The ship of length 3 lies down from the corner, and one of length 2 lies across from (1,2).
	expect(doubtfulAfter('0,0')).toEqual(['0,1', '0,2', '1,0', '2,0']);
	expect(doubtfulAfter('0,0', '0,2')).toEqual([]);
	expect(doubtfulAfter('1,2', '0,2')).toEqual(['1,1', '1,3', '2,2']);
});

/** A replay would use where the other seats fired, which seat 0 never learns. Any hit sinks, so the order says nothing. */
function fitsSightings(fleet, known) {
	return squareOf(known.rules.size).every((cell) => {
		const mark = markAt(known, 1, cell);
		return !mark || (mark.ship ?? -1) === shipAt(fleet, cell);
	});
}

/** Gives the wrecks that all the fleets agree on. */
function agreedBy(fleets, { rules, sides }) {
	const { sunk } = sides[1];
	const lie = (ship) => JSON.stringify(cellsOf(ship));
	return {
		ships: fleets[0].map((ship, at) => (sunk[at] && fleets.every((it) => lie(it[at]) === lie(ship)) ? ship : null)),
		cells: squareOf(rules.size).filter((cell) => fleets.every((fleet) => sunk[shipAt(fleet, cell)])),
	};
}

test.each([
	['all cells', { ...classic, size: 3, ships: [3, 2, 2] }, 40],
	['a crowded board', { ...classic, size: 3, ships: [2, 2, 2, 2] }, 12],
	['ships of one cell', { ...classic, size: 3, ships: [2, 2, 1] }, 6],
	['salvos', { ...classic, size: 3, ships: [3, 2, 2], salvo: true }, 15],
	['scans', { ...classic, size: 3, ships: [3, 2, 2], scans: 2 }, 10],
	['named hits', { ...classic, size: 3, ships: [3, 2, 2], nameHits: true }, 5],
	['no touching', { ...classic, size: 4, ships: [3, 2], noTouch: true }, 5],
	['any hit', { ...quick, size: 3, ships: [3, 2, 2], scans: 1 }, 25],
	['three seats', { ...quick, size: 3, ships: [3, 2, 2], seats: 3, scans: 1 }, 25],
])('with %s, it finds exactly what brute force does', (_, rules, games) => {
	let found = 0;
	const everyFleet = allFleets(rules);
	for (let seed = 0; seed < shareOf(games); seed++) {
		let fleets = everyFleet;
		for (const game of playOut(randomGame(rules, seed), ['random'], seed)) {
			const [known] = game.seats;
			if (lastOf(known.log)?.target !== 1 || !known.sides[1].sunk.includes(true)) continue;
			fleets = rules.seats > 2 ? fleets.filter((it) => fitsSightings(it, known)) : bruteForce(game, fleets).fleets;
			const { ships, cells, doubtful } = wrecksOf(blind(known), 1);
			const when = `seed ${seed}, event ${known.log.length}`;
			expect({ ships, cells }, when).toEqual(agreedBy(fleets, known));
			const reach = new Set(fleets.flatMap((fleet) => sunkInSight(fleet, known, 1).flatMap(cellsOf)).map(keyOf));
			expect([...cells, ...doubtful].map(keyOf), when).toEqual(expect.arrayContaining([...reach]));
			found += ships.filter(Boolean).length;
		}
	}
	expect(found).toBeGreaterThan(0);
});

test.each([
	...ruleSetNames.map((name) => [name, ruleSets[name], 6]),
	['named hits', { ...classic, nameHits: true }, 2],
	['many moves', { ...ruleSets.melee, seats: 4, moves: 20, scans: 5 }, 6],
	// On this board the search for wrecks runs out of its budget.
	['a crowded board', { ...classic, size: 8, ships: [4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2] }, 2],
	['a crowded melee', { ...ruleSets.melee, ships: [3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2] }, 2],
])('in %s, all that it says is true', (_, rules, games) => {
	const falsehoods = [];
	let found = 0;
	for (let seed = 0; seed < shareOf(games); seed++) {
		for (const { seats } of playOut(randomGame(rules, seed), [seed % 2 ? 'hunter' : 'random'], seed)) {
			const { target } = lastOf(seats[0].log) ?? {};
			if (!target) continue;
			const { fleet, sides } = seats[target];
			const { sunk } = sides[target];
			const { ships, cells, doubtful } = wrecksOf(blind(seats[0]), target);
			const isRight = (ship, at) =>
				sunk[at] && cellsOf(ship).every((it, part) => sameCell(it, cellsOf(fleet[at])[part]));
			falsehoods.push(...ships.filter((ship, at) => ship && !isRight(ship, at)));
			falsehoods.push(...cells.filter((cell) => !sunk[shipAt(fleet, cell)]));
			// A cell with neither mark must be clear of the wrecks in sight, and no cell may have both.
			const marked = [...cells, ...doubtful].map(keyOf);
			const wrecked = sunkInSight(fleet, seats[0], target).flatMap(cellsOf).map(keyOf);
			falsehoods.push(...wrecked.filter((cell) => !marked.includes(cell)));
			falsehoods.push(...marked.filter((cell, at) => marked.indexOf(cell) !== at));
			falsehoods.push(...doubtful.filter((cell) => isKnownWater(seats[0], target, cell)));
			found += ships.filter(Boolean).length;
		}
	}
	expect(falsehoods).toEqual([]);
	expect(found).toBeGreaterThan(0);
});
