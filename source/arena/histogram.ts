/** How often each value occurred. Unlike a list of the values, it doesn't grow with the number of games. */
export type Histogram = Map<number, number>;

export function count(histogram: Histogram, value: number, times = 1): void {
	histogram.set(value, (histogram.get(value) ?? 0) + times);
}

/** The sum, in order of value. */
export function merged(histograms: readonly Histogram[]): Histogram {
	const sum: Histogram = new Map();
	for (const [value, times] of histograms.flatMap((each) => [...each]).sort(([one], [other]) => one - other))
		count(sum, value, times);
	return sum;
}

export type Distribution = {
	readonly total: number;
	readonly mean: number;
	readonly standardError: number;
	percentile(share: number): number;
};

export function summarise(histogram: Histogram): Distribution {
	const entries = [...merged([histogram])];
	const sumOf = (of: (value: number) => number): number =>
		entries.reduce((sum, [value, times]) => sum + of(value) * times, 0);
	const total = sumOf(() => 1);
	const mean = sumOf((value) => value) / total;
	return {
		total,
		mean,
		standardError: Math.sqrt(sumOf((value) => (value - mean) ** 2) / Math.max(1, total - 1) / total),
		percentile(share: number): number {
			let below = 0;
			for (const [value, times] of entries) {
				below += times;
				if (below >= share * total) return value;
			}
			return Number.NaN;
		},
	};
}
