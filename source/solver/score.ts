import { canBeDamaged, type Rules } from '../engine/rules.js';
import { hasOpenHit, maxOf, type ShotAnalysis } from './analysis.js';
import { featureNames, featuresIn } from './features.js';

// A shot's score is linear: Σ weight × feature, in shots saved. Each kind of position has weights of its own.

/** As it is stored: for each feature, a weight in each situation. */
type WeightTable = { readonly situations: readonly string[]; readonly features: Readonly<Record<string, number[]>> };

/** For each situation, a weight for each of `featureNames`. */
export type Weights = Readonly<Record<string, readonly number[]>>;

export type ScoredShot = { readonly cell: number; readonly features: readonly number[]; readonly score: number };

/** A feature that the table lacks counts for nothing, so adding one leaves the scores of older tables as they were. */
export function weightsFrom({ situations, features }: WeightTable): Weights {
	return Object.fromEntries(situations.map((key, at) => [key, featureNames.map((name) => features[name]?.[at] ?? 0)]));
}

/** `hunt 2 3`, say: nothing is damaged, the shortest unfound ship has 2 cells or fewer, and 3 ships are unfound. */
export function situationOf(analysis: ShotAnalysis, rules: Rules, noTouch: boolean): string {
	const { unfoundShips } = analysis;
	if (noTouch && canBeDamaged(rules)) return hasOpenHit(analysis) ? 'finish-no-touch' : 'hunt-no-touch';
	const unfound = unfoundShips.filter((ship) => ship.unfound > 0.3);
	const shortest = (unfound[0]?.table.length ?? 3) > 2 ? 3 : 2;
	if (hasOpenHit(analysis)) return `finish ${shortest} ${Math.min(2, unfound.length)}`;
	return `${canBeDamaged(rules) ? 'hunt' : 'any-hit'} ${shortest} ${Math.max(1, Math.min(4, unfound.length))}`;
}

/** A cell whose odds and gain are both below this share of the best is not considered. */
const leastShare = 0.45;

/** Scores any cell that may hold a ship. The features are worked out when they are first needed. */
export function scorerOf(analysis: ShotAnalysis, weights: readonly number[]): (cell: number) => ScoredShot {
	let featuresAt: ReturnType<typeof featuresIn> | undefined;
	const shots: ScoredShot[] = [];
	return (cell) => {
		if (shots[cell]) return shots[cell];
		featuresAt ??= featuresIn(analysis);
		const features = featuresAt(cell);
		shots[cell] = { cell, features, score: features.reduce((sum, value, at) => sum + value * weights[at], 0) };
		return shots[cell];
	};
}

/** The shots worth considering, best first. A sure hit costs nothing, so while there is one there is no other. */
export function scoreShots(
	analysis: ShotAnalysis,
	weights: readonly number[],
	scoreOf = scorerOf(analysis, weights),
): ScoredShot[] {
	const { odds, gain } = analysis;
	const bestOdds = maxOf(odds);
	const leastGain = hasOpenHit(analysis) ? Infinity : maxOf(gain) * leastShare;
	const shots: ScoredShot[] = [];
	for (let cell = 0; cell < odds.length; cell++) {
		const isWorthy = bestOdds === 1 ? odds[cell] === 1 : odds[cell] >= bestOdds * leastShare || gain[cell] >= leastGain;
		if (isWorthy && odds[cell] > 0) shots.push(bestOdds === 1 ? { cell, features: [], score: 0 } : scoreOf(cell));
	}
	return shots.sort((one, other) => other.score - one.score);
}
