import { isHit } from '../../engine/observation.js';
import { conventionsOf, type Rules } from '../../engine/rules.js';
import { type Knowledge, shotsFired } from '../../engine/view.js';
import { hasOpenHit, maxOf, type ShotAnalysis } from '../../solver/analysis.js';
import { minimalHittingSet } from '../../solver/hitting-sets.js';

// A search that always takes the best shot leaves the same places until last, and a fleet that lies there outlasts it.
// In a random order no place is last. Late in a game that costs little, since the cells left are much alike.

type Options = {
	/** How many shots of this salvo are chosen already. */
	readonly aimed?: number;
	/**
	 * The mean misses allowed before any one place is tried, as a share of a sweep. Less improves the worst case, but
	 * costs on average.
	 */
	readonly allowance?: number;
};

/** About how many shots it takes to be sure of hitting the shortest ship. */
export function sweepLength({ size, ships }: Rules): number {
	return (size * size) / Math.min(...ships);
}

/** The cells that the search still needs, once it is time to try them in a random order. Until then there are none. */
export function lateSearchCells(
	analysis: ShotAnalysis,
	knowledge: Knowledge,
	target: number,
	{ aimed = 0, allowance = 0.8 }: Options = {},
): number[] {
	const { size, odds, unfoundShips } = analysis;
	if (conventionsOf(knowledge.rules).dealtFleets || hasOpenHit(analysis) || maxOf(odds) === 1) return [];
	const allowed = allowance * sweepLength(knowledge.rules);
	const misses = aimed + shotsFired(knowledge).filter((shot) => shot.target === target && !isHit(shot)).length;
	if (misses < allowed / 2) return [];
	const cells = minimalHittingSet(size, unfoundShips);
	return misses + cells.length / 2 >= allowed ? cells : [];
}
