import { ruleSetNames, ruleSets } from '../engine/rules.js';
import { counted } from '../engine/text.js';
import { type Memory, readMemories } from '../history/memories.js';
import { readAttempts } from '../history/results.js';
import { ladderOf } from '../progress/ladder.js';
import { statsOf } from '../progress/stats.js';
import { streakOf } from '../progress/streaks.js';
import { momentAt } from '../storage/dates.js';
import { readFinished } from '../storage/summaries.js';
import { learnedSentence } from '../text/learned.js';
import { statsLines } from '../text/stats.js';
import { print, warn } from './output.js';

const mostWarnings = 5;

export function stats({ json }: { readonly json?: boolean }): void {
	const { summaries, faults: gameFaults } = readFinished();
	const result = statsOf(summaries);
	const played = ruleSetNames.filter((name) => result.results.some(({ rules }) => rules === name));
	const ladder = played.map((rules) => ({ rules, next: ladderOf(summaries, rules, ruleSets[rules]).next }));
	const { attempts } = readAttempts();
	const daily = { played: attempts.length, streak: streakOf(attempts, momentAt()) };
	const { memories, faults: habitFaults } = readMemories();
	const faults = [...gameFaults, ...habitFaults];
	for (const fault of faults.slice(0, mostWarnings)) warn(`Left out ${fault}`);
	if (faults.length > mostWarnings) warn(`Left out ${counted(faults.length - mostWarnings, 'more file')}.`);
	print(json, { ...result, ladder, daily, learned: memories.map(jsonOf) }, () =>
		statsLines({ ...result, ladder, daily }, memories, 70),
	);
}

function jsonOf({ rules, learned }: Memory): object {
	const { size, ships, sinking, noTouch } = rules;
	const habit = learned.pattern?.trait ?? null;
	return { size, ships, sinking, noTouch, games: learned.games, habit, sentence: learnedSentence(rules, learned) };
}
