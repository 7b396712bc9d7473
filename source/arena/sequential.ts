import { count, type Histogram, summarise } from './histogram.js';

// A sequential test by betting (Waudby-Smith and Ramdas, 2024). Scores x lie from -1 to 1. To test whether their true
// mean is m, stake a share b of a capital on each: it becomes K(m) = the mean over b of Π(1 + b(x - m)). If m is true
// the bets are fair, so by Ville's inequality K ever reaches 20 with a chance of at most 1 in 20, however often it is
// looked at. The interval is every m that has not been ruled out so.

/** The scores of a comparison. `lessLuck` has the same true mean, and varies less. */
export type PairScores = { readonly scores: Histogram; readonly lessLuck?: Histogram };

/** The large stakes find a large difference soon, and the small ones a small difference at all. */
const stakes = [1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32].flatMap((stake) => [stake, -stake]);

/**
 * Scores less luck vary less, so they can bear stakes up to four times as large. A bet could then lose more than the
 * capital, so its gain and its loss are both capped at that. The caps are exactly fair only if the scores are symmetric,
 * as those of equal bots are, so a little more capital is asked for.
 */
const terms = { plain: { boldness: 1, capitalNeeded: 20 }, lessLuck: { boldness: 4, capitalNeeded: 25 } };

/** A difference below this, which is 52.5% against 47.5%, is not worth more games. */
export const negligible = 0.05;

function isRuledOut({ scores, lessLuck }: PairScores, mean: number): boolean {
	const { boldness, capitalNeeded } = lessLuck ? terms.lessLuck : terms.plain;
	let capital = 0;
	for (const stake of stakes) {
		// Near a limit, scores are skewed, with rare and large losses that a cap would hide. So the stakes return to plain.
		const room = 1 - Math.max(0, Math.sign(stake) * mean);
		const share = stake * (1 + (boldness - 1) * room ** 2);
		let logarithm = 0;
		for (const [score, times] of lessLuck ?? scores) logarithm += times * Math.log1p(capped(share * (score - mean)));
		capital += Math.exp(logarithm) / stakes.length;
	}
	return capital >= capitalNeeded;
}

function capped(value: number): number {
	return Math.max(-1, Math.min(1, value));
}

/** Both means are 0 before the first score. */
export function meansOf({ scores, lessLuck = scores }: PairScores): { observed: number; lessLuck: number } {
	const meanOf = (histogram: Histogram): number => capped(summarise(histogram).mean || 0);
	return { observed: meanOf(scores), lessLuck: meanOf(lessLuck) };
}

/** What the scores so far show, or null if more are needed. A verdict never goes against the games that were won. */
export function conclusionFrom(sample: PairScores): 'above' | 'below' | 'negligible' | null {
	const means = Object.values(meansOf(sample));
	if (isRuledOut(sample, 0)) {
		if (means.every((mean) => mean > 0)) return 'above';
		if (means.every((mean) => mean < 0)) return 'below';
	}
	const isSmall = means.every((mean) => Math.abs(mean) < negligible);
	return isSmall && isRuledOut(sample, negligible) && isRuledOut(sample, -negligible) ? 'negligible' : null;
}

/** A 95% interval for the true mean, which holds wherever the run was stopped. It always takes in the scores' mean. */
export function intervalOf(sample: PairScores): [number, number] {
	const { observed, lessLuck: estimate } = meansOf(sample);
	// The capital grows as m moves away from the estimate, so bisection finds each end.
	function endTowards(limit: number): number {
		let [inside, outside] = [estimate, limit];
		for (let step = 0; step < 50; step++) {
			const middle = (inside + outside) / 2;
			if (isRuledOut(sample, middle)) outside = middle;
			else inside = middle;
		}
		return outside;
	}
	return [Math.min(observed, endTowards(-1)), Math.max(observed, endTowards(1))];
}

/** The square of a typical pair's luck. */
const usualLuck = 0.3;

/**
 * Starts an empty sample. Luck means less to a poor bot, or in a one-sided match, so `add` scales it by a regression on
 * the earlier scores. The score at hand is left out of that, to keep its mean true.
 */
export function newSample(removesLuck: boolean): { sample: PairScores; add(score: number, luck: number): void } {
	const sample: PairScores = { scores: new Map(), lessLuck: removesLuck ? new Map() : undefined };
	// The sums start as if luck had explained one typical pair in full.
	let [seen, total, products, squares] = [0, 0, usualLuck, usualLuck];
	function add(score: number, luck: number): void {
		count(sample.scores, score);
		if (!sample.lessLuck) return;
		const adjusted = score - Math.max(0, Math.min(1, products / squares)) * luck;
		// Rounding keeps the histogram small.
		count(sample.lessLuck, Math.round(adjusted * 100) / 100);
		seen++;
		total += score;
		products += (score - total / seen) * luck;
		squares += (luck ** 2 * (seen - 1)) / seen;
	}
	return { sample, add };
}
