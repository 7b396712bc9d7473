import { normalised } from '../engine/text.js';

// A list of shots that has a heading, as a spreadsheet saves it. Each row is put into the words of a plain line.

/** What each column may be headed, the surest first: "Shot" is the cell only if nothing else is. */
const headings = {
	cell: [
		/^(cell|square|coord(inate)?s?|pos(ition)?|location|клетка)$/,
		/^(target|guess)$/,
		/^(shot|move|выстрел|ход)$/,
	],
	row: [/^(row|letter|y)$/],
	column: [/^(col(umn)?|x)$/, /^number$/],
	answer: [
		/^(answer|result|outcome|response|результат|ответ|hit ?(or|\/) ?miss.*)$/,
		/^status$/,
		/^((was|is) ?(it )?(a )?)?hit$/,
	],
	sunk: [/s[aiu]nk|destroyed|^kill/, /^status$/],
	ship: [/^(which )?(ship|boat|vessel)( (name|type|hit))?$/],
	turn: [/^(turn|round|ход)( ?(#|no|number))?$/],
	shot: [/^(#|no|n|shot|move)( ?(#|no|number))?$/],
};

/** A second value under one of these means that the table is of more than one board. */
const boardHeading =
	/^(player|shooter|who|(fired |shot )?by|side|name|team|opponent|game|match)( ?(#|no|number|id|name))?$/;
const notesHeading = /note|comment|remark|time|date|^$/;

type ShotColumn = keyof typeof headings;

export type Heading = {
	readonly delimiter: string;
	readonly names: readonly string[];
	readonly columns: { readonly [Name in ShotColumn]?: number };
};

export type ShotRow = {
	readonly line: number;
	/** Empty if the row has no cell and no answer. */
	readonly text: string;
	/** The row as it stands, if its fields don't line up with the heading. */
	readonly whole?: string;
	/** The fields that are not read. */
	readonly notes?: string;
	/** Whose shot it is, and in which game. */
	readonly board?: string;
};

export function parseHeading(line: string): Heading | null {
	for (const delimiter of line.length < 1000 ? ',;\t| ' : '') {
		const names = line.split(delimiter).map((name) =>
			normalised(name)
				.replaceAll(/["'*?:.]|\(.*\)/g, '')
				.replaceAll('_', ' ')
				.trim(),
		);
		const columns: { [Name in ShotColumn]?: number } = {};
		for (const [column, patterns] of Object.entries(headings)) {
			const isFree = (at: number): boolean => !Object.values(columns).includes(at);
			const places = patterns.map((pattern) => names.findIndex((name, at) => pattern.test(name) && isFree(at)));
			columns[column as ShotColumn] = places.find((at) => at >= 0);
		}
		const hasPair = columns.row !== undefined && columns.column !== undefined;
		const isHeading = columns.answer !== undefined && (hasPair || columns.cell !== undefined) && !/\d/.test(line);
		if (isHeading) return { delimiter, names, columns: hasPair ? { ...columns, cell: undefined } : columns };
	}
	return null;
}

/** The headings of the columns that are not read, and don't say that they are notes. */
export function unreadColumns({ names, columns }: Heading): string[] {
	return names.filter(
		(name, at) => !Object.values(columns).includes(at) && !boardHeading.test(name) && !notesHeading.test(name),
	);
}

/** A table of several boards side by side has the heading of its cells more than once. */
export function repeatsCells({ names, columns }: Heading): boolean {
	const at = columns.cell ?? columns.row ?? -1;
	return names.lastIndexOf(names[at]) !== at;
}

/** The rows in the order fired, or the line at which a quote was left open. Lines that are no rows must be empty. */
export function rowsOf(lines: readonly string[], heading: Heading): ShotRow[] | { readonly openQuote: number } {
	// The parser is required here, not imported, so that it isn't loaded at every command's start-up.
	const { CsvError, parse } = require('csv-parse/sync') as typeof import('csv-parse/sync');
	try {
		const options = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true, info: true };
		const records = parse(lines.join('\n'), { ...options, delimiter: heading.delimiter, record_delimiter: '\n' });
		const rows = (records as unknown as { record: string[]; info: { lines: number } }[]).map(({ record, info }) => ({
			...rowOf(
				record.map((field) => field.trim()),
				heading,
			),
			line: info.lines - (record.join().split('\n').length - 1),
			turn: numberIn(record, heading.columns.turn),
			shot: numberIn(record, heading.columns.shot),
		}));
		// A sheet may have been sorted by another column, or have its newest shot first. A salvo's shots may count from 1.
		const isNumbered = rows.every(
			({ text, whole, turn, shot }) => text === '' || (whole === undefined && turn >= 0 && shot >= 0),
		);
		return isNumbered
			? rows.sort((one, other) => (one.turn || 0) - (other.turn || 0) || (one.shot || 0) - (other.shot || 0))
			: rows;
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		return { openQuote: lines.findLastIndex((line) => line.split('"').length % 2 === 0) + 1 };
	}
}

/** 0 if there is no such column, and NaN if the field holds no number. */
function numberIn(record: readonly string[], column: number | undefined): number {
	return column === undefined ? 0 : Number(record[column]?.trim() || Number.NaN);
}

const yes = /^(yes|y|true|1|x|h|✓|✔)$/i;
const no = /^(no|n|false|0|✗|✘)$/i;
const blank = /^(none|null|unknown|afloat|n\/?a|[-?]+)?$/i;

function rowOf(fields: readonly string[], { delimiter, names, columns }: Heading): Omit<ShotRow, 'line'> {
	if (fields.length === 1 || /^totals?$/i.test(fields[0])) return { text: fields.join(' ') };
	const field = (column: ShotColumn): string => fields[columns[column] ?? -1] ?? '';
	const cell = columns.cell === undefined ? `${field('row')} ${field('column')}`.trim() : field('cell');
	const [said, sunk] = [field('answer'), field('sunk')];
	const answer = no.test(said) ? 'miss' : yes.test(said) ? 'hit' : said;
	const hasSunk = !no.test(sunk) && !blank.test(sunk);
	const sinking = hasSunk && !/s[aiu]nk|destroyed|killed/i.test(said) ? 'sunk' : '';
	// A column headed "Sunk" holds a yes, or the ship.
	const ship = [field('ship'), hasSunk && !yes.test(sunk) ? sunk.replace(/^(sunk|destroyed)/i, '') : ''].find(
		(it) => !blank.test(it),
	);
	return {
		text: cell === '' && said === '' ? '' : [cell, answer, sinking, ship].filter(Boolean).join(' '),
		whole: fields.length === names.length ? undefined : fields.join(delimiter),
		notes: fields.filter((_, at) => !Object.values(columns).includes(at)).join('; '),
		board: normalised(fields.filter((_, at) => boardHeading.test(names[at])).join(' ')),
	};
}
