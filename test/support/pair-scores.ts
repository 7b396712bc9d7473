import { count } from '../../source/arena/histogram.js';
import { conclusionFrom, intervalOf } from '../../source/arena/sequential.js';

/** One comparison, looked at after every pair as the command does. `wins` and `losses` are the chances of 2-0 and 0-2. */
export function simulatedComparison(random, { wins, losses }, mostPairs = 2000) {
	const scores = new Map();
	let pairs = 0;
	let conclusion = null;
	while (conclusion === null && pairs < mostPairs) {
		const draw = random.fraction();
		count(scores, draw < wins ? 1 : draw < wins + losses ? -1 : 0);
		pairs++;
		conclusion = conclusionFrom({ scores });
	}
	const [low, high] = intervalOf({ scores });
	return {
		conclusion,
		games: 2 * pairs,
		isDifferent: conclusion === 'above' || conclusion === 'below',
		isCovered: low <= wins - losses && wins - losses <= high,
	};
}
