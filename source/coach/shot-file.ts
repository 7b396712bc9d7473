import { type Refusal, refuse } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import { parseShotLine, partsOfShot, type WrittenShot } from './shot-line.js';
import { parseHeading, type Row, rowsOf } from './shot-table.js';

// Tells a file's shots from its titles, headings and comments. Whatever could have been a shot is warned of, or refused.

const mostShots = 2000;

/** A refusal, and the number of the first line at fault. */
export type LineRefusal = Refusal & { readonly line: number };

export type ShotFile = {
	/** Those before the fault, if there is one. */
	readonly shots: readonly (WrittenShot & { readonly line: number })[];
	readonly warnings: readonly string[];
	readonly fault: LineRefusal | null;
};

export function atLine(line: number, message: string): LineRefusal {
	return { ...refuse('bad-text', message), line };
}

const spreadsheetHint = /^\W*sep=/i;
const section = /^\P{L}*(?:(?:round|turn|salvo|shot|move) ?#?\d+|totals?\b.*)\P{L}*$/u;
/** `#1` numbers a shot, and any other `#` starts a comment. */
const comment = /\/\/|(?<!^\W*(?:shot|turn|move|round)? ?)#|#(?!\d)(?<!(?:shot|turn|move|round) ?#)/i;

export function parseShotFile(rules: Rules, text: string): ShotFile {
	const shots: ShotFile['shots'][number][] = [];
	const warnings: string[] = [];
	let title: LineRefusal | null = null;
	const failing = (line: number, message: string): ShotFile => ({ shots, warnings, fault: atLine(line, message) });

	const rows = rowsIn(rules, text.split(/\r\n?|[\n\u2028]/));
	if ('openQuote' in rows) return failing(rows.openQuote, 'A quotation mark is never closed.');
	const shooter = rows.find((row) => row.text && row.shooter)?.shooter;
	for (const row of rows) {
		const { line, notes = '' } = row;
		const [written, remark] = withoutComment(row.text);
		const aside = partsOfShot(rules, `${remark} ${notes}`);
		const warn = (message: string): number => warnings.push(`Line ${line}: ${message}`);
		if (aside.hasCell && aside.hasAnswer)
			warn(`The shot in ${quoted(`${remark} ${notes}`.trim())} was not counted, since that is a note.`);
		if (!/[\p{L}\p{N}\ufffd]/u.test(written) || spreadsheetHint.test(written) || parseHeading(written)) continue;

		const byColumns = parseShotLine(rules, written);
		const asWhole =
			byColumns.ok || row.whole === undefined ? byColumns : parseShotLine(rules, withoutComment(row.whole)[0]);
		const shot = asWhole.ok ? asWhole : byColumns;
		if (!shot.ok) {
			const { hasCell, hasAnswer } = partsOfShot(rules, written);
			const fault = atLine(
				line,
				written.includes('\ufffd') ? 'It is not UTF-8 text. Save the file as UTF-8.' : shot.message,
			);
			const isTitle = shots.length === 0 && !hasAnswer && (!hasCell || /^\P{L}*\p{L}{3,}\b.*\p{L}{3}/u.test(written));
			if (!hasCell && section.test(normalised(written))) continue;
			if (!isTitle) return { shots, warnings, fault };
			title ??= fault;
			warn(`${quoted(written.trim())} was taken as a title.`);
			continue;
		}
		if (row.shooter && row.shooter !== shooter)
			return failing(
				line,
				`It lists shots by both ${quoted(shooter ?? '')} and ${quoted(row.shooter)}. Keep one player's.`,
			);
		if (shot.value.note) warn(`${quoted(shot.value.note)} was taken as a note.`);
		if (shot.value.answer === 'hit' && !aside.hasCell && /\bs[au]nk\b/i.test(notes))
			warn(`${quoted(notes)} is a note, so the shot was counted as a hit.`);
		if (shots.push({ ...shot.value, line }) > mostShots) return failing(line, `The limit is ${mostShots} shots.`);
	}
	// Text with no shot in it at all is not a list with a title.
	const fault = shots.length === 0 ? title : checkAlphabets(shots);
	return { shots: fault ? [] : shots, warnings, fault };
}

function withoutComment(line: string): [text: string, comment: string] {
	const start = /^\s*#\d+ \p{L}{3,}\P{N}*$/u.test(line) ? 0 : line.search(comment);
	return start < 0 ? [line, ''] : [line.slice(0, start), line.slice(start)];
}

/** Each line is a row, unless a heading comes before the first shot. */
function rowsIn(rules: Rules, lines: readonly string[]): ReturnType<typeof rowsOf> {
	const plain = lines.flatMap((text, place): Row[] => (/[^\s,;]/.test(text) ? [{ line: place + 1, text }] : []));
	for (const { line, text } of plain) {
		const heading = parseHeading(text);
		if (!heading && parseShotLine(rules, withoutComment(text)[0]).ok) break;
		if (!heading || heading.delimiter === ' ') continue;
		// A spreadsheet's error, such as #REF!, starts no comment.
		const isComment = (it: string): boolean =>
			withoutComment(it)[0].trim() === '' && !/^#[A-Z/\d]+[!?]?[,;\t]/.test(it);
		const isRow = (it: string, place: number): boolean => place >= line && it !== text && !isComment(it);
		const rows = rowsOf(
			lines.map((it, place) => (isRow(it, place) ? it : '')),
			heading,
		);
		return 'openQuote' in rows ? rows : [...plain.filter((row) => !isRow(row.text, row.line - 1)), ...rows];
	}
	return plain;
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
