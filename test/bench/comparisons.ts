import { Contest } from '../../source/arena/contest.js';
import { makeCounters } from '../../source/arena/counters.js';
import { conclusionFrom, intervalOf, newSample } from '../../source/arena/sequential.js';
import { createRandom, pick } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { simulatedComparison } from '../support/pair-scores.js';

const percentOf = (runs, holds) => (100 * runs.filter(holds).length) / runs.length;

/** Pairs of real games, as the command plays them. */
async function pairsOf(bots, rules, games) {
	const plan = { names: ['a', 'b'], rules, games, seed: 'report', dealsFleets: true, measuresLuck: true };
	const [one, other] = [bots, bots.toReversed()].map(
		(order) => new Contest({ ...plan, bots: order, out: { prefix: null }, counters: makeCounters() }),
	);
	const pairs = [];
	await one.run(() =>
		other.run(async () => {
			while (one.canGoOn) {
				const [first, second] = [await one.playNext(), await other.playNext()];
				pairs.push({ score: (first.score - second.score) / 2, luck: (first.luck - second.luck) / 2 });
			}
		}),
	);
	return pairs;
}

function comparisonOf(nextPair, removesLuck) {
	const { sample, add } = newSample(removesLuck);
	let [games, conclusion] = [0, null];
	for (; games < 4000 && !conclusion; games += 2) {
		const { score, luck } = nextPair();
		add(score, luck);
		conclusion = conclusionFrom(sample);
	}
	return { games, conclusion, interval: intervalOf(sample) };
}

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Draws comparisons from real pairs. With `isEqual` the bots' names are swapped at random, which makes them equal. */
async function realComparisons({ median, report }, random, [first, second, ruleSet, isEqual]) {
	const pairs = await pairsOf([first, second], ruleSets[ruleSet], 1000);
	const [truth, meanLuck] = ['score', 'luck'].map((field) => meanOf(pairs.map((pair) => pair[field])));
	const what = `${first}, ${second}, ${ruleSet}${isEqual ? ', made equal' : ''}`;
	const error = Math.sqrt(meanOf(pairs.map(({ luck }) => luck ** 2)) / pairs.length);
	report(`${what}: mean luck`, 100 * meanLuck, 'points', `0, within ${(200 * error).toFixed(1)}`);
	function nextPair() {
		const { score, luck } = pick(random, pairs);
		const sign = isEqual && random.below(2) === 0 ? -1 : 1;
		// The drawn pairs stand for all games, whose luck averages zero.
		return { score: sign * score, luck: sign * (luck - meanLuck) };
	}
	for (const removesLuck of [false, true]) {
		const runs = Array.from({ length: 1000 }, () => comparisonOf(nextPair, removesLuck));
		const how = removesLuck ? 'less luck' : 'as played';
		const wanted = isEqual ? 0 : truth;
		const isFalse = ({ conclusion }) =>
			(conclusion === 'above' && wanted <= 0) || (conclusion === 'below' && wanted >= 0);
		report(`  ${how}: median games`, median(runs.map(({ games }) => games)), '');
		report(`  ${how}: false verdicts`, percentOf(runs, isFalse), '%', 'at most 5');
		const holds = ({ interval: [low, high] }) => low <= wanted && wanted <= high;
		report(`  ${how}: the interval holds`, percentOf(runs, holds), '%', 'at least 95');
	}
}

export async function comparisons({ median, report }) {
	const random = createRandom('report');
	// Each game is a toss of its own, so nothing is gained from the pairing.
	for (const rate of [0.5, 0.53, 0.55, 0.57, 0.6, 0.7]) {
		const chances = { wins: rate ** 2, losses: (1 - rate) ** 2 };
		const runs = Array.from({ length: rate === 0.5 ? 10_000 : 2000 }, () => simulatedComparison(random, chances));
		const what = `a true win rate of ${Math.round(rate * 100)}%`;
		report(
			`${what}: called different`,
			percentOf(runs, (run) => run.isDifferent),
			'%',
			rate === 0.5 ? 'at most 5' : '',
		);
		report(
			`${what}: the interval holds`,
			percentOf(runs, (run) => run.isCovered),
			'%',
			'at least 95',
		);
		report(`${what}: median games`, median(runs.map(({ games }) => games)), '');
	}
	for (const field of [
		['hunter', 'density', 'classic'],
		['alpha', 'hunter', 'classic'],
		['random', 'alpha', 'classic'],
		['hunter', 'density', 'salvo'],
		['hunter', 'density', 'russian'],
		['hunter', 'density', 'quick'],
		['hunter', 'density', 'classic', true],
		['random', 'alpha', 'classic', true],
		['hunter', 'density', 'quick', true],
	])
		await realComparisons({ median, report }, random, field);
}
