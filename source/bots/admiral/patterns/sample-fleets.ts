import { obstacleTo } from '../../../engine/fleet.js';
import { createRandom } from '../../../engine/random.js';
import { randomFleet, randomShip } from '../../../engine/random-fleet.js';
import type { Rules } from '../../../engine/rules.js';
import type { Fleet } from '../../../engine/ship.js';

const sampleSize = 500;
const roundsBetweenSamples = 4;
/** Turning needs the most room, so a ship that turned less often than this was not sampled fairly. */
const leastTurns = 50;

/**
 * Random fleets, the same on every call. They come from moving one ship at a time, since drawing each afresh takes
 * seconds where ships may not touch. Null where the board is too full for that to give a fair sample.
 */
export function sampleFleets(rules: Rules): Fleet[] | null {
	const random = createRandom('sample');
	const fleet = [...randomFleet(rules, random)];
	const turns = fleet.map(() => 0);
	const fleets = Array.from({ length: sampleSize }, () => {
		for (let step = 0; step < roundsBetweenSamples * fleet.length; step++) {
			const index = step % fleet.length;
			const ship = randomShip(rules.size, rules.ships[index], random);
			if (obstacleTo(rules, fleet, index, ship) >= 0) continue;
			if (ship.direction !== fleet[index].direction) turns[index]++;
			fleet[index] = ship;
		}
		return [...fleet];
	});
	return turns.every((count) => count >= leastTurns) ? fleets : null;
}
