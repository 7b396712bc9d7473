import { shotsFired, type View } from '../engine/view.js';
import { readAttempts } from '../history/attempts.js';
import { summariesIn } from '../history/history.js';
import type { Debrief, Snapshot } from '../modes/snapshot.js';
import { campaignOf } from '../progress/campaign.js';
import { ratingChangeOf } from '../progress/rating.js';
import { personalBestOf } from '../progress/stats.js';
import { attemptOf, byDate, calendarOf, type DailyResult } from '../progress/streaks.js';
import { momentAt } from '../storage/dates.js';
import type { Daily, Summary } from '../storage/formats.js';
import type { Session } from './session.js';

// Both front ends take a game's ending from here.

/** Gives what can be said at once about a game that has ended. */
export function firstDebrief({ lineup: { daily }, view }: Snapshot): Debrief {
	return { appraisals: null, learned: null, daily: daily && view ? dailyResult(daily, view) : null };
}

/** Gives what follows from the game itself, once the coach has judged it and admiral has learned from it. */
export async function judgedDebrief(session: Session): Promise<Debrief> {
	const appraisals = session.snapshot().hasRecord ? await session.appraisals() : [];
	const learned = await session.learned();
	const { daily } = firstDebrief(session.snapshot());
	return { appraisals, learned, daily: daily && { ...daily, account: appraisals[0].account } };
}

/** Adds what follows from the player's other games, which means reading them all. */
export async function fullDebrief(session: Session): Promise<Debrief> {
	const debrief = await judgedDebrief(session);
	const history = await session.history();
	return { ...debrief, ...(history && standingAfter(history.own, summariesIn(history))) };
}

function standingAfter(own: Summary, summaries: readonly Summary[]): Pick<Debrief, 'best' | 'rating' | 'mission'> {
	const others = summaries.filter((it) => it !== own);
	const missions = own.mission ? campaignOf(summaries).missions : [];
	return {
		best: personalBestOf(own, others),
		rating: ratingChangeOf(own, summaries),
		mission: missions.find(({ mission }) => mission.id === own.mission),
	};
}

function dailyResult(daily: Daily, view: View): DailyResult {
	const attempt = attemptOf(daily, view);
	// The disk may have refused this attempt, so it is not taken from there.
	const attempts = [...readAttempts().attempts.filter(({ date }) => date !== daily.date), attempt].sort(byDate);
	const answers = shotsFired(view).map(({ answer }) => answer);
	return { ...calendarOf(attempts, momentAt()), attempt, answers, account: null };
}
