import { useApp } from 'ink';
import { useContext, useEffect, useMemo, useState } from 'react';
import type { Playback } from '../../coach/playback.js';
import { type Review, type ReviewedShot, reviewedShots, reviewOf } from '../../coach/review.js';
import { RunTaskContext } from '../use-answer.js';

/** `review` is null until every turn has been judged. */
export type ReviewProgress = {
	readonly shots: readonly ReviewedShot[];
	readonly turns: number;
	readonly review: Review | null;
};

/** Few enough that the turn on screen never waits long behind them. */
const turnsAtOnce = 8;

/** Judges a whole game on the worker thread, and reports how far it has got. */
export function useReview(playback: Playback): ReviewProgress {
	const { exit } = useApp();
	const runTask = useContext(RunTaskContext);
	const [done, setDone] = useState<Omit<ReviewProgress, 'review'>>({ shots: [], turns: 0 });
	useEffect(() => {
		const batch = playback.turns.slice(done.turns, done.turns + turnsAtOnce);
		if (batch.length === 0) return;
		const judged = batch.map(async (turn) =>
			reviewedShots(playback, turn, (await runTask('judge', playback.decisionAt(turn))).shots),
		);
		Promise.all(judged).then(
			(more) => setDone({ shots: done.shots.concat(...more), turns: done.turns + batch.length }),
			exit,
		);
	}, [playback, done, runTask, exit]);
	return useMemo(
		() => ({ ...done, review: done.turns === playback.turns.length ? reviewOf(playback, done.shots) : null }),
		[playback, done],
	);
}
