/** The games between two bots, by their places in a list. A draw counts as half a win for each. */
export type Score = { readonly pair: readonly number[]; readonly games: number; readonly firstWins: number };

export type EloRating = { readonly rating: number; readonly ratingInterval: readonly [number, number] };

const averageRating = 1500;
const eloPerLogOdds = 400 / Math.LN10;

/** A prior so wide that it only matters for groups of bots that have not met. */
const priorPrecision = (eloPerLogOdds / 2000) ** 2;

/**
 * Bradley-Terry ratings on the Elo scale, where i beats j with odds of 10^((Ri - Rj) / 400). They are the likeliest, by
 * Newton's method, and the 95% intervals come from the inverse of the information matrix. A bot without games has none.
 */
export function ratingsOf(count: number, scores: readonly Score[]): (EloRating | null)[] {
	const played = scores.filter(({ games }) => games > 0);
	const bots = [...new Array(count).keys()];
	const opponents = bots.map((bot) => played.filter(({ pair }) => pair.includes(bot)).length);
	// About one more draw for each bot, shared among its opponents, keeps a perfect score finite.
	const padded = played.map(({ pair, games, firstWins }): Score => {
		const draws = (1 / opponents[pair[0]] + 1 / opponents[pair[1]]) / 2;
		return { pair, games: games + draws, firstWins: firstWins + draws / 2 };
	});
	let strengths = bots.map(() => 0);
	let covariance: number[][] = [];
	for (let round = 0, largest = 1; round < 100 && largest > 1e-9; round++) {
		const { gradient, information } = derivativesAt(strengths, padded);
		covariance = inverseOf(information);
		const step = covariance.map((row) => row.reduce((sum, value, bot) => sum + value * gradient[bot], 0));
		largest = Math.max(...step.map(Math.abs));
		// A full step can overshoot where the scores are one-sided.
		strengths = strengths.map((strength, bot) => strength + step[bot] / Math.max(1, largest));
	}
	const rated = bots.filter((bot) => opponents[bot] > 0);
	const meanOf = (values: readonly number[]): number => rated.reduce((sum, bot) => sum + values[bot], 0) / rated.length;
	const withMean = covariance.map(meanOf);
	return bots.map((bot) => {
		if (opponents[bot] === 0) return null;
		const rating = averageRating + eloPerLogOdds * (strengths[bot] - meanOf(strengths));
		const margin = 1.96 * eloPerLogOdds * Math.sqrt(covariance[bot][bot] - 2 * withMean[bot] + meanOf(withMean));
		return { rating: Math.round(rating), ratingInterval: [Math.round(rating - margin), Math.round(rating + margin)] };
	});
}

/** The log-likelihood's gradient, and the information matrix, which is its second derivative negated. */
function derivativesAt(
	strengths: readonly number[],
	scores: readonly Score[],
): { gradient: number[]; information: number[][] } {
	const gradient = strengths.map((strength) => -strength * priorPrecision);
	const information = strengths.map((_, row) =>
		strengths.map((_each, column) => (row === column ? priorPrecision : 0)),
	);
	for (const { pair, games, firstWins } of scores) {
		const [first, second] = pair;
		const chance = 1 / (1 + Math.exp(strengths[second] - strengths[first]));
		gradient[first] += firstWins - games * chance;
		gradient[second] -= firstWins - games * chance;
		for (const row of pair)
			for (const column of pair) information[row][column] += (row === column ? 1 : -1) * games * chance * (1 - chance);
	}
	return { gradient, information };
}

/** Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function inverseOf(matrix: readonly (readonly number[])[]): number[][] {
	const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
	for (const [at, pivot] of rows.entries()) {
		const scale = pivot[at];
		for (const column of pivot.keys()) pivot[column] /= scale;
		for (const row of rows) {
			const factor = row === pivot ? 0 : row[at];
			for (let column = 0; column < row.length; column++) row[column] -= factor * pivot[column];
		}
	}
	return rows.map((row) => row.slice(matrix.length));
}
