import { counted } from '../engine/text.js';
import type { Memory } from '../history/memories.js';
import { readStatistics } from '../history/statistics.js';
import { learnedSentence } from '../text/learned.js';
import { statsLines } from '../text/stats.js';
import { print, warn } from './output.js';

const mostWarnings = 5;

export function stats({ json }: { readonly json?: boolean }): void {
	const { stats: result, ladder, daily, memories, faults } = readStatistics();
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
