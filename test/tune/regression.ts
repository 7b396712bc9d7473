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

/** The coefficients, drawn towards `prior` with the given strength, and the squared error that they leave. */
export function fit(sums, prior = [], strength = 0) {
	const size = sums.length - 1;
	const rows = sums.slice(0, size).map((_, y) => sums.map((__, x) => sums[Math.min(x, y)][Math.max(x, y)]));
	for (const [at, row] of rows.entries()) {
		row[at] += at < prior.length ? strength : 1e-3;
		row[size] += strength * (prior[at] ?? 0);
	}
	for (const [at, pivot] of rows.entries()) {
		for (const row of rows.toSpliced(at, 1)) {
			const factor = row[at] / pivot[at];
			for (let x = at; x <= size; x++) row[x] -= factor * pivot[x];
		}
	}
	const coefficients = rows.map((row, at) => row[size] / row[at]);
	return {
		coefficients,
		error: coefficients.reduce((left, value, at) => left - value * sums[at][size], sums[size][size]),
	};
}
