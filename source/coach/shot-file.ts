import { type Refusal, type Result, refuse } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import { parseShotLine, partsOfShot, type WrittenShot } from './shot-line.js';
import { type Heading, parseHeading, repeatsCells, rowsOf, type ShotRow, unreadColumns } from './shot-table.js';

// Tells a file's shots from its titles, headings and comments. Whatever could have been a shot is warned of, or refused.

const mostShots = 2000;
const mostTitles = 100;

/** A refusal, and the number of the first line at fault. */
export type LineRefusal = Refusal & { readonly line: number };

/** A warning about text that was passed over. */
export type LineWarning = { readonly line: number; readonly message: string };

export type ShotFile = {
	/** The shots before the fault, if there is one. */
	readonly shots: readonly (WrittenShot & { readonly line: number })[];
	readonly warnings: readonly LineWarning[];
	readonly fault: LineRefusal | null;
};

export function atLine(line: number, message: string): LineRefusal {
	return { ...refuse('bad-text', message), line };
}

export function parseShotFile(rules: Rules, text: string): ShotFile {
	const shots: ShotFile['shots'][number][] = [];
	const warnings: LineWarning[] = [];
	const titles: LineRefusal[] = [];
	const failing = (fault: LineRefusal): ShotFile => ({ shots, warnings, fault });

	const lines = text.split(/\r\n?|[\n\u2028]/);
	const table = tableIn(rules, lines);
	if (table && repeatsCells(table.heading))
		return failing(atLine(table.line, 'It heads several lists side by side. Keep one.'));
	const unread = table ? unreadColumns(table.heading).map(quoted).join(', ') : '';
	if (table && unread) warnings.push({ line: table.line, message: `What stands under ${unread} was not read.` });
	const rows = rowsIn(lines, table);
	if ('openQuote' in rows) return failing(atLine(rows.openQuote, 'A quotation mark is never closed.'));
	const board = rows.find((row) => row.text && row.board)?.board ?? '';
	for (const row of rows) {
		const { line } = row;
		const warn = (message: string): number => warnings.push({ line, message });
		const [written, comment] = withoutComment(row.text);
		const aside = `${comment} ${row.notes ?? ''}`.trim();
		const shot = /[\p{L}\p{N}\ufffd]/u.test(written) ? parseRow(rules, written, row) : null;
		const inAside = partsOfShot(rules, aside);
		const hasSunk = shot?.ok && shot.value.answer === 'sunk';
		if ((inAside.hasCellShape && inAside.hasAnswer) || (inAside.saysSunk && !hasSunk))
			warn(`${quoted(aside)} was not counted, since it is a note.`);
		if (!shot) continue;

		if (shot.ok) {
			if (row.board && row.board !== board)
				return failing(
					atLine(line, `It lists shots for both ${quoted(board)} and ${quoted(row.board)}. Keep those of one board.`),
				);
			if (shot.value.note) warn(`${quoted(shot.value.note)} was taken as a note.`);
			if (shots.push({ ...shot.value, line }) > mostShots)
				return failing(atLine(line, `The limit is ${mostShots} shots.`));
		} else if (!isLayout(rules, written)) {
			const { hasCell, hasAnswer } = partsOfShot(rules, written);
			const mayBeTitle = !hasCell && !hasAnswer && (shots.length === 0 || /^\s*#/.test(written));
			if (!mayBeTitle) return failing(atLine(line, shot.message));
			if (titles.push(atLine(line, shot.message)) > mostTitles) return failing(titles[0]);
			warn(`${quoted(written.trim())} was taken as a title.`);
		}
	}
	// If no line is a shot, the first supposed title is reported as the fault.
	const fault = shots.length === 0 ? (titles[0] ?? null) : checkAlphabets(shots);
	return { shots: fault ? [] : shots, warnings, fault };
}

/** Reads a row by its columns, or failing that as a plain line. */
function parseRow(rules: Rules, written: string, { whole, notes }: ShotRow): Result<WrittenShot> {
	const byColumns = parseShotLine(rules, written);
	// A note that is only a ship's name says which ship it was.
	if (byColumns.ok && byColumns.value.ship === null && /^[\p{L} ]{3,}$/u.test(notes ?? '')) {
		const named = parseShotLine(rules, `${written} ${notes}`);
		if (named.ok && named.value.answer === byColumns.value.answer) return named;
	}
	const asItStands = byColumns.ok || whole === undefined ? byColumns : parseShotLine(rules, withoutComment(whole)[0]);
	if (asItStands.ok) return asItStands;
	return written.includes('\ufffd') ? refuse('bad-text', 'It is not UTF-8 text. Save the file as UTF-8.') : byColumns;
}

/** Whether a line only arranges the list: a heading, a spreadsheet's `sep=,`, "Round 2" or a total. */
function isLayout(rules: Rules, written: string): boolean {
	const text = normalised(written.slice(0, 1000));
	if (/^"?sep=.?"?[,;]*$/.test(text) || /^\P{L}*(?:round|turn|salvo|shot|move) ?#?\d+\P{L}{0,20}$/u.test(text))
		return true;
	const { hasCellShape, hasAnswer } = partsOfShot(rules, text);
	return /^\W*totals?\b/.test(text) ? !(hasCellShape && hasAnswer) : parseHeading(written) !== null;
}

/** A `#` that starts no comment: it numbers the shot, or belongs to a spreadsheet's error. */
const leadingHash = /^[^\w#]{0,9}(?:(?:shot|turn|move|round) ?# ?\d|#(?:\d|REF!|N\/A|VALUE!|NAME\?|NUM!|DIV\/0!))/i;

function withoutComment(line: string): [text: string, comment: string] {
	const lead = leadingHash.exec(line)?.[0].length ?? 0;
	const start = line.slice(lead).search(/#|\/\//);
	return start < 0 ? [line, ''] : [line.slice(0, lead + start), line.slice(lead + start)];
}

type Table = { readonly line: number; readonly heading: Heading };

/** A list is a table if a heading comes before its first shot. Spaces alone don't set columns apart. */
function tableIn(rules: Rules, lines: readonly string[]): Table | null {
	for (const [place, text] of lines.slice(0, mostTitles).entries()) {
		const heading = parseHeading(text);
		if (heading && heading.delimiter !== ' ') return { line: place + 1, heading };
		if (parseShotLine(rules, withoutComment(text)[0]).ok) break;
	}
	return null;
}

/** Each line is a row as it stands, apart from those of the table. */
function rowsIn(lines: readonly string[], table: Table | null): ReturnType<typeof rowsOf> {
	const isInTable = (text: string, place: number): boolean =>
		table !== null && place >= table.line && text !== lines[table.line - 1] && withoutComment(text)[0].trim() !== '';
	const others = lines.flatMap((text, place) =>
		text.trim() && !isInTable(text, place) ? [{ line: place + 1, text }] : [],
	);
	const rows = table
		? rowsOf(
				lines.map((text, place) => (isInTable(text, place) ? text : '')),
				table.heading,
			)
		: [];
	return 'openQuote' in rows ? rows : [...others, ...rows];
}

/** В and Е look like B and E, but head other rows, so a list in both alphabets can't be trusted with them. */
function checkAlphabets(shots: ShotFile['shots']): LineRefusal | null {
	const isMixed = [/[b-z]/, /[б-я]/].every((alphabet) => shots.some(({ row }) => alphabet.test(row)));
	const doubtful = isMixed && shots.find(({ row }) => /[beве]/.test(row));
	if (!doubtful) return null;
	const letter = quoted(doubtful.row.toUpperCase());
	return atLine(
		doubtful.line,
		`The list has both Latin and Cyrillic rows, so ${letter} could be either. Keep to one alphabet.`,
	);
}
