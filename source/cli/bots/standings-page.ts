import { createHash } from 'node:crypto';
import { htmlEscape } from 'escape-goat';
import type { Standing } from '../../arena/standings.js';
import { readAsset } from './assets.js';
import { columnsFor, runSummary, violationSentences } from './figures.js';
import { contestSection } from './page-games.js';
import { contestFinder, type Tournament, type TournamentResult } from './tournament.js';
import type { TournamentFolder } from './tournament-folder.js';

export const pageStart =
	'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="battleship-tui">';

/** One page that fetches nothing, and can run no script but its own. */
export function standingsPage(tournament: Tournament, folder: TournamentFolder): string {
	const { result } = tournament;
	const { standings } = result;
	const contestOf = contestFinder(tournament);
	const inOrder = standings.flatMap((one, rank) =>
		standings.slice(rank + 1).flatMap((other) => contestOf(one, other) ?? []),
	);
	const champion = standings.find(({ name }) => name === tournament.champion);
	const script = readAsset('page.js');
	const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
	return [
		pageStart,
		'<meta name="viewport" content="width=device-width, initial-scale=1">',
		`<meta http-equiv="Content-Security-Policy" content="${policy}">`,
		`<title>Battleship standings</title>\n<style>${readAsset('page-style.css')}</style>`,
		htmlEscape`<h1>Battleship standings</h1>\n<p>${runSummary(result)}</p>`,
		standingsTable(result),
		'<p class="note">Ratings are on the Elo scale, with 95% intervals, and average 1500. A lead of 100 wins 64% of games.</p>',
		champion ? gauntletTable(tournament, champion) : crossTable(tournament),
		list('Commonest disqualifications', violationSentences(standings)),
		'<h2>Games</h2>\n<p class="note">Open a match, and choose a number to watch that game.',
		'Blue is a win for the bot named first, orange a loss and grey a draw. Dashes mark a disqualification.</p>',
		'<noscript><p>Watching a game needs JavaScript.</p></noscript>',
		...inOrder.map((contest) => contestSection(contest, tournament, folder)),
		readAsset('page-viewer.html'),
		`<script>${script}</script>\n</html>\n`,
	].join('\n');
}

function labelOf({ name, path }: Standing, rank: number): string {
	return htmlEscape`<th scope="row" title="${path ?? name}">${rank + 1}. <bdi>${name}</bdi></th>`;
}

function tableOf(kind: string, head: readonly string[], rows: readonly (readonly string[])[]): string {
	const body = rows.map((cells) => `<tr>${cells.join('')}</tr>`).join('\n');
	const heading = `<thead><tr><th scope="col">Bot</th>${head.join('')}</tr></thead>`;
	return `<div class="scroll"><table class="${kind}">${heading}<tbody>\n${body}\n</tbody></table></div>`;
}

function standingsTable({ standings, skipped }: TournamentResult): string {
	const columns = columnsFor(standings);
	return tableOf(
		'standings',
		columns.map(({ title }) => `<th scope="col">${title}</th>`),
		[
			...standings.map((bot, rank) => [
				labelOf(bot, rank),
				...columns.map(({ textOf }) => htmlEscape`<td>${String(textOf(bot)).replace('+-', '± ')}</td>`),
			]),
			...skipped.map(({ name, path, reason }) => [
				htmlEscape`<th scope="row" title="${path ?? name}"><bdi>${name}</bdi></th>`,
				htmlEscape`<td class="reason" colspan="${columns.length}"><span>Did not play. ${reason}</span></td>`,
			]),
		],
	);
}

function gauntletTable(tournament: Tournament, champion: Standing): string {
	const contestOf = contestFinder(tournament);
	function cellsOf(bot: Standing): string {
		const contest = contestOf(bot, champion);
		if (!contest) return '<td class="reason" colspan="4">Not played yet</td>';
		const [wins, losses] = [bot.winsAgainst[champion.name], champion.winsAgainst[bot.name]];
		const link = `<a href="#match${contest.number}">${contest.games}</a>`;
		return [wins, contest.games - wins - losses, losses, link].map((text) => `<td>${text}</td>`).join('');
	}
	return (
		htmlEscape`<h2>Against <bdi>${champion.name}</bdi></h2>\n<p class="note">Each bot played this one alone.</p>\n` +
		tableOf(
			'gauntlet',
			['Wins', 'Draws', 'Losses', 'Games'].map((title) => `<th scope="col">${title}</th>`),
			tournament.result.standings.flatMap((bot, rank) =>
				bot === champion ? [] : [[labelOf(bot, rank), cellsOf(bot)]],
			),
		)
	);
}

function crossTable(tournament: Tournament): string {
	const { standings } = tournament.result;
	const contestOf = contestFinder(tournament);
	function cell(row: Standing, column: Standing): string {
		const contest = contestOf(row, column);
		if (!contest) return '<td></td>';
		const [wins, losses] = [row.winsAgainst[column.name], column.winsAgainst[row.name]];
		const lead = (wins - losses) / contest.games;
		const colour = `rgb(var(--${lead > 0 ? 'won' : 'lost'})/${Math.abs(lead * 0.55).toFixed(2)})`;
		const title = `${row.name} ${wins}, ${column.name} ${losses}`;
		return htmlEscape`<td style="background:${colour}"><a href="#match${contest.number}" title="${title}">${wins}</a></td>`;
	}
	const heading =
		'<h2>Cross table</h2>\n<p class="note">The wins of each row against each column. A cell leads to its games.</p>\n';
	return (
		heading +
		tableOf(
			'cross',
			standings.map(({ name }, rank) => htmlEscape`<th scope="col" title="${name}">${rank + 1}</th>`),
			standings.map((row, rank) => [labelOf(row, rank), ...standings.map((column) => cell(row, column))]),
		)
	);
}

function list(title: string, items: readonly string[]): string {
	return items.length === 0
		? ''
		: `<h2>${title}</h2>\n<ul>${items.map((it) => htmlEscape`<li>${it}</li>`).join('\n')}</ul>`;
}
