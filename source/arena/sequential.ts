import { type Histogram, summarise } from './histogram.js';

// A sequential test by betting (Waudby-Smith and Ramdas, 2024). Scores x lie from -1 to 1. To test whether their true
// mean is m, stake a share b of a capital on each: it becomes K(m) = the mean over b of Π(1 + b(x - m)). If m is true
// the bets are fair, so by Ville's inequality K ever reaches 20 with a chance of at most 1 in 20, however often it is
// looked at. The interval is every m that has not been ruled out so.

const capitalNeeded = 20;

/** The large stakes find a large difference soon, and the small ones a small difference at all. */
const stakes = [1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32].flatMap((stake) => [stake, -stake]);

/** A difference below this, which is 52.5% against 47.5%, is not worth more games. */
export const negligible = 0.05;

function isRuledOut(scores: Histogram, mean: number): boolean {
	let capital = 0;
	for (const stake of stakes) {
		let logarithm = 0;
		for (const [score, times] of scores) logarithm += times * Math.log1p(stake * (score - mean));
		capital += Math.exp(logarithm) / stakes.length;
	}
	return capital >= capitalNeeded;
}

/** What the scores so far show, or null if more are needed. */
export function conclusionFrom(scores: Histogram): 'above' | 'below' | 'negligible' | null {
	const { mean } = summarise(scores);
	if (isRuledOut(scores, 0)) return mean > 0 ? 'above' : 'below';
	const isNegligible = Math.abs(mean) < negligible && isRuledOut(scores, negligible) && isRuledOut(scores, -negligible);
	return isNegligible ? 'negligible' : null;
}

/** A 95% interval for the true mean, which holds wherever the run was stopped. K is convex, so bisection finds it. */
export function intervalOf(scores: Histogram): [number, number] {
	if (scores.size === 0) return [-1, 1];
	const { mean } = summarise(scores);
	function endTowards(limit: number): number {
		let [inside, outside] = [mean, limit];
		for (let step = 0; step < 50; step++) {
			const middle = (inside + outside) / 2;
			if (isRuledOut(scores, middle)) outside = middle;
			else inside = middle;
		}
		return outside;
	}
	return [endTowards(-1), endTowards(1)];
}
