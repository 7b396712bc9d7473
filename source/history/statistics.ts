import { ruleSetNames, ruleSets } from '../engine/rules.js';
import { ladderOf } from '../progress/ladder.js';
import { type Stats, statsOf } from '../progress/stats.js';
import type { Streak } from '../progress/streaks.js';
import { readFinished } from '../storage/summaries.js';
import { readAttempts } from './attempts.js';
import { type Memory, readMemories } from './memories.js';

/** All that the statistics show, in either front end. `faults` has a message for each file that was left out. */
export type Statistics = {
	readonly stats: Stats;
	/** For each rule set that has been played, the opponent to try next. */
	readonly ladder: readonly { readonly rules: string; readonly next: string | null }[];
	readonly daily: { readonly played: number; readonly streak: Streak };
	readonly memories: readonly Memory[];
	readonly faults: readonly string[];
};

export function readStatistics(): Statistics {
	const { summaries, faults } = readFinished();
	const stats = statsOf(summaries);
	const played = ruleSetNames.filter((name) => stats.results.some(({ rules }) => rules === name));
	const { attempts, streak } = readAttempts();
	const { memories, faults: habitFaults } = readMemories();
	return {
		stats,
		ladder: played.map((rules) => ({ rules, next: ladderOf(summaries, rules, ruleSets[rules]).next })),
		daily: { played: attempts.length, streak },
		memories,
		faults: [...faults, ...habitFaults],
	};
}
