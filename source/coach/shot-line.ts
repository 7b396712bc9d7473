import type { Cell } from '../engine/cell.js';
import {
	alphabetNote,
	isNumbered,
	letterOf,
	makeCell,
	parseCell,
	shipInitial,
	shipName,
	storedName,
	takesNumbers,
} from '../engine/notation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { hasClassicFleet, type Rules, ruleSets } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import type { CalledShot } from './adviser.js';

// One shot as people write it: a cell, an answer and perhaps a ship, in any order.

/** `ship` is the first that fits the words. */
export type WrittenShip = Pick<CalledShot, 'ship'> & {
	/** Null where the words give only a length, or nothing. */
	readonly name: string | null;
	/** The line says "destroyer" with no length. That ship has 3 cells here, but 2 in today's boxed game. */
	readonly isDestroyer?: boolean;
};

export type WrittenShot = CalledShot &
	WrittenShip & {
		/** The letter of its row, as it was written. */
		readonly row: string;
		/** Leftover words. */
		readonly note: string;
	};

const longestLine = 200;

const word = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'u');
const sunkWords = 's[aiu]nk|destroyed|killed|убил|убит|потопил|потоплен';
const sunkWord = word(sunkWords);
const answerWord = word(
	`(?<miss>miss(?:ed)?|no hit|water|splash|мимо|промах|не попал)|(?<sunk>(?:hit[ ,;&+/"(!.-]+(?:and |you )?)?(?:${sunkWords}))|hit|ранил|ранен|попал`,
);
const answerLetter = /(?<=\d[^\p{L}\d]+|\p{L}\d+)(?:(?<miss>[mo])|(?<sunk>s)|[hx])(?![\p{L}\d])/u;

const numbering = /^[^\p{L}\d]*(?:(?:shot|turn|move|round|ход|no\.?|#) ?#? ?\d+|\d+(?:st|nd|rd|th|[.)]|:(?= ))(?!\d))/u;
/** "I" and "a" are also the letters of ships, so they are passed over only in these phrases. */
const phrases =
	/^[^\p{L}\d]*(?:i|we) (?=\p{L}{3})|(?<!\p{L})(?:is|was|it['’]s) an?(?= )|(?<=hit|s[aiu]nk) an?(?= \p{L}{3})/gu;
const afloat = /(?:but )?not (?:yet )?sunk/;
const fillers = /^(?:shot|fired?|at|on|and|again|me|is|was|it|the|my|your|their|ship|of|length|size|cells?)$/;

/** The rows of a Russian board, which has no Й. */
const cyrillicRows = 'абвгдежзик';

/** The boxed game's names for ships, as places in the classic fleet. */
const boxNames: Readonly<Record<string, number>> = {
	aircraftcarrier: 0,
	battle: 1,
	cruiser: 2,
	sub: 3,
	patrolboat: 4,
	patrol: 4,
};

export const shortDestroyer: WrittenShip = { ship: 4, name: 'patrolship' };

export function parseShotLine(rules: Rules, written: string): Result<WrittenShot> {
	const bare = written.trim();
	if (bare.length > longestLine) return refuse('bad-text', `It is longer than ${longestLine} characters.`);
	const text = normalised(bare.replaceAll('\t', ';'))
		.replace(numbering, '')
		.replaceAll(phrases, ' ')
		.replace(afloat, '');
	const wayOut = `Write a cell and miss, hit or sunk, as in "${makeCell(rules, { row: 0, column: 0 })} miss".`;
	const said = answerWord.exec(text) ?? answerLetter.exec(text);
	if (!said)
		return refuse('bad-text', `${quoted(bare)} has no answer. ${wayOut}${alphabetNote(wordsAfterCell(rules, text))}`);
	const answer = said.groups?.miss ? 'miss' : said.groups?.sunk ? 'sunk' : 'hit';
	const [before, after] = [text.slice(0, said.index), text.slice(said.index + said[0].length)];

	// The cell nearest to the answer is taken, since the line may start with a number or a time.
	const early = cellsIn(rules, before).at(-1);
	const [span, ...others] = early ? [early] : cellsIn(rules, after);
	if (!span) return refuse('bad-text', `${quoted(bare)} has no cell. ${wayOut}`);
	const cell = cellOf(rules, span.text);
	if (!cell.ok) return cell;
	const lead = (early ? before.slice(0, span.start) : before).replace(/^\P{L}*/u, '');
	const between = early ? before.slice(span.end) : after.slice(0, span.start);
	const [attached, ...pieces] = (early ? after : after.slice(span.end)).split(/[,;|(]| - /);
	const rest = [lead, between, attached, ...pieces].join(';');
	// A number that runs on from the cell is another column, as in `E3-5`, and no length.
	const isRange = (early !== undefined || answer !== 'sunk') && /^\W*(?:and |to )?\d/.test(early ? between : attached);
	if (isRange || others.length > 0 || answerWord.test(rest) || cellsIn(rules, rest).length > 0)
		return refuse('bad-text', `${quoted(bare)} has more than one cell or answer. Write one shot a line.`);

	// Words after a separator may be a note. Words beside the cell or the answer must name the ship.
	const isShip = (piece: string): boolean =>
		/^(\d+|no|false)$/.test(wordsOf(piece)) || parseShip(rules, wordsOf(piece)).ok;
	const note = pieces
		.filter((piece) => !isShip(piece))
		.map(wordsOf)
		.join(' ')
		.trim();
	const shipWords = wordsOf([lead, between, attached, ...pieces.filter(isShip)].join(' '));
	const shot = { cell: cell.value, answer, row: /\p{L}/u.exec(span.text)?.[0] ?? '', note } as const;
	if (shipWords === '') return accept({ ...shot, ship: null, name: null });
	if (answer === 'miss')
		return refuse(
			'bad-text',
			`${quoted(shipWords)} cannot go with "miss". Only "hit" and "sunk" take a ship, and a note starts with #.`,
		);
	const ship = parseShip(rules, shipWords);
	return ship.ok ? accept({ ...shot, ...ship.value }) : ship;
}

/** `hasCellShape` also counts a cell that is off the board, or in another alphabet. */
type ShotParts = Readonly<Record<'hasCell' | 'hasCellShape' | 'hasAnswer' | 'saysSunk', boolean>>;

/** Which parts of a shot appear in a comment, a title or a line that can't be read. */
export function partsOfShot(rules: Rules, written: string): ShotParts {
	const text = normalised(written.slice(0, 5 * longestLine));
	const spans = cellsIn(rules, text);
	const hasCell = spans.some((span) => cellOf(rules, span.text).ok);
	const hasAnswer = answerWord.test(text) || (hasCell && answerLetter.test(text));
	return { hasCell, hasCellShape: spans.length > 0, hasAnswer, saysSunk: sunkWord.test(text.replace(afloat, '')) };
}

type CellSpan = { readonly text: string; readonly start: number; readonly end: number };

/** Everything that has the shape of a cell. They may overlap, as in `1,2,3`, but none is only the end of another. */
function cellsIn(rules: Rules, text: string): CellSpan[] {
	const shapes =
		isNumbered(rules) || (takesNumbers(rules) && !/\b[a-z] ?\d/.test(text))
			? /(?<![\p{L}\d])(?=(\d+[ ,;:|"-]+\d+|\d\d)(?![\p{L}\d]))/gu
			: /(?<![\p{L}\d])(?=(\p{L}[ ,;:.|"-]{0,3}\d+|\d+ ?[-,:.]? ?\p{L})(?![\p{L}\d]))/gu;
	const spans = [...text.matchAll(shapes)].map(({ 1: it, index }) => ({
		text: it,
		start: index,
		end: index + it.length,
	}));
	return spans.filter(({ end }, at) => end !== spans[at - 1]?.end);
}

function wordsAfterCell(rules: Rules, text: string): string {
	return text.slice(cellsIn(rules, text)[0]?.end ?? text.length);
}

function cellOf(rules: Rules, written: string): Result<Cell> {
	const text = written.replace(/[ ,;:.|"-]+/, isNumbered(rules) || /^\d+\W+\d/.test(written) ? ',' : '').toUpperCase();
	const [letter] = /\p{sc=Cyrillic}/u.exec(text) ?? [];
	const { size, ships } = ruleSets.russian;
	if (!letter || isNumbered(rules) || rules.size !== size || rules.ships.join() !== ships.join())
		return parseCell(rules, text);
	const row = cyrillicRows.indexOf(letter.toLowerCase());
	const cell = parseCell(rules, text.replace(letter, letterOf(row)));
	return cell.ok
		? cell
		: refuse('off-board', `${quoted(text)} is off the board, which runs from А1 to К10, without Й.`);
}

export function makeCyrillicCell({ row, column }: Cell): string {
	return cyrillicRows[row].toUpperCase() + (column + 1);
}

function wordsOf(text: string): string {
	return (text.match(/[\p{L}\d?]+/gu) ?? []).filter((it) => !fillers.test(it)).join(' ');
}

/** A name, a length, or both. */
function parseShip(rules: Rules, words: string): Result<WrittenShip> {
	const [name, lengths] = [words.replaceAll(/[\d ]/g, ''), words.match(/\d+/g)?.map(Number) ?? []];
	// The full screen takes the letters and the API names of a file, as well as the names that it shows.
	const names = rules.ships.map((_, ship) => storedName(rules, ship));
	const shown = (ship: number): string => shipName(rules, ship).replaceAll(' ', '').toLowerCase();
	const onBox: typeof boxNames = hasClassicFleet(rules) ? boxNames : {};
	const isMeant = (it: string, ship: number): boolean =>
		name === ''
			? rules.ships[ship] === lengths[0]
			: [it.toLowerCase(), shown(ship), rules.nameHits && it[0].toLowerCase()].includes(name);
	const named = Object.hasOwn(onBox, name) ? onBox[name] : names.findIndex(isMeant);
	const marked = rules.nameHits ? rules.ships.findIndex((_, it) => shipInitial(rules, it).toLowerCase() === name) : -1;
	const ship = named < 0 ? marked : named;
	if (marked >= 0 && marked !== ship)
		return refuse('bad-ship', `${quoted(words)} could mean more than one ship. ${shipChoices(rules)}`);
	const isDestroyer = hasClassicFleet(rules) && name === 'destroyer';
	if (isDestroyer && lengths.join() === '2') return accept(shortDestroyer);
	if (ship < 0 || lengths.some((length) => length !== rules.ships[ship]))
		return refuse('bad-ship', `${quoted(words)} is not in the fleet. ${shipChoices(rules)}`);
	return accept({
		ship,
		name: name === '' ? null : name === 'cruiser' ? name : names[ship],
		isDestroyer: isDestroyer && lengths.length === 0,
	});
}

export function shipChoices(rules: Rules): string {
	return `Give its length, or one of ${rules.ships.map((_, ship) => shipName(rules, ship)).join(', ')}.`;
}
