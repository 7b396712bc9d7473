import type { PuzzleProgress } from '../coach/puzzles/progress.js';
import { resized, ruleSetNames, ruleSets } from '../engine/rules.js';
import { capitalised, counted, percent } from '../engine/text.js';
import type { Campaign } from '../progress/campaign.js';
import type { RatingHistory } from '../progress/rating.js';
import type { Stats } from '../progress/stats.js';
import type { Calendar } from '../progress/streaks.js';
import { starsText } from './campaign.js';
import { dailyRecord, spreadSentence } from './daily.js';
import { percentGrid } from './grids.js';
import { type FleetFindings, memoryLines } from './learned.js';
import { plot } from './plot.js';
import { costliestSentence, leftSentence, noRatingSentence, ratingText, yardsticksWith } from './rating.js';
import { table } from './table.js';

type Reported = {
	readonly ratingHistory: RatingHistory;
	readonly stats: Stats;
	readonly campaign: Campaign;
	readonly calendar: Calendar;
	readonly puzzles: PuzzleProgress;
	readonly memories: readonly FleetFindings[];
};

export function statsLines(figures: Reported, width: number): string[] {
	const { ratingHistory, stats, memories } = figures;
	const learned = memories.length > 0 ? ['What Admiral has learned', ...memoryLines(memories)] : [];
	const blocks = [
		ratingLines(ratingHistory, width),
		faultLines(ratingHistory),
		goalLines(figures),
		resultLines(stats),
		hidingLines(stats),
		learned,
	];
	return blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : [])).slice(1);
}

function ratingLines(ratingHistory: RatingHistory, width: number): string[] {
	const { rating, series } = ratingHistory;
	if (!rating) return [noRatingSentence(ratingHistory)];
	const shown = series.slice(-100);
	// The ends are swapped, so that the graph rises as the player improves.
	const range = { most: Math.floor(Math.min(...shown)), least: Math.floor(Math.max(...shown)) + 1 };
	return [
		`Rating: ${ratingText(rating)}. Fewer is better.`,
		`${yardsticksWith(rating)
			.map(({ name, shots }) => `${name} ${shots.toFixed(1)}`)
			.join(', ')}.`,
		...(shown.length > 1 ? plot({ series: shown, ...range, ends: ['earlier', 'latest'], width, height: 7 }) : []),
	];
}

function faultLines(ratingHistory: RatingHistory): string[] {
	const offer = ratingHistory.costliest && 'For puzzles on that, run "battleship-tui puzzle --practice".';
	return [leftSentence(ratingHistory), costliestSentence(ratingHistory), offer].filter((line) => line !== null);
}

function goalLines({ campaign, calendar: { attempts, streak }, puzzles }: Reported): string[] {
	const { answered, solved, bestScore } = puzzles;
	return [
		...(campaign.missions.some(({ games }) => games > 0) ? [`Campaign: ${starsText(campaign)}.`] : []),
		...(attempts.length > 0 ? [dailyRecord(attempts.length, streak), spreadSentence(attempts)] : []),
		...(answered > 0 ? [`Puzzles: ${solved} of ${answered} solved. Best run: ${bestScore}.`] : []),
	];
}

/** `Classic v Hunter`. Shots on different boards can't be compared, so any board but the usual one is named. */
export function pairingText({ rules, size, opponent }: Stats['results'][number]): string {
	const isUsual = ruleSetNames.some((name) => name === rules && ruleSets[name].size === size);
	return `${capitalised(rules)}${isUsual ? '' : ` ${size}x${size}`} v ${opponent}`;
}

function resultLines({ games, wins, losses, assisted, results, streaks }: Stats): string[] {
	if (games === 0) return ['No finished games yet. Play one, and it will be counted here.'];
	const run = streaks.current > 0 ? `${streaks.current} won` : `${-streaks.current} lost`;
	return [
		`${counted(games, 'game')}: ${wins} won, ${losses} lost${assisted > 0 ? `, ${assisted} assisted` : ''}.`,
		`Streak: ${run}. Longest: ${streaks.mostWins} won, ${streaks.mostLosses} lost.`,
		'',
		...table([
			['Game', 'Won', 'Lost', 'Win rate', 'Shots to win', 'Fewest'],
			...results.map((it) => [
				pairingText(it),
				it.wins,
				it.losses,
				percent(it.wins / it.games),
				it.meanShotsToWin?.toFixed(1) ?? '-',
				it.fewestShotsToWin ?? '-',
			]),
		]),
	];
}

function hidingLines({ hiding }: Stats): string[] {
	if (!hiding) return [];
	return [
		`Where your ships lay, in percent of ${counted(hiding.games, 'game')}`,
		...percentGrid(resized(ruleSets.classic, hiding.shares.length), hiding.shares.flat()),
	];
}
