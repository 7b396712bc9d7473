import { CsvError, parse } from 'csv-parse/sync';
import { normalised } from '../engine/text.js';

// A list of shots that has a heading, as a spreadsheet saves it. Each row is put into the words of a plain line.

/** What each column may be headed, the surest first: "Shot" is the cell only if nothing else is. */
const headings = {
	cell: [
		/^(cell|square|coord(inate)?s?|pos(ition)?|location|клетка)$/,
		/^(target|guess)$/,
		/^(shot|move|выстрел|ход)$/,
	],
	row: [/^(row|letter)$/],
	column: [/^col(umn)?$/, /^number$/],
	answer: [/^(answer|result|outcome|response|status|результат|ответ|hit ?(or|\/) ?miss.*)$/, /^hit$/],
	sunk: [/^(ship )?s[au]nk( ship)?$/],
	ship: [/^(ship|boat|vessel)( (name|type|hit))?$/],
	shooter: [/^(player|shooter|who|by|side)$/],
	turn: [/^(#|no|n|shot|move)( ?(#|no|number))?$/, /^(turn|round|ход)( ?(#|no|number))?$/],
};

type Column = keyof typeof headings;

export type Heading = {
	readonly delimiter: string;
	readonly width: number;
	readonly columns: { readonly [Name in Column]?: number };
};

export type Row = {
	readonly line: number;
	/** Empty if the row has no cell and no answer. */
	readonly text: string;
	/** The row as it stands, if its fields don't line up with the heading. */
	readonly whole?: string;
	/** The fields that are not read. */
	readonly notes?: string;
	readonly shooter?: string;
};

export function parseHeading(line: string): Heading | null {
	for (const delimiter of line.length < 1000 ? ',;\t| ' : '') {
		const names = line.split(delimiter).map((name) =>
			normalised(name)
				.replaceAll(/["'*?:.]|\(.*\)/g, '')
				.replaceAll('_', ' ')
				.trim(),
		);
		const columns: { [Name in Column]?: number } = {};
		for (const [column, patterns] of Object.entries(headings)) {
			const isFree = (at: number): boolean => !Object.values(columns).includes(at);
			const places = patterns.map((pattern) => names.findIndex((name, at) => pattern.test(name) && isFree(at)));
			columns[column as Column] = places.find((at) => at >= 0);
		}
		const hasPair = columns.row !== undefined && columns.column !== undefined;
		const isHeading = columns.answer !== undefined && (hasPair || columns.cell !== undefined) && !/\d/.test(line);
		if (isHeading)
			return { delimiter, width: names.length, columns: hasPair ? { ...columns, cell: undefined } : columns };
	}
	return null;
}

/** The rows in the order fired, or the line at which a quote was left open. Lines that are no rows must be empty. */
export function rowsOf(lines: readonly string[], heading: Heading): Row[] | { readonly openQuote: number } {
	try {
		const options = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true, info: true };
		const records = parse(lines.join('\n'), { ...options, delimiter: heading.delimiter, record_delimiter: '\n' });
		const rows = (records as unknown as { record: string[]; info: { lines: number } }[]).map(({ record, info }) => ({
			...rowOf(
				record.map((field) => field.trim()),
				heading,
			),
			line: info.lines - (record.join().split('\n').length - 1),
			turn: Number(record[heading.columns.turn ?? -1]?.trim() || Number.NaN),
		}));
		// A sheet may have been sorted by another column, or have its newest shot first.
		const isNumbered = rows.every(({ text, whole, turn }) => text === '' || (whole === undefined && turn >= 0));
		return isNumbered ? rows.sort((one, other) => (one.turn || 0) - (other.turn || 0)) : rows;
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		return { openQuote: lines.findLastIndex((line) => line.split('"').length % 2 === 0) + 1 };
	}
}

const yes = /^(yes|y|true|1|x|h)$/i;
const no = /^(no|n|false|0)$/i;
const blank = /^(none|null|n\/?a|-+)?$/i;

function rowOf(fields: readonly string[], { delimiter, width, columns }: Heading): Omit<Row, 'line'> {
	if (fields.length === 1) return { text: fields[0] };
	const field = (column: Column): string => fields[columns[column] ?? -1] ?? '';
	const cell = columns.cell === undefined ? `${field('row')} ${field('column')}`.trim() : field('cell');
	const [said, sunk] = [field('answer'), field('sunk')];
	const answer = no.test(said) ? 'miss' : yes.test(said) ? 'hit' : said;
	const hasSunk = !no.test(sunk) && !blank.test(sunk);
	const sinking = hasSunk && !/s[aiu]nk/i.test(said) ? 'sunk' : '';
	// A column headed "Sunk" holds a yes, or the ship.
	const ship = [field('ship'), hasSunk && !yes.test(sunk) ? sunk.replace(/^sunk/i, '') : ''].find(
		(it) => !blank.test(it),
	);
	return {
		text: cell === '' && said === '' ? '' : [cell, answer, sinking, ship].filter(Boolean).join(' '),
		whole: fields.length === width ? undefined : fields.join(delimiter),
		notes: fields.filter((_, at) => !Object.values(columns).includes(at)).join('; '),
		shooter: normalised(field('shooter')),
	};
}
