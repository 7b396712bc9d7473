import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import type { Standing } from '../../arena/standings.js';
import { printable } from '../../engine/text.js';
import { table } from '../../text/table.js';
import { columnsFor, runSummary, violationSentences } from './figures.js';
import { contestFinder, type Tournament } from './tournament.js';
import { windowWidth, wrapped } from './window.js';

/** A narrow window drops these columns, in order, before any name is cut below `shortestLabel`. */
const dispensable = ['95% interval', 'Disqualified', 'Draws', 'Losses', 'A move', 'Wins', 'Rating'];
const shortestLabel = 16;

/** `page` is the path of the page, if there is one. */
export function standingsLines(tournament: Tournament, page?: string): string[] {
	const { result, champion } = tournament;
	const { standings, skipped } = result;
	const violations = violationSentences(standings);
	const tooWide = `The cross table is too wide for this window.${page ? '' : ' --out DIR gives it as a page.'}`;
	const sections = [
		wrapped(`${runSummary(result)}${champion === null ? '' : `. Each bot played ${champion} alone.`}`),
		mainTable(standings),
		crossTable(tournament) ?? wrapped(tooWide),
		violations.length > 0 ? ['Commonest disqualification', ...violations.flatMap((line) => wrapped(line, 2))] : [],
		skipped.length > 0
			? ['Did not play', ...skipped.flatMap(({ name, reason }) => wrapped(`${name}: ${printable(reason, 500)}`, 2))]
			: [],
		page ? wrapped(`Standings and games, as a page: ${printable(page, 300)}`) : [],
	];
	return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function mainTable(standings: readonly Standing[]): string[] {
	let columns = columnsFor(standings);
	const rowsOf = (): (string | number)[][] => [
		['Bot', ...columns.map(({ title }) => title)],
		...standings.map((standing, rank) => [labelOf(standing, rank), ...columns.map(({ textOf }) => textOf(standing))]),
	];
	for (const title of dispensable) {
		const lines = fitted(rowsOf(), shortestLabel);
		if (lines) return lines;
		columns = columns.filter((column) => column.title !== title);
	}
	return fitted(rowsOf(), 6) ?? table(rowsOf());
}

function crossTable(tournament: Tournament): string[] | null {
	const {
		result: { standings },
		champion,
	} = tournament;
	const contestOf = contestFinder(tournament);
	const opponents = standings.filter(({ name }) => (champion ?? name) === name);
	const rowsWith = (title: string, head: string, cellOf: (wins: number, losses: number) => string): string[][] => [
		[title, ...opponents.map((column) => head.replace('#', String(standings.indexOf(column) + 1)))],
		...standings.map((row, rank) => [
			labelOf(row, rank),
			...opponents.map((column) =>
				contestOf(row, column) ? cellOf(row.winsAgainst[column.name], column.winsAgainst[row.name]) : '-',
			),
		]),
	];
	return (
		fitted(
			rowsWith('Head to head', 'v #.', (wins, losses) => `${wins}-${losses}`),
			shortestLabel,
		) ?? fitted(rowsWith('Wins against', '#.', String), 12)
	);
}

function labelOf({ name }: Standing, rank: number): string {
	return `${rank + 1}. ${name}`;
}

/** The table within the window, with its labels cut if need be, or null if they would be cut below `shortest`. */
function fitted(rows: readonly (readonly (string | number)[])[], shortest: number): string[] | null {
	const widest = (texts: readonly (string | number)[]): number => Math.max(...texts.map((it) => stringWidth(`${it}`)));
	const excess = widest(table(rows)) - windowWidth();
	if (excess <= 0) return table(rows);
	const room = widest(rows.map(([label]) => label)) - excess;
	if (room < shortest) return null;
	const cut = (label: string): string => (stringWidth(label) > room ? `${sliceAnsi(label, 0, room - 2)}..` : label);
	return table(rows.map(([label, ...rest]) => [cut(String(label)), ...rest]));
}
