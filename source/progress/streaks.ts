import type { Account } from '../coach/account.js';
import type { Answer } from '../engine/observation.js';
import { shotsFired, type View } from '../engine/view.js';
import { addDays, dateOf, type Moment } from '../storage/dates.js';
import type { Daily, Summary } from '../storage/formats.js';

export type Attempt = Daily & Pick<Summary, 'result' | 'shots'>;

export type Streak = { readonly current: number; readonly longest: number };

/** The attempts at all the daily fleets, in order of date, as they stand today. */
export type Calendar = { readonly today: string; readonly attempts: readonly Attempt[]; readonly streak: Streak };

/** A finished attempt, with its answers in order and the coach's figures. */
export type DailyResult = Calendar & {
	readonly attempt: Attempt;
	readonly answers: readonly Answer[];
	readonly account: Account | null;
};

export function calendarOf(attempts: readonly Attempt[], now: Moment): Calendar {
	return { today: dateOf(now), attempts, streak: streakOf(attempts, now) };
}

export function isTodayDone({ today, attempts }: Calendar): boolean {
	return attempts.some(({ date, result }) => date === today && result !== 'unfinished');
}

/** Takes the view of an attempt that has ended. */
export function attemptOf(daily: Daily, view: View): Attempt {
	return { ...daily, result: view.outcome?.winner === view.seat ? 'win' : 'loss', shots: shotsFired(view).length };
}

/** Gives the first attempt at each date, in order of date. */
export function attemptsIn(summaries: readonly Summary[]): Attempt[] {
	const attempts = new Map<string, Attempt>();
	for (const { daily, result, shots } of summaries)
		if (daily && !attempts.has(daily.date)) attempts.set(daily.date, { ...daily, result, shots });
	return [...attempts.values()].sort(byDate);
}

export function byDate(one: Daily, other: Daily): number {
	return one.date < other.date ? -1 : 1;
}

/** Only the start matters, so midnight in mid-game changes nothing. */
export function isOnItsDay(daily: Daily): boolean {
	return dateOf(daily) === daily.date;
}

export function countsForStreak(attempt: Attempt): boolean {
	return attempt.result === 'win' && isOnItsDay(attempt);
}

/** Takes the attempts in order of date. One that is unfinished may still count, so it keeps a streak alive meanwhile. */
export function streakOf(attempts: readonly Attempt[], now: Moment): Streak {
	const runs: { last: Attempt; days: number }[] = [];
	for (const attempt of attempts.filter((it) => isOnItsDay(it) && it.result !== 'loss')) {
		const run = runs.at(-1);
		const days = Number(attempt.result === 'win');
		if (run && isInTime(run.last, attempt)) runs[runs.length - 1] = { last: attempt, days: run.days + days };
		else runs.push({ last: attempt, days });
	}
	const longestOf = (some: typeof runs): number => Math.max(0, ...some.map(({ days }) => days));
	// After a clock has been set back, several runs may lie ahead of it.
	return { current: longestOf(runs.filter(({ last }) => isInTime(last, now))), longest: longestOf(runs) };
}

const summerTimeMinutes = 60;

/** Whether no day has been missed since the attempt. A journey to a later time zone may swallow one. */
function isInTime(last: Attempt, now: Moment): boolean {
	return dateOf(now) <= addDays(last.date, now.utcOffset - last.utcOffset > summerTimeMinutes ? 2 : 1);
}
