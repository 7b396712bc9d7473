import type { Weakness } from '../coach/weakness.js';
import { InputError } from '../engine/result.js';
import { counted } from '../engine/text.js';
import { appraisedHistory } from '../history/history.js';
import type { Memory } from '../history/memories.js';
import { type Statistics, statisticsOf } from '../history/statistics.js';
import { mostStars } from '../progress/campaign.js';
import { learnedSentence } from '../text/learned.js';
import { statsLines } from '../text/stats.js';
import { inProcess } from '../worker/client.js';
import { print, warn } from './output.js';

const mostWarnings = 5;

export async function stats({ json }: { readonly json?: boolean }): Promise<void> {
	const statistics = statisticsOf(await appraisedHistory(inProcess));
	const { faults } = statistics;
	for (const fault of faults.slice(0, mostWarnings)) warn(`Left out ${fault}`);
	if (faults.length > mostWarnings) warn(`Left out ${counted(faults.length - mostWarnings, 'more file')}.`);
	print(json, dataOf(statistics), () => statsLines(statistics, 70));
}

export async function costliestWeakness(): Promise<Weakness> {
	const { costliest } = statisticsOf(await appraisedHistory(inProcess)).ratingHistory;
	if (costliest) return costliest.weakness;
	throw new InputError('The coach has found no fault to practise yet. Finish a classic game without hints first.');
}

function dataOf(statistics: Statistics): object {
	const { ratingHistory, stats, ladder, calendar, campaign, puzzles, memories } = statistics;
	const { rating } = ratingHistory;
	const { answered, solved, bestScore } = puzzles;
	const missions = campaign.missions.map(({ mission: { id }, stars, isOpen }) => ({
		id,
		stars: stars.filter(Boolean).length,
		isOpen,
	}));
	return {
		rating: rating?.shots ?? null,
		ratingMargin: rating?.margin ?? null,
		...stats,
		ladder,
		daily: { played: calendar.attempts.length, streak: calendar.streak },
		campaign: { stars: campaign.stars, mostStars, isWon: campaign.isWon, missions },
		puzzles: { answered, solved, bestScore },
		learned: memories.map(jsonOf),
	};
}

function jsonOf({ rules, learned }: Memory): object {
	const { size, ships, sinking, noTouch } = rules;
	const habit = learned.pattern?.trait ?? null;
	return { size, ships, sinking, noTouch, games: learned.games, habit, sentence: learnedSentence(rules, learned) };
}
