import { htmlEscape } from 'escape-goat';
import { gameLabel } from '../../arena/out-files.js';
import type { PlayedContest, Standing } from '../../arena/standings.js';
import { counted } from '../../engine/text.js';
import { columnsFor, runSummary, violationSentences } from './figures.js';
import type { TournamentResult } from './standings-files.js';
import type { TournamentFolder } from './tournament-folder.js';

export const pageStart =
	'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="battleship-tui">';

/** The contests share this many links, so that the page of a large tournament still opens quickly. */
const mostLinks = 20_000;

const style = `
:root { color-scheme: light dark; --line: #8884; --won: 33 133 208; --lost: 222 110 40 }
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; padding: 0 1rem; max-width: 78rem }
h1 { margin-bottom: 0 } h2 { margin: 2rem 0 .3rem } p { margin: .3rem 0 .8rem } .note { opacity: .75 }
p, li, summary { overflow-wrap: anywhere } .scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .25rem .7rem; text-align: right; border-bottom: 1px solid var(--line) }
tr > :first-child { text-align: left; position: sticky; left: 0; background: Canvas; max-width: 40vw; overflow: hidden; text-overflow: ellipsis }
.cross td, .cross thead th + th { padding: 0; text-align: center; min-width: 2.4rem; border: 1px solid var(--line) }
.cross a { display: block; padding: .25rem .3rem; color: inherit; text-decoration: none }
.cross a:hover, .cross a:focus { outline: 2px solid }
details { border-bottom: 1px solid var(--line); padding: .3rem 0 } summary { cursor: pointer }
.games a { display: inline-block; min-width: 2.2rem; margin: 1px; text-align: center; color: inherit; text-decoration: none; background: var(--line) }
.games .W { background: rgb(var(--won) / .45) } .games .L { background: rgb(var(--lost) / .45) }
.games .out { outline: 2px dashed; outline-offset: -2px }`;

/** One page with no script, and nothing to fetch. `games` is the length of a whole contest. */
export function standingsPage(
	result: TournamentResult,
	contests: readonly PlayedContest[],
	games: number,
	folder: TournamentFolder,
): string {
	const { standings, skipped } = result;
	const played = contests.filter((contest) => contest.games > 0);
	const linksEach = Math.max(1, Math.floor(mostLinks / played.length));
	const byNames = new Map(
		played.flatMap((it) => [it.names, it.names.toReversed()].map((names) => [names.join('\n'), it])),
	);
	const contestOf = (one: Standing, other: Standing): PlayedContest | undefined =>
		byNames.get(`${one.name}\n${other.name}`);
	const inOrder = standings.flatMap((one, rank) =>
		standings.slice(rank + 1).flatMap((other) => contestOf(one, other) ?? []),
	);
	return [
		pageStart,
		'<meta name="viewport" content="width=device-width, initial-scale=1">',
		`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
		`<title>Battleship standings</title>\n<style>${style}\n</style>`,
		htmlEscape`<h1>Battleship standings</h1>\n<p>${runSummary(result)}</p>`,
		standingsTable(standings),
		'<p class="note">Ratings are on the Elo scale, with 95% intervals, and average 1500. A lead of 100 wins 64% of games.</p>',
		'<h2>Cross table</h2>\n<p class="note">The wins of each row against each column. A cell leads to its games.</p>',
		crossTable(standings, contestOf),
		list('Commonest disqualifications', violationSentences(standings)),
		list(
			'Skipped',
			skipped.map(({ reason }) => reason),
		),
		'<h2>Games</h2>\n<p class="note">Each number is a record, for <code>battleship-tui replay FILE</code>.',
		'Blue is a win for the bot named first, orange a loss and grey a draw. Dashes mark a disqualification.</p>',
		...inOrder.map((contest) => contestSection(contest, games, linksEach, folder)),
		'</html>\n',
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

function standingsTable(standings: readonly Standing[]): string {
	const columns = columnsFor(standings);
	return tableOf(
		'standings',
		columns.map(({ title }) => `<th scope="col">${title}</th>`),
		standings.map((bot, rank) => [
			labelOf(bot, rank),
			...columns.map(({ textOf }) => htmlEscape`<td>${String(textOf(bot)).replace('+-', '± ')}</td>`),
		]),
	);
}

function crossTable(
	standings: readonly Standing[],
	contestOf: (one: Standing, other: Standing) => PlayedContest | undefined,
): string {
	function cell(row: Standing, column: Standing): string {
		const contest = contestOf(row, column);
		if (!contest) return '<td></td>';
		const [wins, losses] = [row.winsAgainst[column.name], column.winsAgainst[row.name]];
		const lead = (wins - losses) / contest.games;
		const colour = `rgb(var(--${lead > 0 ? 'won' : 'lost'})/${Math.abs(lead * 0.55).toFixed(2)})`;
		const title = `${row.name} ${wins}, ${column.name} ${losses}`;
		return htmlEscape`<td style="background:${colour}"><a href="#match${contest.number}" title="${title}">${wins}</a></td>`;
	}
	return tableOf(
		'cross',
		standings.map(({ name }, rank) => htmlEscape`<th scope="col" title="${name}">${rank + 1}</th>`),
		standings.map((row, rank) => [labelOf(row, rank), ...standings.map((column) => cell(row, column))]),
	);
}

function list(title: string, items: readonly string[]): string {
	return items.length === 0
		? ''
		: `<h2>${title}</h2>\n<ul>${items.map((it) => htmlEscape`<li>${it}</li>`).join('\n')}</ul>`;
}

/** The anchor is inside the section, since that is what makes a browser open it. */
function contestSection(contest: PlayedContest, games: number, links: number, folder: TournamentFolder): string {
	const { number, names, tallies, outcomes } = contest;
	const prefix = folder.prefixOf(contest);
	const records = [...outcomes.slice(0, links)].map((letter, game) => {
		const classes = letter.toUpperCase() + (letter === letter.toUpperCase() ? '' : ' out');
		return `<a class="${classes}" href="${prefix}-${gameLabel(game, games)}.json">${game + 1}</a>`;
	});
	const forfeited = tallies[0].forfeited + tallies[1].forfeited;
	const unlisted = contest.games - forfeited - records.length;
	const notes = [
		...(unlisted > 0
			? [`The folder has ${counted(unlisted, 'more record')}, as <code>${prefix}-game*.json</code>.`]
			: []),
		...(forfeited > 0 ? [`${counted(forfeited, 'game')} forfeited.`] : []),
		...names.flatMap((name, index) => {
			const log = `${prefix}-bot${index + 1}.log`;
			return folder.has(log) ? [htmlEscape`<a href="${log}">The log of <bdi>${name}</bdi></a>.`] : [];
		}),
	];
	const score = htmlEscape`<bdi>${names[0]}</bdi> <b>${tallies[0].wins}–${tallies[1].wins}</b> <bdi>${names[1]}</bdi>`;
	const body = `<p class="games" id="match${number}" style="scroll-margin:4rem">${records.join(' ')}</p><p>${notes.join(' ')}</p>`;
	return `<details><summary>${score}</summary>${body}</details>`;
}
