import { conventionsOf, type Rules } from '../../../engine/rules.js';
import type { Habits } from '../habits.js';
import { recentGames } from '../located.js';
import { fleetPatterns } from './fleet-patterns.js';
import type { Pattern } from './pattern.js';
import { searchPatterns } from './search-patterns.js';

export type Learned = {
	readonly games: number;
	/** How many of the latest games it looked at. */
	readonly recent: number;
	/** How many more games it needs before every kind of habit can show. */
	readonly needed: number;
	readonly pattern: Pattern | null;
};

const leastGames = 3;
/** The threshold is low because a dozen traits are tested again after every game. */
const mostChance = 0.003;

/** A pattern in hiding is preferred, since nearly any way of searching stands out from random shots. */
export function learnedFrom({ games, located = [], searches }: Habits, rules: Rules): Learned {
	const [fleets, shots] = [located.slice(-recentGames), searches.slice(-recentGames)];
	const hasFleets = fleets.length >= leastGames && !conventionsOf(rules).dealtFleets;
	const pattern =
		mostSurprising(hasFleets ? fleetPatterns(rules, fleets) : []) ??
		mostSurprising(shots.length >= leastGames ? searchPatterns(rules.size, shots) : []);
	// Habits from earlier releases hold no fleets, so those games don't count as looked at.
	const recent = conventionsOf(rules).dealtFleets ? shots.length : fleets.length;
	return { games, recent, needed: Math.max(0, leastGames - recent), pattern };
}

function mostSurprising(patterns: readonly Pattern[]): Pattern | null {
	const clear = patterns.filter(({ count, chance }) => count >= leastGames && chance <= mostChance);
	return clear.sort((one, other) => one.chance - other.chance)[0] ?? null;
}
