// The work that can take long enough to hold up a screen. Each is a pure function, so any thread can run it.

import { type Habits, learn } from '../bots/admiral/habits.js';
import { type Learned, learnedFrom } from '../bots/admiral/patterns/learned.js';
import { type StrategyName, strategies } from '../bots/strategies.js';
import { type Performance, performancesIn } from '../coach/digest.js';
import { Playback } from '../coach/playback.js';
import { type Appraisal, appraisalOf } from '../coach/review.js';
import type { Action } from '../engine/action.js';
import { createRandom } from '../engine/random.js';
import type { GameRecord } from '../engine/record.js';
import type { Rules } from '../engine/rules.js';
import type { View } from '../engine/view.js';

export { adviceFor } from '../coach/advice.js';
export { judge } from '../coach/judge.js';
export { mistakesIn } from '../coach/puzzles/find.js';
export { generatePuzzle } from './generate-puzzle.js';

type BotTurn = { readonly name: StrategyName; readonly view: View; readonly seed: string; readonly habits?: Habits };

export function botAction({ name, view, seed, habits }: BotTurn): Action {
	return strategies[name].act(view, createRandom(seed), habits);
}

export function habitsAfter({ view, habits }: { readonly view: View; readonly habits?: Habits }): Habits {
	return learn(view, habits);
}

export function learnedIn({ habits, rules }: { readonly habits: Habits; readonly rules: Rules }): Learned {
	return learnedFrom(habits, rules);
}

/** Gives an appraisal for each person. */
export function appraisalsIn(record: GameRecord): Appraisal[] {
	const playback = new Playback(record);
	return record.humans.map((seat) => appraisalOf(playback, seat));
}

export function performancesInRecord({
	record,
	file,
}: {
	readonly record: GameRecord;
	readonly file: string;
}): Performance[] {
	return performancesIn(new Playback(record), file);
}
