import { compass, offset } from '../../engine/cell.js';
import { obstacleTo } from '../../engine/fleet.js';
import type { Random } from '../../engine/random.js';
import { randomFleet } from '../../engine/random-fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, overlaps, type Ship } from '../../engine/ship.js';
import { blankEvidence, type Evidence } from '../../solver/evidence.js';
import { placementTable } from '../../solver/placements.js';
import type { Habits, Search } from './habits.js';
import { searchTimes, timeToFind, timeToFindShip } from './search-times.js';

/** The weight of a simulated search, where the opponent's last real one has 1. */
const simulatedWeight = 0.2;
/** Each older real search has this much of the weight of the one after it. */
const recency = 0.975;
/** Random noise on each placement's score, in shots, so that its fleets differ. */
const jitter = 2;
/** The shots lost for each ship that touches another, since sinking one often hits the other. */
const touchCost = 2;
/** The weight of a ship's own time to be found, where that of the last ship has 1. */
const ownShare = 0.2;

/** When one search would reach each cell. */
type Forecast = { readonly times: Float64Array; readonly weight: number };

/** Lays the fleet where this opponent's past searches, and those of a simulated good player, would find it last. */
export function hide(rules: Rules, random: Random, habits?: Habits): Fleet {
	const { size, ships } = rules;
	const forecasts = forecastsFor(rules, habits?.searches ?? [], random);
	const totalWeight = forecasts.reduce((sum, { weight }) => sum + weight, 0);
	const fleet = [...randomFleet(rules, random)];

	// Coordinate ascent: twice over, each ship goes to its best placement given the others.
	for (let turn = 0; turn < 2 * ships.length; turn++) {
		const ship = ships.length - 1 - (turn % ships.length);
		const table = placementTable(size, ships[ship]);
		const others = fleet.toSpliced(ship, 1);
		const lastOther = forecasts.map(({ times }) =>
			Math.max(0, ...others.map((other) => timeToFindShip(size, other, times))),
		);
		let best = -Infinity;
		for (const [placement, hull] of table.ships.entries()) {
			let delay = 0;
			for (let at = 0; at < forecasts.length; at++) {
				const time = timeToFind(table, placement, forecasts[at].times);
				delay += forecasts[at].weight * (Math.max(time, lastOther[at]) + ownShare * time);
			}
			const noisyDelay = delay / totalWeight + jitter * random.fraction();
			if (noisyDelay <= best || obstacleTo(rules, fleet, ship, hull) >= 0) continue;
			const score = noisyDelay - touchCost * others.filter((other) => isBeside(hull, other)).length;
			if (score <= best) continue;
			best = score;
			fleet[ship] = hull;
		}
	}
	return fleet;
}

function forecastsFor(rules: Rules, searches: readonly Search[], random: Random): Forecast[] {
	const { size, ships, noTouch = false } = rules;
	const blank = blankEvidence({ size, lengths: ships, noTouch: noTouch });
	// A large board with a large fleet gets fewer, to bound the work.
	const most = Math.ceil(20_000 / (size * size * ships.length));
	const simulated = Array.from({ length: Math.min(24, most) }, () => searchTimes(blank, [], random));
	const newestFirst = searches.slice(-most).reverse();
	const real = newestFirst.map((search, age) => ({
		times: continued(blank, search, simulated[age % simulated.length], random),
		weight: recency ** age,
	}));
	return [...simulated.map((times) => ({ times, weight: simulatedWeight })), ...real];
}

function isBeside(one: Ship, other: Ship): boolean {
	return compass.some((step) => overlaps({ ...one, ...offset(one, step) }, other));
}

/**
 * When a past search reached each cell, carried on to the end. Shots that followed up a hit say where the ships were
 * and not where it likes to look, so for those cells the usual time stands in.
 */
function continued(blank: Evidence, search: Search, usual: Float64Array, random: Random): Float64Array {
	const times = searchTimes(blank, search.searching, random, search.following);
	for (const cell of search.following) times[cell] = usual[cell];
	return times;
}
