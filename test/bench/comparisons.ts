import { Contest } from '../../source/arena/contest.js';
import { makeCounters } from '../../source/arena/counters.js';
import { count } from '../../source/arena/histogram.js';
import { conclusionFrom } from '../../source/arena/sequential.js';
import { createRandom } from '../../source/engine/random.js';
import { ruleSets } from '../../source/engine/rules.js';
import { simulatedComparison } from '../support/pair-scores.js';

const percentOf = (runs, holds) => (100 * runs.filter(holds).length) / runs.length;

/** Real games between equal bots. The command would give both matches one seed, and so see no difference at all. */
async function isFoundDifferent(run) {
	const plan = {
		bots: ['hunter', 'hunter'],
		names: ['a', 'b'],
		rules: ruleSets.quick,
		games: 2000,
		out: { prefix: null },
	};
	const [one, other] = [0, 1].map(
		(match) => new Contest({ ...plan, seed: `${run}/${match}`, counters: makeCounters() }),
	);
	const scores = new Map();
	await one.run(() =>
		other.run(async () => {
			while (one.canGoOn && !conclusionFrom(scores))
				count(scores, ((await one.playNext()) - (await other.playNext())) / 2);
		}),
	);
	return ['above', 'below'].includes(conclusionFrom(scores));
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
	const found = [];
	for (let run = 0; run < 200; run++) found.push(await isFoundDifferent(run));
	report('hunter against hunter in quick: called different', percentOf(found, Boolean), '%', 'at most 5');
}
