import { compass, offset } from '../../engine/cell.js';
import { obstacleTo } from '../../engine/fleet.js';
import type { Random } from '../../engine/random.js';
import { randomFleet } from '../../engine/random-fleet.js';
import type { Rules } from '../../engine/rules.js';
import { type Fleet, overlaps, type Ship } from '../../engine/ship.js';
import { chartOf } from '../../solver/chart.js';
import { blankEvidence, type Evidence } from '../../solver/evidence.js';
import type { Habits, Search } from './habits.js';
import { sweep, timeToFind, timeToFindShip } from './sweep.js';

/** An imagined search counts for this much of the last real one. */
const imaginedWeight = 0.2;
/** A real search counts for this much of the one after it. */
const recency = 0.975;
/** The shots of delay that it gives up at random, so that its fleets differ. */
const whim = 2;
/** The shots lost for each ship that touches another, since finishing one often stumbles on the other. */
const touchCost = 2;
/** What a ship's own delay is worth, beside that of the last ship to be found. */
const ownShare = 0.2;

type Forecast = { readonly times: Float64Array; readonly weight: number };

/** Lays the fleet where this opponent's past searches, and those of an imagined good player, would find it last. */
export function hide(rules: Rules, random: Random, habits?: Habits): Fleet {
	const { size, ships } = rules;
	const forecasts = forecastsFor(rules, habits?.searches ?? [], random);
	const totalWeight = forecasts.reduce((sum, { weight }) => sum + weight, 0);
	const fleet = [...randomFleet(rules, random)];

	// Twice over, each ship goes to its best berth given the others.
	for (let turn = 0; turn < 2 * ships.length; turn++) {
		const ship = ships.length - 1 - (turn % ships.length);
		const chart = chartOf(size, ships[ship]);
		const others = fleet.toSpliced(ship, 1);
		const lastOther = forecasts.map(({ times }) =>
			Math.max(0, ...others.map((other) => timeToFindShip(size, other, times))),
		);
		let best = -Infinity;
		for (const [berth, hull] of chart.ships.entries()) {
			let delay = 0;
			for (let at = 0; at < forecasts.length; at++) {
				const time = timeToFind(chart, berth, forecasts[at].times);
				delay += forecasts[at].weight * (Math.max(time, lastOther[at]) + ownShare * time);
			}
			const appeal = delay / totalWeight + whim * random.fraction();
			if (appeal <= best || obstacleTo(rules, fleet, ship, hull) >= 0) continue;
			const score = appeal - touchCost * others.filter((other) => isBeside(hull, other)).length;
			if (score <= best) continue;
			best = score;
			fleet[ship] = hull;
		}
	}
	return fleet;
}

function forecastsFor(
	{ size, ships, noTouch = false }: Rules,
	searches: readonly Search[],
	random: Random,
): Forecast[] {
	const blank = blankEvidence({ size, lengths: ships, apart: noTouch });
	// A large board with a large fleet gets fewer, to bound the work.
	const most = Math.ceil(20_000 / (size * size * ships.length));
	const imagined = Array.from({ length: Math.min(24, most) }, () => sweep(blank, [], random));
	return [
		...imagined.map((times) => ({ times, weight: imaginedWeight })),
		...searches
			.slice(-most)
			.reverse()
			.map((search, age) => ({
				times: replayed(blank, search, imagined[age % imagined.length], random),
				weight: recency ** age,
			})),
	];
}

function isBeside(one: Ship, other: Ship): boolean {
	return compass.some((step) => overlaps({ ...one, ...offset(one, step) }, other));
}

/**
 * When a past search reached each cell, carried on to the end. Shots that followed up a hit say where the ships were
 * and not where it likes to look, so for those cells the usual time stands in.
 */
function replayed(blank: Evidence, { sought, followed }: Search, usual: Float64Array, random: Random): Float64Array {
	const times = sweep(blank, sought, random, followed);
	for (const cell of followed) times[cell] = usual[cell];
	return times;
}
