import { stringify } from 'csv-stringify/sync';
import { pageStart, standingsPage } from './standings-page.js';
import type { Tournament } from './tournament.js';
import type { ReportFile } from './tournament-folder.js';

/** The page must come last, since `arena` prints the last path. */
export const reports: readonly (ReportFile & { readonly make: typeof standingsPage })[] = [
	{ name: 'standings.json', signature: '{\n  "games": ', make: ({ result }) => `${JSON.stringify(result, null, 2)}\n` },
	{ name: 'standings.csv', signature: '\uFEFFrank,name,wins,draws,', make: standingsCsv },
	{ name: 'index.html', signature: pageStart, make: standingsPage },
];

/** Excel needs the byte-order mark to read UTF-8, and would run a name that starts with = as a formula. */
function standingsCsv({ result: { standings, skipped } }: Tournament): string {
	const rows = standings.map((bot, rank) => ({
		rank: rank + 1,
		name: bot.name,
		wins: bot.wins,
		draws: bot.draws,
		losses: bot.losses,
		disqualified: bot.disqualified,
		forfeited: bot.forfeited,
		winRate: Number(bot.winRate.toFixed(4)),
		winRateLow: Number(bot.interval[0].toFixed(4)),
		winRateHigh: Number(bot.interval[1].toFixed(4)),
		rating: bot.rating,
		ratingLow: bot.ratingInterval?.[0],
		ratingHigh: bot.ratingInterval?.[1],
		millisecondsPerMove: bot.millisecondsPerMove,
		path: bot.path,
		commonestDisqualification: bot.commonestDisqualification?.reason,
		skipped: '',
	}));
	const absent = skipped.map(({ name, path, reason }) => ({ name, path, skipped: reason }));
	// Some spreadsheets split at semicolons, so a name that holds one is quoted.
	return stringify([...rows, ...absent], { header: true, bom: true, escape_formulas: true, quoted_match: /[;\t]/ });
}
