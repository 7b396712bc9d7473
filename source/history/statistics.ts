import type { PuzzleProgress } from '../coach/puzzles/progress.js';
import { ruleSetNames, ruleSets } from '../engine/rules.js';
import { type Campaign, campaignOf } from '../progress/campaign.js';
import { ladderOf } from '../progress/ladder.js';
import { type RatingHistory, ratedGames, ratingOver } from '../progress/rating.js';
import { type Stats, statsOf } from '../progress/stats.js';
import { attemptsIn, type Calendar, calendarOf } from '../progress/streaks.js';
import { momentAt } from '../storage/dates.js';
import type { Listing } from '../storage/summaries.js';
import { missionEnding } from '../storage/tags.js';
import { readAttempts } from './attempts.js';
import { readHistory, summariesIn, unappraisedIn } from './history.js';
import { type Memory, readMemories } from './memories.js';
import { readPuzzleRecord } from './puzzle-progress.js';

/** How far the player has come in the campaign, the daily fleets and the puzzles. */
export type Goals = { readonly campaign: Campaign; readonly calendar: Calendar; readonly puzzles: PuzzleProgress };

/** It reads only the missions and the daily fleets, so it is quick, but it opens no mission early. */
export function readGoals(): Goals {
	const campaign = campaignOf(summariesIn(readHistory(missionEnding)));
	return { campaign, calendar: readAttempts(), puzzles: readPuzzleRecord().progress };
}

/** All that the statistics show, in either front end. `faults` has a message for each file that was left out. */
export type Statistics = Goals & {
	readonly ratingHistory: RatingHistory;
	readonly stats: Stats;
	/** For each rule set that has been played, the opponent to try next. */
	readonly ladder: readonly { readonly rules: string; readonly next: string | null }[];
	readonly memories: readonly Memory[];
	readonly faults: readonly string[];
	/** False while the coach has games to catch up on. */
	readonly isComplete: boolean;
};

export function statisticsOf(history: Listing): Statistics {
	const summaries = summariesIn(history);
	const stats = statsOf(summaries);
	const played = ruleSetNames.filter((name) => stats.results.some(({ rules }) => rules === name));
	const { memories, faults: habitFaults } = readMemories();
	const { progress, fault } = readPuzzleRecord();
	return {
		ratingHistory: ratingOver(ratedGames(summaries)),
		stats,
		ladder: played.map((rules) => ({ rules, next: ladderOf(summaries, rules, ruleSets[rules]).next })),
		campaign: campaignOf(summaries),
		calendar: calendarOf(attemptsIn(summaries), momentAt()),
		puzzles: progress,
		memories,
		faults: [...history.faults, ...habitFaults, ...(fault ? [fault] : [])],
		isComplete: unappraisedIn(history).length === 0,
	};
}
