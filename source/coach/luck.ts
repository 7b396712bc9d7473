import { cellsFiredAt } from '../engine/action.js';
import { type Cell, squareOf } from '../engine/cell.js';
import { obstacleTo } from '../engine/fleet.js';
import type { GameRecord } from '../engine/record.js';
import { canBeDamaged, conventionsOf, type Rules } from '../engine/rules.js';
import { covers, type Fleet, isWithin, type Ship } from '../engine/ship.js';
import { chanceBelow, type Estimate, longestOf } from './winning.js';

// In a uniformly random fleet, once the other ships are given, a ship is equally likely to lie in any free place that
// fits the shots so far. Its chance of being hit is therefore known exactly. Luck is a hit less that chance, times
// what the hit is worth. Luck therefore averages zero, however roughly the worth is estimated, so long as the
// opponent's shots don't depend on where its own ships lie.

/** What the shots so far leave of one ship. `free` has the `places` that are clear of the other ships. */
type Quarry = {
	readonly length: number;
	readonly hits: number;
	readonly places: readonly Ship[];
	readonly free: readonly Ship[];
};

/** A ship that has moved, or been scanned, is no longer equally likely to be in each place. */
export function hasMeasurableLuck({ seats, moves, scans }: Rules): boolean {
	return seats === 2 && moves === 0 && scans === 0;
}

/** How much luck added to seat 0's chance of winning, in a game whose fleets were dealt at random. */
export function luckIn({ rules, fleets, actions }: GameRecord): number {
	const sides = fleets.map((fleet) => quarriesIn(rules, fleet));
	const headStart = conventionsOf(rules).simultaneousRounds ? 0 : 0.5;
	let luck = 0;
	for (const action of actions) {
		if (!('target' in action)) continue;
		const { target } = action;
		const ownLife = turnsToSink(rules, sides[1 - target]);
		const winChance = (quarries: readonly Quarry[]): number => {
			const { mean, variance } = turnsToSink(rules, quarries);
			return chanceBelow(
				{ mean: mean + headStart, variance: widening * (variance + ownLife.variance) + leastVariance },
				ownLife.mean,
			);
		};
		for (const cell of cellsFiredAt(action)) {
			const outcomes = sides[target].map((quarry) => outcomesOf(quarry, cell));
			const after = outcomes.map(({ hit, miss }, ship) => (covers(fleets[target][ship], cell) ? hit : miss));
			for (const [ship, { hit, miss }] of outcomes.entries()) {
				if (hit.free.length === 0 || miss.free.length === 0) continue;
				const surprise = Number(after[ship] === hit) - hit.free.length / (hit.free.length + miss.free.length);
				const worth = winChance(after.with(ship, hit)) - winChance(after.with(ship, miss));
				luck += (target === 1 ? 1 : -1) * surprise * worth;
			}
			sides[target] = after;
		}
	}
	return luck;
}

function quarriesIn(rules: Rules, fleet: Fleet): Quarry[] {
	return fleet.map(({ length }, ship) => {
		const places = squareOf(rules.size)
			.flatMap(({ row, column }): Ship[] => [
				{ row, column, direction: 'horizontal', length },
				{ row, column, direction: 'vertical', length },
			])
			.filter((place) => isWithin(rules.size, place));
		return { length, hits: 0, places, free: places.filter((place) => obstacleTo(rules, fleet, ship, place) < 0) };
	});
}

function outcomesOf({ length, hits, places, free }: Quarry, cell: Cell): { hit: Quarry; miss: Quarry } {
	const isHit = (place: Ship): boolean => covers(place, cell);
	const isMissed = (place: Ship): boolean => !covers(place, cell);
	return {
		hit: { length, hits: hits + 1, places: places.filter(isHit), free: free.filter(isHit) },
		miss: { length, hits, places: places.filter(isMissed), free: free.filter(isMissed) },
	};
}

/** Real games vary this much more than the estimate. The figure was chosen to remove the most variance. */
const widening = 1.8;
/** This keeps the chance smooth when both fleets are certain to sink at a known turn. */
const leastVariance = 0.2;
/** The larger this is, the sooner a search slows down as places are ruled out. */
const slowing = 0.8;

/** It must not read `free`, which would give away where the other ships lie, and so bias the luck. */
function turnsToSink(rules: Rules, quarries: readonly Quarry[]): Estimate {
	const sweeps: number[] = [];
	let [hitsLeft, misses] = [0, 0];
	for (const { length, hits, places } of quarries) {
		const needed = canBeDamaged(rules) ? length : 1;
		if (hits >= needed) continue;
		if (!rules.shootAgain) hitsLeft += needed - Math.max(1, hits);
		// A shot on open water rules out two places for each cell of the ship, and a late shot only one.
		const openness = (places.length / (2 * rules.size * (rules.size - length + 1))) ** slowing;
		if (hits === 0) sweeps.push(places.length / (1 + (2 * length - 1) * openness));
		if (needed > 1) misses += hits === 0 ? 1 : Math.log2(places.length) / 2;
	}
	const search = longestOf(sweeps);
	return { mean: search.mean + hitsLeft + misses, variance: search.variance + misses };
}
