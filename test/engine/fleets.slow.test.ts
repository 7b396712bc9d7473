import { expect, test } from 'vitest';
import { squareOf } from '../../source/engine/cell.js';
import { checkRules } from '../../source/engine/check-rules.js';
import { checkFleet, checkPlacement } from '../../source/engine/fleet.js';
import { findLayout } from '../../source/engine/packing.js';
import { createRandom } from '../../source/engine/random.js';
import { randomFleet } from '../../source/engine/random-fleet.js';
import { ruleSets } from '../../source/engine/rules.js';
import { sized } from '../support/fuzz.js';

const rulesOf = (size, ships = [4, 3, 2, 2]) => ({ ...ruleSets.quick, size, ships, scanSize: 1 });

function countLayouts(rules, enough = Infinity, fleet = []) {
	if (fleet.length === rules.ships.length) return 1;
	let count = 0;
	for (const cell of squareOf(rules.size)) {
		for (const direction of ['horizontal', 'vertical']) {
			const ship = { ...cell, direction, length: rules.ships[fleet.length] };
			if (count < enough && !checkPlacement(rules, fleet, fleet.length, ship))
				count += countLayouts(rules, enough, [...fleet, ship]);
		}
	}
	return count;
}

test.each([[3, 0], [4, 3600], ...sized([], [[5, 166_248]])])(
	'the lab fleet on a board of %i has %i layouts',
	(size, layouts) => {
		expect(countLayouts(rulesOf(size))).toBe(layouts);
	},
);

test('random fleets are uniform over whole layouts', () => {
	const rules = rulesOf(4, sized([4, 3, 3], [4, 3, 2, 2]));
	const layouts = countLayouts(rules);
	const random = createRandom('uniform');
	const counts = new Map();
	for (let draw = 0; draw < 20 * layouts; draw++) {
		const key = JSON.stringify(randomFleet(rules, random));
		counts.set(key, (counts.get(key) ?? 0) + 1);
	}
	const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0);
	expect(counts.size).toBe(layouts);
	// The mean of chi-squared is its degrees of freedom, and its variance is twice that.
	const freedom = layouts - 1;
	expect(Math.abs(chiSquared - freedom)).toBeLessThan(3 * Math.sqrt(2 * freedom));
});

test.each([
	[1, [1]],
	[6, Array(18).fill(2)],
	[10, Array(24).fill(4)],
	[14, Array(24).fill(8)],
	[26, Array(26).fill(26)],
	[10, [9, 8, 8, 7, 7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3]],
])('a tight fleet on a board of %i is placed: %j', (size, ships) => {
	const rules = rulesOf(size, ships);
	expect(checkFleet(rules, randomFleet(rules, createRandom(1)))).toBeNull();
});

test('the packer agrees with exhaustive search', () => {
	const random = createRandom('packer');
	const verdicts = new Set();
	for (let round = 0; round < sized(25, 150); round++) {
		const size = 3 + random.below(2);
		const ships = Array.from({ length: size + random.below(3) }, () => 2 + random.below(size - 1))
			.sort()
			.reverse();
		const fits = countLayouts(rulesOf(size, ships), 1) > 0;
		verdicts.add(fits);
		expect(findLayout(rulesOf(size, ships)), String(ships)).toEqual(fits ? expect.any(Array) : 'impossible');
	}
	expect(verdicts.size).toBe(2);
});

test.each([
	[rulesOf(3), /length 4 does not fit on a 3x3/],
	[rulesOf(4, [4, 4, 4, 4, 1]), /needs 17 cells/],
	[rulesOf(6, Array(9).fill(4)), /cannot be laid out/],
	[rulesOf(10, Array(25).fill(4)), /cannot be laid out/],
	[rulesOf(27), /from 1 to 26, not 27/],
	[rulesOf(26, Array(27).fill(1)), /1 to 26 ships/],
	[rulesOf(6, [0]), /length/],
	[{ ...ruleSets.melee, seats: 9 }, /1 to 7 opponents/],
	[{ ...ruleSets.melee, scanSize: 7 }, /scan size/],
	[{ ...ruleSets.classic, seats: 3 }, /Several opponents/],
	[{ ...ruleSets.classic, moves: 1 }, /Moving ships/],
])('impossible rules are refused with the cause (%#)', (rules, message) => {
	expect(checkRules(rules).message).toMatch(message);
});

test.each([3, 4, 5])('on a board of %i, ships that never touch are laid out exactly when a search can', (size) => {
	for (const fleet of ['33', '321', '222', '333', '3322', ...sized([], ['11111', '2222'])]) {
		const rules = { ...ruleSets.classic, size, ships: [...fleet].map(Number), noTouch: true };
		const layout = findLayout(rules);
		expect(layout === 'impossible' ? 'none' : checkFleet(rules, layout), fleet).toBe(
			countLayouts(rules, 1) > 0 ? null : 'none',
		);
	}
});
