import type { Answer } from '../engine/observation.js';
import type { Moment } from './dates.js';
import { addDays, dateOf } from './dates.js';
import type { Daily, Summary } from './formats.js';
import { filesIn } from './home.js';
// The attempts at daily fleets are ordinary saves and records, so no second file can fall out of step with them.

export type Attempt = Daily & Pick<Summary, 'result' | 'shots'>;

export type Streak = { readonly current: number; readonly longest: number };

/** A finished attempt, with its answers in order and the coach's figures, among all the `attempts`. */
export type DailyResult = {
	readonly attempt: Attempt;
	readonly answers: readonly Answer[];
	readonly accuracy: number | null;
	readonly luck: number | null;
	readonly attempts: readonly Attempt[];
	readonly streak: Streak;
};

/** What a file's name ends in, which finds a day's game without reading any. */
export function dailyTag(date: string): string {
	return `daily-${date}`;
}

export function dailyTagIn(file: string): string | undefined {
	return /(daily-[\d-]{10})\.json$/.exec(file)?.[1];
}

/** The finished ones come first. */
export function dailyFiles(): string[] {
	return ['games', 'saves'].flatMap((folder) => filesIn(folder)).filter(dailyTagIn);
}

/** The first for each date, in order of date. */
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

/** Takes the attempts in order of date. After a clock is set back, the current streak is the one that lies ahead. */
export function streakOf(attempts: readonly Attempt[], now: Moment): Streak {
	const runs: { last: Attempt; days: number }[] = [];
	for (const attempt of attempts.filter(countsForStreak)) {
		const run = runs.at(-1);
		if (run && isInTime(run.last, attempt)) runs[runs.length - 1] = { last: attempt, days: run.days + 1 };
		else runs.push({ last: attempt, days: 1 });
	}
	return {
		current: runs.find(({ last }) => isInTime(last, now))?.days ?? 0,
		longest: Math.max(0, ...runs.map(({ days }) => days)),
	};
}

/** Whether no day has been missed since the attempt. A flight east can skip a date, so the old time zone will do too. */
function isInTime(last: Attempt, { time, utcOffset }: Moment): boolean {
	return dateOf({ time, utcOffset: Math.min(utcOffset, last.utcOffset) }) <= addDays(last.date, 1);
}
