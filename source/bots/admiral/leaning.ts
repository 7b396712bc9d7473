import type { Random } from '../../engine/random.js';
import type { Rules } from '../../engine/rules.js';
import { blankEvidence } from '../../solver/evidence.js';
import { balancedWeights } from '../../solver/hiders.js';
import { placementTable } from '../../solver/placements.js';
import { normalised } from '../../solver/solve.js';
import type { Search } from './habits.js';
import { sweepLength } from './late-search.js';
import { searchTimes, timeToFind } from './search-times.js';

// An opponent could exploit a fleet that leans away from its search, so a fleet leans only as far as leaning would have
// paid in past games.

export type Leaning = {
	/** The chance with which the next fleet leans at all. */
	readonly chance: number;
	/** The weight of each placement if it does. */
	weightsFor(length: number): Float64Array;
};

/** When one search reached each cell, as a share of a sweep. */
type Times = Float64Array;

/** The forecast starts from this many searches that take the likeliest cell, which together weigh as much as 1.5 real ones. */
const simulated = { count: 12, weight: 1.5 };
/** Each game multiplies the weight of the searches before it by this. */
const recency = 0.95;

/** A placement's weight is multiplied by exp(sharpness × its forecast time), and the sharpness is this × the credit. */
const sharpnessPerCredit = 35;
/** Each game stakes this much besides the chance of leaning, or credit could never rise from 0. */
const leastStake = 0.7;
/** A game in which leaning would have lost counts this many times over. */
const lossFactor = 4;
const creditLimits = { least: -1.5, most: 3.5 };

export function leaningFrom(rules: Rules, searches: readonly Search[], random: Random): Leaning {
	const { size, ships, noTouch = false } = rules;
	const blank = blankEvidence({ size, lengths: ships, noTouch });
	// Fewer searches are simulated for a large board and fleet, to bound the work.
	const count = Math.min(simulated.count, Math.ceil(20_000 / (size * size * ships.length)));
	const usual = Array.from({ length: count }, () => searchTimes(blank, random).map((it) => it / sweepLength(rules)));
	const past = searches.map((search) => timesIn(rules, search));
	const credit = creditAfter(rules, usual, past);
	return {
		chance: chanceWith(credit),
		weightsFor: (length) => leaningWeights(rules, length, forecastsOf(size, length, usual, past)[past.length], credit),
	};
}

function chanceWith(credit: number): number {
	return Math.max(0, Math.min(1, credit));
}

/**
 * A cell that the search never reached is put half way through what was left of a sweep. So is one that only followed
 * up a hit, which says where the ships were and not where the opponent likes to look.
 */
function timesIn(rules: Rules, { searching }: Search): Times {
	const sweep = sweepLength(rules);
	const times = new Float64Array(rules.size ** 2).fill(Math.min(1, (searching.length / sweep + 1) / 2));
	for (const [time, cell] of searching.entries()) times[cell] = Math.min(1, time / sweep);
	return times;
}

function findTimes(size: number, length: number, times: Times): Float64Array {
	const table = placementTable(size, length);
	return new Float64Array(table.ships.length).map((_, placement) => timeToFind(table, placement, times));
}

/** The mean time to find each placement, as it stood before each past game, and then as it stands now. */
function forecastsOf(size: number, length: number, usual: readonly Times[], past: readonly Times[]): Float64Array[] {
	const found = usual.map((times) => findTimes(size, length, times));
	const forecasts: Float64Array[] = [
		found[0].map((_, at) => found.reduce((sum, it) => sum + it[at] / found.length, 0)),
	];
	let { weight } = simulated;
	for (const [game, times] of past.entries()) {
		const latest = findTimes(size, length, times);
		weight = weight * recency + 1;
		forecasts.push(forecasts[game].map((mean, at) => mean + (latest[at] - mean) / weight));
	}
	return forecasts;
}

/** The shortest ship decides most games, so it leans furthest. */
function leaningWeights(rules: Rules, length: number, forecast: Float64Array, credit: number): Float64Array {
	const sharpness = sharpnessPerCredit * Math.max(1, credit) * (Math.min(...rules.ships) / length) ** 2;
	return normalised(balancedWeights(rules, length).map((weight, at) => weight * Math.exp(sharpness * forecast[at])));
}

/**
 * The credit that leaning has earned. Each past game adds the share by which leaning on the forecast of that day would
 * have lengthened or shortened the shortest ship's life, times the stake.
 */
function creditAfter(rules: Rules, usual: readonly Times[], past: readonly Times[]): number {
	const length = Math.min(...rules.ships);
	const balanced = normalised(balancedWeights(rules, length));
	const forecasts = forecastsOf(rules.size, length, usual, past);
	let credit = 0;
	for (const [game, times] of past.entries()) {
		const found = findTimes(rules.size, length, times);
		const meanUnder = (mix: Float64Array): number => mix.reduce((sum, chance, at) => sum + chance * found[at], 0);
		const gain = meanUnder(leaningWeights(rules, length, forecasts[game], credit)) / (meanUnder(balanced) || 1) - 1;
		credit += (leastStake + chanceWith(credit)) * gain * (gain < 0 ? lossFactor : 1);
		credit = Math.max(creditLimits.least, Math.min(creditLimits.most, credit));
	}
	return credit;
}
