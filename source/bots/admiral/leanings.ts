import { chartOf } from '../../solver/chart.js';
import { blankEvidence, type Evidence, weighted } from '../../solver/evidence.js';
import { efforts, solve } from '../../solver/solve.js';

// Leanings are the logarithms of how much an opponent favours each feature of a berth: lying across or down, its
// lane's distance from the edge, its nearer end's distance from the edge, and the rows, columns and cells it covers.

type Leaning = { readonly leanings: readonly number[]; readonly games?: number };

/** Where a feature's leaning is kept, how much of the feature a berth has, and how fast it is learned. */
type Feature = readonly [slot: number, amount: number, rate: number];

export function leaningsFor(size: number): number[] {
	return new Array<number>(2 + 4 * size + size * size).fill(0);
}

function featuresOf(size: number, length: number, berth: number): Feature[] {
	const { ships, cells } = chartOf(size, length);
	const { row, column, direction } = ships[berth];
	const [lane, start] = direction === 'horizontal' ? [row, column] : [column, row];
	const features: Feature[] = [
		[direction === 'horizontal' ? 0 : 1, 1, 0.15],
		[2 + Math.min(lane, size - 1 - lane), 1, 0.3],
		[2 + size + Math.min(start, size - start - length), 1, 0.2],
	];
	for (const cell of cells.subarray(berth * length, (berth + 1) * length)) {
		features.push(
			[2 + 2 * size + Math.floor(cell / size), 1 / length, 0.25],
			[2 + 3 * size + (cell % size), 1 / length, 0.25],
			[2 + 4 * size + cell, 1 / length, 0.6],
		);
	}
	return features;
}

export function leaningWeights({ size, lengths, weights }: Evidence, { leanings }: Leaning): Float64Array[] {
	return lengths.map((length, ship) =>
		weights[ship].map((_, berth) =>
			Math.exp(featuresOf(size, length, berth).reduce((sum, [slot, amount]) => sum + leanings[slot] * amount, 0)),
		),
	);
}

/** One step towards the leanings that would have expected this game. The steps shrink as games add up. */
export function leaned(known: Leaning, evidence: Evidence): number[] {
	const weights = leaningWeights(evidence, known);
	const [expected, found] = [blankEvidence(evidence), evidence].map(
		(given) => solve(weighted(given, weights), efforts.brisk).berths,
	);
	const pace = Math.max(0.25, 4 / (4 + (known.games ?? 0))) * Math.min(1, 5 / evidence.lengths.length);
	const leanings = [...known.leanings];
	for (const [ship, length] of evidence.lengths.entries()) {
		for (const [berth, chance] of found[ship].entries()) {
			for (const [slot, amount, rate] of featuresOf(evidence.size, length, berth)) {
				leanings[slot] += pace * rate * amount * (chance - expected[ship][berth]);
			}
		}
	}
	return leanings.map((leaning) => Number((leaning * 0.99).toFixed(3)));
}
