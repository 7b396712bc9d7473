import { blankEvidence, type Evidence, weighted } from '../../solver/evidence.js';
import { placementTable } from '../../solver/placements.js';
import { efforts, solve } from '../../solver/solve.js';

// A log-linear model of where an opponent puts ships: P(placement) ∝ exp(Σ weight × feature). The features are its
// direction, the distances of its line and of its nearer end from the edge, and the rows, columns and cells it covers.

type Preferences = { readonly featureWeights: readonly number[]; readonly games?: number };

/** Where a feature's weight is kept, how much of the feature a placement has, and how fast it is learned. */
type PlacementFeature = readonly [slot: number, amount: number, rate: number];

export function noPreferences(size: number): number[] {
	return new Array<number>(2 + 4 * size + size * size).fill(0);
}

function featuresOf(size: number, length: number, placement: number): PlacementFeature[] {
	const { ships, cells } = placementTable(size, length);
	const { row, column, direction } = ships[placement];
	const [line, start] = direction === 'horizontal' ? [row, column] : [column, row];
	const features: PlacementFeature[] = [
		[direction === 'horizontal' ? 0 : 1, 1, 0.15],
		[2 + Math.min(line, size - 1 - line), 1, 0.3],
		[2 + size + Math.min(start, size - start - length), 1, 0.2],
	];
	for (const cell of cells.subarray(placement * length, (placement + 1) * length)) {
		features.push(
			[2 + 2 * size + Math.floor(cell / size), 1 / length, 0.25],
			[2 + 3 * size + (cell % size), 1 / length, 0.25],
			[2 + 4 * size + cell, 1 / length, 0.6],
		);
	}
	return features;
}

export function preferenceWeights({ size, lengths, weights }: Evidence, known: Preferences): Float64Array[] {
	const add = (sum: number, [slot, amount]: PlacementFeature): number => sum + known.featureWeights[slot] * amount;
	return lengths.map((length, ship) =>
		weights[ship].map((_, placement) => Math.exp(featuresOf(size, length, placement).reduce(add, 0))),
	);
}

/** One step of gradient ascent on this game's log-likelihood: each feature as found, less as expected. */
export function updatedFeatureWeights(known: Preferences, evidence: Evidence): number[] {
	const weights = preferenceWeights(evidence, known);
	const [expected, found] = [blankEvidence(evidence), evidence].map(
		(given) => solve(weighted(given, weights), efforts.bot).placements,
	);
	const stepSize = Math.max(0.25, 4 / (4 + (known.games ?? 0))) * Math.min(1, 5 / evidence.lengths.length);
	const featureWeights = [...known.featureWeights];
	for (const [ship, length] of evidence.lengths.entries()) {
		for (const [placement, chance] of found[ship].entries()) {
			for (const [slot, amount, rate] of featuresOf(evidence.size, length, placement)) {
				featureWeights[slot] += stepSize * rate * amount * (chance - expected[ship][placement]);
			}
		}
	}
	return featureWeights.map((weight) => Number((weight * 0.99).toFixed(3)));
}
