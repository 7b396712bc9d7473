import { type Cell, isOnBoard } from './cell.js';
import { accept, type Result, refuse } from './result.js';
import { conventionsOf, hasClassicFleet, type Rules } from './rules.js';
import type { Ship, Step } from './ship.js';
import { foreignLetterIn, normalised, quoted } from './text.js';

export const classicShipNames = ['carrier', 'battleship', 'destroyer', 'submarine', 'patrolship'] as const;

export function letterOf(index: number): string {
	return String.fromCharCode(65 + index);
}

/** Whether a cell may be typed as two numbers. */
export function takesNumbers(rules: Rules): boolean {
	return conventionsOf(rules).notation === 'numbered';
}

/** Whether cells are also shown as two numbers. */
export function isNumbered(rules: Rules): boolean {
	return takesNumbers(rules) && !rules.isOnScreen;
}

export function makeLabel(rules: Rules, axis: keyof Cell, at: number): string {
	if (isNumbered(rules)) return String(at);
	return axis === 'row' ? letterOf(at) : String(at + 1);
}

/** `B7`, or `(1,6)`. */
export function makeCell(rules: Rules, { row, column }: Cell): string {
	return isNumbered(rules) ? `(${row},${column})` : letterOf(row) + (column + 1);
}

/** `F5 vertical`. */
export function makePlacement(rules: Rules, ship: Ship): string {
	return `${makeCell(rules, ship)} ${ship.direction}`;
}

/** The names for ships of each length, from 1. Each has an initial of its own, since a cell shows only that. */
const namesByLength = [
	['launch', 'yacht', 'junk', 'raft'],
	['patrol boat', 'gunboat', 'minelayer'],
	['destroyer', 'submarine', 'frigate'],
	['battleship', 'ironclad'],
	['carrier', 'tanker'],
];

/** Once the names for a length run out, they come round again: `destroyer II`. */
function screenName({ ships }: Rules, ship: number): string {
	const namesOf = (length: number): string[] => namesByLength[Math.min(length, namesByLength.length) - 1];
	const names = namesOf(ships[ship]);
	const place = ships.slice(0, ship).filter((length) => namesOf(length) === names).length;
	const round = Math.floor(place / names.length) + 1;
	const numeral = 'X'.repeat(round / 10) + ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'][round % 10];
	return names[place % names.length] + (round > 1 ? ` ${numeral}` : '');
}

/** A screen names every ship. Elsewhere only the classic fleet has names, and any other has letters. */
export function hasShipNames(rules: Rules): boolean {
	return rules.isOnScreen || hasClassicFleet(rules);
}

export function shipName(rules: Rules, ship: number): string {
	return rules.isOnScreen ? screenName(rules, ship) : storedName(rules, ship);
}

/** The name that files, plain mode and the API use. */
export function storedName(rules: Rules, ship: number): string {
	return hasClassicFleet(rules) ? classicShipNames[ship] : letterOf(ship);
}

export function shipInitial(rules: Rules, ship: number): string {
	return shipName(rules, ship)[0].toUpperCase();
}

/** A ship as a sentence names it: `the carrier`, `your carrier`, `ship B`, `your ship B`. */
export function shipTitle(rules: Rules, ship: number, owner?: string): string {
	if (hasShipNames(rules)) return `${owner ?? 'the'} ${shipName(rules, ship)}`;
	return `${owner ? `${owner} ` : ''}ship ${letterOf(ship)}`;
}

export function stepName(ship: Ship, step: Step): string {
	if (ship.direction === 'horizontal') return step < 0 ? 'left' : 'right';
	return step < 0 ? 'up' : 'down';
}

/** Reads a cell as people type it: `b7`, ` B 7`, `b-7` or `7b`; where rows are numbered, `2,1`, `(2,1)` or `2 1`. */
export function parseCell(rules: Rules, text: string): Result<Cell> {
	const bare = normalised(text).replace(/^\( ?(.*?) ?\)$/, '$1');
	const cell = (takesNumbers(rules) && readNumbered(bare, rules.size)) || (!isNumbered(rules) && readLettered(bare));
	if (!cell) {
		const example = isNumbered(rules) ? 'a row and a column, such as 0,1' : 'a letter and a number, such as A1';
		return refuse('bad-text', `${quoted(text.trim())} is not a cell.${alphabetNote(text) || ` Type ${example}.`}`);
	}
	if (isOnBoard(rules.size, cell)) return accept(cell);
	const [first, last] = [0, rules.size - 1].map((at) => makeCell(rules, { row: at, column: at }));
	return refuse('off-board', `${quoted(text.trim())} is off the board, which runs from ${first} to ${last}.`);
}

/** Points out a letter of another alphabet, since it can look exactly like a row's letter. */
export function alphabetNote(text: string): string {
	const letter = foreignLetterIn(text);
	if (!letter) return '';
	return ` Its ${quoted(letter)} is ${/\p{sc=Cyrillic}/u.test(letter) ? 'a Cyrillic' : 'not a Latin'} letter: retype it in a Latin layout.`;
}

function readLettered(text: string): Cell | null {
	const groups = (
		/^(?<row>[a-z]) ?[-,:.]? ?(?<column>\d+)$/.exec(text) ?? /^(?<column>\d+) ?[-,:.]? ?(?<row>[a-z])$/.exec(text)
	)?.groups;
	return groups ? { row: groups.row.charCodeAt(0) - 97, column: Number(groups.column) - 1 } : null;
}

function readNumbered(text: string, size: number): Cell | null {
	const match = /^(\d+) ?[-,;: ] ?(\d+)$/.exec(text) ?? (size <= 10 ? /^(\d)(\d)$/.exec(text) : null);
	return match && { row: Number(match[1]), column: Number(match[2]) };
}

export function parseLabel(rules: Rules, axis: keyof Cell, text: string): number | null {
	const wanted = normalised(text).replace(/^0+(?=\d)/, '');
	for (let at = 0; at < rules.size; at++) {
		if (makeLabel(rules, axis, at).toLowerCase() === wanted) return at;
	}
	return null;
}

/** Reads `A1 horizontal`, `a1 v` or `a1 down`. Whether the ship fits there is a question for `checkPlacement`. */
export function parsePlacement(rules: Rules, text: string, length: number): Result<Ship> {
	const match = /^(.+?)[ ,]*(?:(h|horizontal|across)|v|vertical|down)$/.exec(normalised(text));
	if (!match) {
		const wayOut = `Type a cell and a direction, such as ${makeCell(rules, { row: 0, column: 0 })} horizontal.`;
		return refuse('bad-text', `${quoted(text.trim())} is not a placement. ${wayOut}`);
	}
	const cell = parseCell(rules, match[1]);
	return cell.ok ? accept({ ...cell.value, direction: match[2] ? 'horizontal' : 'vertical', length }) : cell;
}

/** Reads ship lengths such as `4,3,2,2` or `4 3 2 2`. */
export function parseShips(text: string): Result<number[]> {
	const bare = normalised(text);
	return /^\d+(?: ?[, ] ?\d+)*,?$/.test(bare)
		? accept(bare.split(/[, ]+/).filter(Boolean).map(Number))
		: refuse('bad-text', `${quoted(text)} is not a fleet. List the ships' lengths, such as 4,3,2,2.`);
}

export function parseCount(text: string): Result<number> {
	const bare = normalised(text);
	return /^\d{1,15}$/.test(bare) ? accept(Number(bare)) : refuse('bad-text', `${quoted(text)} is not a whole number.`);
}
