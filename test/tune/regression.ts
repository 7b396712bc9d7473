// Least squares, kept as sums so that threads and rounds can be added together. The last column is the outcome.

export function addSample(sums, key, inputs, outcome) {
	const row = [...inputs, outcome];
	sums[key] ??= row.map(() => new Float64Array(row.length));
	for (let one = 0; one < row.length; one++) {
		const [products, value] = [sums[key][one], row[one]];
		if (value !== 0) for (let other = one; other < row.length; other++) products[other] += value * row[other];
	}
}

export function addSums(sums, more, kept = 1) {
	for (const key of new Set([...Object.keys(sums), ...Object.keys(more)])) {
		sums[key] = (sums[key] ?? more[key]).map((row, y) =>
			row.map((_, x) => (sums[key]?.[y][x] ?? 0) * kept + (more[key]?.[y][x] ?? 0)),
		);
	}
	return sums;
}

/** The coefficients, by ridge regression: each of the `priors` draws one towards its `value` with its `strength`. */
export function fit(sums, priors = []) {
	const size = sums.length - 1;
	const rows = sums
		.slice(0, size)
		.map((_, y) => Float64Array.from(sums, (__, x) => sums[Math.min(x, y)][Math.max(x, y)]));
	for (const [at, row] of rows.entries()) {
		const { value, strength } = priors[at] ?? { value: 0, strength: 1e-3 };
		row[at] += strength;
		row[size] += strength * value;
	}
	for (const [at, pivot] of rows.entries()) {
		for (const row of rows.toSpliced(at, 1)) {
			const factor = row[at] / pivot[at];
			for (let x = at; x <= size; x++) row[x] -= factor * pivot[x];
		}
	}
	return rows.map((row, at) => row[size] / row[at]);
}
