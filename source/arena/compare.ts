import { hasMeasurableLuck } from '../coach/luck.js';
import { Contest, type ContestPlan } from './contest.js';
import type { WriteFailure } from './out-files.js';
import { conclusionFrom, newSample, type PairScores } from './sequential.js';
import { summariseViolations, type ViolationSummary } from './violations.js';

/** `games` is the most pairs. With `isParallel`, the two games of a pair are played at once. */
export type ComparisonPlan = ContestPlan & { readonly isParallel: boolean; readonly stopsEarly: boolean };

export type Comparison = {
	/** For each pair, the first bot's wins less the second's, over two. */
	readonly sample: PairScores;
	readonly bots: readonly (ViolationSummary & { readonly wins: number })[];
	readonly writeFailure?: WriteFailure;
};

/**
 * Plays two contests in step, alike in seats, seeds and dealt fleets but with the bots swapped, until the test has an
 * answer. Each has instances of its own, so that no bot fires at a fleet that it has held.
 */
export async function runComparison(plan: ComparisonPlan): Promise<Comparison> {
	const { prefix } = plan.out;
	const measuresLuck = plan.dealsFleets && hasMeasurableLuck(plan.rules);
	const [straight, swapped] = [plan, { ...plan, bots: plan.bots.toReversed(), names: plan.names.toReversed() }].map(
		// A forfeit is no evidence of strength, and the test soon ends anyway for a bot that always hangs.
		(each, index) =>
			new Contest({
				...each,
				measuresLuck,
				playsEveryGame: true,
				out: { ...plan.out, prefix: prefix && `${prefix}${index + 1}` },
			}),
	);
	const { sample, add } = newSample(measuresLuck === true);
	const wins = [0, 0];
	async function playPairs(): Promise<void> {
		while (straight.canGoOn && swapped.canGoOn && !(plan.stopsEarly && conclusionFrom(sample))) {
			const first = straight.playNext();
			if (!plan.isParallel) await first;
			const [one, other] = await Promise.all([first, swapped.playNext()]);
			if (one === null || other === null) return;
			add((one.score - other.score) / 2, (one.luck - other.luck) / 2);
			for (const each of [one.score, -other.score]) if (each !== 0) wins[each > 0 ? 0 : 1]++;
		}
	}
	await straight.run(() => swapped.run(playPairs));
	const bots = wins.map((won, index) => ({
		wins: won,
		...summariseViolations([straight.result.tallies[index], swapped.result.tallies[1 - index]]),
	}));
	return { sample, bots, writeFailure: straight.files.failure ?? swapped.files.failure };
}
