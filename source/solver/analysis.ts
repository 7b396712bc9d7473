import type { Evidence } from './evidence.js';
import { addToCells, countFlagged, type PlacementTable, placementTable } from './placements.js';
import { oddsOf, type Solution } from './solve.js';

export type Measure = (cell: number) => number;

/** A ship afloat, as far as it may still be unfound. */
export type UnfoundShip = {
	readonly ship: number;
	readonly table: PlacementTable;
	/** The chance of each placement that has not been hit. */
	readonly placements: Float64Array;
	/** The chance that it has not been hit. */
	readonly unfound: number;
	/** For each cell, the chance that a shot there is the first to hit it. */
	readonly firstHitOdds: Float64Array;
	/** About how many shots a search for it alone could take. */
	readonly searchLength: number;
};

/** The odds, sorted by what a shot would achieve. */
export type ShotAnalysis = {
	readonly size: number;
	readonly odds: Float64Array;
	/** For each cell, the chance that a shot there sinks a ship that is already damaged. */
	readonly sinking: Float64Array;
	/** Shortest first. */
	readonly unfoundShips: readonly UnfoundShip[];
	/** For each of those, about how many shots of searching it would save to find it now. */
	readonly savings: readonly number[];
	/** For each cell, the searching that a shot there saves on average. */
	readonly gain: Float64Array;
	/** How many ships are damaged and afloat, on average. */
	readonly damaged: number;
};

export function analyse(
	evidence: Evidence,
	chances: Solution['placements'],
	odds: Float64Array = oddsOf(evidence, chances),
): ShotAnalysis {
	const { size, lengths, afloat, struck } = evidence;
	const sinking = new Float64Array(size * size);
	const unfoundShips: UnfoundShip[] = [];
	let damaged = 0;
	for (let ship = 0; ship < lengths.length; ship++) {
		if (!afloat[ship]) continue;
		const table = placementTable(size, lengths[ship]);
		const placements = chances[ship].slice();
		const firstHitOdds = new Float64Array(size * size);
		let unfound = 0;
		for (let placement = 0; placement < placements.length; placement++) {
			const chance = placements[placement];
			if (chance === 0) continue;
			const hits = countFlagged(table, placement, struck);
			if (hits === 0) {
				unfound += chance;
				addToCells(table, placement, firstHitOdds, chance);
				continue;
			}
			placements[placement] = 0;
			if (hits < table.length) damaged += chance;
			if (hits === table.length - 1) addToCells(table, placement, sinking, chance);
		}
		if (unfound > 1e-6) {
			const searchLength = unfound / maxOf(firstHitOdds);
			unfoundShips.push({ ship, table, placements, unfound, firstHitOdds, searchLength });
		}
	}
	unfoundShips.sort((one, other) => one.table.length - other.table.length);
	const savings = unfoundShips.map((ship) => savingOf(ship, unfoundShips));
	const gain = new Float64Array(size * size);
	for (const [place, { firstHitOdds }] of unfoundShips.entries()) {
		for (let cell = 0; cell < gain.length; cell++) gain[cell] += savings[place] * firstHitOdds[cell];
	}
	return { size, odds, sinking, unfoundShips, savings, gain, damaged };
}

export function hasOpenHit({ damaged }: ShotAnalysis): boolean {
	return damaged > 0.5;
}

export function maxOf(values: Float64Array): number {
	let peak = 0;
	for (let at = 0; at < values.length; at++) if (values[at] > peak) peak = values[at];
	return peak;
}

const slices = 8;

/**
 * A search lasts until its last ship is found, so the saving is ∫ P(this ship alone is unfound at time t) dt.
 * Each ship is taken to be found at a uniform time within its search length.
 */
function savingOf(ship: UnfoundShip, unfoundShips: readonly UnfoundShip[]): number {
	let saving = 0;
	for (let slice = 0.5; slice < slices; slice++) {
		const time = (ship.searchLength * slice) / slices;
		let isLast = 1 - slice / slices;
		for (const other of unfoundShips) {
			if (other !== ship) isLast *= 1 - other.unfound * Math.max(0, 1 - time / other.searchLength);
		}
		saving += (isLast * ship.searchLength) / slices;
	}
	return saving;
}
