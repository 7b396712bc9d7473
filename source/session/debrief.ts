import { shotsFired, type View } from '../engine/view.js';
import { readAttempts } from '../history/attempts.js';
import type { Debrief, Snapshot } from '../modes/snapshot.js';
import { attemptOf, byDate, calendarOf, type DailyResult } from '../progress/streaks.js';
import { momentAt } from '../storage/dates.js';
import type { Daily } from '../storage/formats.js';
import type { Session } from './session.js';

// Both front ends take a game's ending from here.

/** Gives what can be said at once about a game that has ended. */
export function firstDebrief({ lineup: { daily }, view }: Snapshot): Debrief {
	return { ratings: null, learned: null, daily: daily && view ? dailyResult(daily, view) : null };
}

/** Gives all of it, once the coach has judged the game and admiral has learned from it. */
export async function fullDebrief(session: Session): Promise<Debrief> {
	const ratings = session.snapshot().hasRecord ? await session.ratings() : [];
	const learned = await session.learned();
	const { daily } = firstDebrief(session.snapshot());
	return { ratings, learned, daily: daily && { ...daily, account: ratings[0].account } };
}

function dailyResult(daily: Daily, view: View): DailyResult {
	const attempt = attemptOf(daily, view);
	// The disk may have refused this attempt, so it is not taken from there.
	const attempts = [...readAttempts().attempts.filter(({ date }) => date !== daily.date), attempt].sort(byDate);
	const answers = shotsFired(view).map(({ answer }) => answer);
	return { ...calendarOf(attempts, momentAt()), attempt, answers, account: null };
}
