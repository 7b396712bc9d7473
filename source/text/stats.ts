import { resized, ruleSets } from '../engine/rules.js';
import { capitalised, counted, percent } from '../engine/text.js';
import type { Stats } from '../progress/stats.js';
import type { Streak } from '../progress/streaks.js';
import { dailyRecord } from './daily.js';
import { percentGrid } from './grids.js';
import { type FleetFindings, memoryLines } from './learned.js';
import { plot } from './plot.js';
import { table } from './table.js';

type Extras = {
	/** For each rule set that has been played, the opponent to try next. */
	readonly ladder: readonly { readonly rules: string; readonly next: string | null }[];
	readonly daily: { readonly played: number; readonly streak: Streak };
};

export function statsLines(stats: Stats & Extras, memories: readonly FleetFindings[], width: number): string[] {
	const { games, wins, losses, assisted, results, streaks } = stats;
	if (games === 0)
		return [
			'No finished games yet. Play one, and it will be counted here.',
			...dailyLines(stats),
			...learnedLines(memories),
		];
	const run = streaks.current > 0 ? `${streaks.current} won` : `${-streaks.current} lost`;
	return [
		`${counted(games, 'game')}: ${wins} won, ${losses} lost${assisted > 0 ? `, ${assisted} assisted` : ''}.`,
		`Streak: ${run}. Longest: ${streaks.mostWins} won, ${streaks.mostLosses} lost.`,
		'',
		...table([
			['Game', 'Won', 'Lost', 'Win rate', 'Shots to win', 'Fewest'],
			...results.map((it) => [
				`${capitalised(it.rules)} v ${it.opponent}`,
				it.wins,
				it.losses,
				percent(it.wins / it.games),
				it.meanShotsToWin?.toFixed(1) ?? '-',
				it.fewestShotsToWin ?? '-',
			]),
		]),
		...ladderLines(stats),
		...dailyLines(stats),
		...accuracyLines(stats, width),
		...hidingLines(stats),
		...learnedLines(memories),
	];
}

function ladderLines({ ladder }: Extras): string[] {
	const games = ladder.flatMap(({ rules, next }) => (next ? [`${capitalised(rules)} v ${capitalised(next)}`] : []));
	return games.length > 0 ? ['', `To try next: ${games.join(', ')}.`] : [];
}

function dailyLines({ daily: { played, streak } }: Extras): string[] {
	return played > 0 ? ['', dailyRecord(played, streak)] : [];
}

function learnedLines(memories: readonly FleetFindings[]): string[] {
	return memories.length > 0 ? ['', 'What Admiral has learned', ...memoryLines(memories)] : [];
}

function accuracyLines({ accuracy }: Stats, width: number): string[] {
	if (accuracy.length === 0) return [];
	const series = accuracy.map((share) => share * 100);
	const least = Math.min(90, Math.floor(series.reduce((one, other) => Math.min(one, other)) / 10) * 10);
	return [
		'',
		`Skill, as the coach judged ${counted(accuracy.length, 'game')} without hints. The latest: ${percent(accuracy[accuracy.length - 1])}.`,
		...plot({ series, least, most: 100, unit: '%', ends: ['first', 'latest'], width, height: 7 }),
	];
}

function hidingLines({ hiding }: Stats): string[] {
	if (!hiding) return [];
	return [
		'',
		`Where your ships lay, in percent of ${counted(hiding.games, 'game')}`,
		...percentGrid(resized(ruleSets.classic, hiding.shares.length), hiding.shares.flat()),
	];
}
