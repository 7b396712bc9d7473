import { type Refusal, type Result, refuse } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import { parseShotLine, partsOfShot, type WrittenShot } from './shot-line.js';
import { parseHeading, type Row, rowsOf } from './shot-table.js';

// Tells a file's shots from its titles, headings and comments. Whatever could have been a shot is warned of, or refused.

const mostShots = 2000;
const mostTitles = 100;

/** A refusal, and the number of the first line at fault. */
export type LineRefusal = Refusal & { readonly line: number };

/** About text that was passed over. */
export type LineWarning = { readonly line: number; readonly message: string };

export type ShotFile = {
	/** Those before the fault, if there is one. */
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

	const rows = rowsIn(rules, text.split(/\r\n?|[\n\u2028]/));
	if ('openQuote' in rows) return failing(atLine(rows.openQuote, 'A quotation mark is never closed.'));
	const shooter = rows.find((row) => row.text && row.shooter)?.shooter ?? '';
	for (const row of rows) {
		const { line } = row;
		const warn = (message: string): number => warnings.push({ line, message });
		const [written, comment] = withoutComment(row.text);
		const aside = `${comment} ${row.notes ?? ''}`.trim();
		const inAside = partsOfShot(rules, aside);
		if (inAside.hasCellShape && inAside.hasAnswer)
			warn(`The shot in ${quoted(aside)} was not counted, since that is a note.`);
		if (!/[\p{L}\p{N}\ufffd]/u.test(written)) continue;

		const shot = parseRow(rules, written, row.whole);
		if (shot.ok) {
			if (row.shooter && row.shooter !== shooter)
				return failing(
					atLine(line, `It lists shots by both ${quoted(shooter)} and ${quoted(row.shooter)}. Keep one player's.`),
				);
			if (shot.value.note) warn(`${quoted(shot.value.note)} was taken as a note.`);
			if (shot.value.answer === 'hit' && /\bs[au]nk\b/i.test(row.notes ?? ''))
				warn(`${quoted(aside)} is a note, so the shot was counted as a hit.`);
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
	// Text with no shot in it at all is not a list with a title.
	const fault = shots.length === 0 ? (titles[0] ?? null) : checkAlphabets(shots);
	return { shots: fault ? [] : shots, warnings, fault };
}

/** By its columns, or failing that as it stands. */
function parseRow(rules: Rules, written: string, whole?: string): Result<WrittenShot> {
	const byColumns = parseShotLine(rules, written);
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

/** Each line is a row, unless a heading comes before the first shot. */
function rowsIn(rules: Rules, lines: readonly string[]): ReturnType<typeof rowsOf> {
	const plain = lines.flatMap((text, place): Row[] => (/[^\s,;]/.test(text) ? [{ line: place + 1, text }] : []));
	for (const { line, text } of plain.slice(0, mostTitles)) {
		const heading = parseHeading(text);
		if (!heading && parseShotLine(rules, withoutComment(text)[0]).ok) break;
		if (!heading || heading.delimiter === ' ') continue;
		const isRow = (it: string, place: number): boolean =>
			place >= line && it !== text && withoutComment(it)[0].trim() !== '';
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
