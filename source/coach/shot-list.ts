import { type Knowledge, shipsAfloat } from '../engine/knowledge.js';
import { makeCell, shipName } from '../engine/notation.js';
import { parseCell } from '../engine/parse.js';
import { accept, type Refusal, type Result, refuse } from '../engine/result.js';
import { hasClassicFleet, type Rules } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import {
	type CalledShot,
	impossibility,
	isPossible,
	nothingKnown,
	realOpponent,
	withShot,
	withShotUnchecked,
} from './adviser.js';

const longestLine = 200;
const mostShots = 2000;
const answerWord =
	/(?<![a-z])(?:(miss(?:ed)?|water)|hit(?:[ ,&-]+(?:and )?(?=s[aiu]nk))?(s[aiu]nk)?|(s[aiu]nk))(?![a-z])/;
const punctuation = /^[ ,;:.!=>→|"'“”()*-]+|[ ,;:.!=>→|"'“”()*-]+$/g;
const heading = /^\W*(?:cell|shot|target|square|coordinates?)\W+(?:answer|result|outcome)\b/;

/** The names on the box, as places in the classic fleet. */
const boxNames: Readonly<Record<string, number>> = { aircraftcarrier: 0, cruiser: 2, sub: 3, patrolboat: 4, patrol: 4 };

/** `isNamed` is false where the ship was given by its length, or as the cruiser, which may be either ship of 3. */
type Line = CalledShot & { readonly isNamed: boolean };

type Entry = { readonly number: number; readonly call: CalledShot; readonly known: Knowledge };

/** A refusal, and the number of the first line at fault. */
type LineRefusal = Refusal & { readonly line: number };

/** Reads lines such as `E5 miss` and `E7 sunk destroyer`. */
export function readShotList(
	rules: Rules,
	text: string,
): { readonly ok: true; readonly value: Knowledge } | LineRefusal {
	const lines = text.split(/\r\n?|\n/);
	const entries: Entry[] = [];
	const named = new Set<number>();
	let known = nothingKnown(rules);

	for (const [place, typed] of lines.entries()) {
		const line = parseLine(rules, typed);
		if (line === null) continue;
		if (!line.ok) return firstImpossible(entries) ?? atLine(place + 1, line.message);
		const call = { ...line.value, ship: shipMeant(known, line.value, named) };
		if (call.answer === 'sunk' && call.ship === null)
			return firstImpossible(entries) ?? atLine(place + 1, `Say which ship sank. ${shipChoices(rules)}`);
		const next = withShotUnchecked(known, call);
		if (!next.ok) return firstImpossible(entries) ?? atLine(place + 1, next.message);
		known = next.value;
		if (entries.push({ number: place + 1, call, known }) > mostShots)
			return atLine(place + 1, `The limit is ${mostShots} shots.`);
	}
	return firstImpossible(entries) ?? { ok: true, value: known };
}

function firstImpossible(entries: readonly Entry[]): LineRefusal | null {
	if (entries.length === 0 || isPossible(entries[entries.length - 1].known)) return null;
	// Answers only ever rule layouts out, so halving finds the first that leaves none.
	let [low, high] = [0, entries.length - 1];
	while (low < high) {
		const middle = (low + high) >> 1;
		if (isPossible(entries[middle].known)) low = middle + 1;
		else high = middle;
	}
	const { number, known, call } = entries[low];
	const wayOut = call.answer === 'sunk' ? ' If its length differs on your box, give that, as in "sunk 2".' : '';
	return atLine(number, impossibility(known, call) + wayOut);
}

function atLine(line: number, message: string): LineRefusal {
	return { ...refuse('bad-text', message), line };
}

function withoutComment(line: string): string {
	const start = line.search(/#|\/\//);
	return start < 0 ? line : line.slice(0, start);
}

/** Ships of one length can't be told noTouch, so any of them that is afloat will do, unless one name comes twice. */
function shipMeant(known: Knowledge, line: Line, named: Set<number>): number | null {
	const { rules, sides } = known;
	const { ship, isNamed } = line;
	if (ship === null && line.answer === 'sunk') return onlyShipThatFits(known, line);
	if (ship === null || (isNamed && named.has(ship))) return ship;
	if (isNamed) named.add(ship);
	const twins = rules.ships.flatMap((length, other) => (length === rules.ships[ship] ? [other] : []));
	return [ship, ...twins].find((it) => !sides[realOpponent].sunk[it]) ?? ship;
}

function onlyShipThatFits(known: Knowledge, call: CalledShot): number | null {
	const afloat = shipsAfloat(known, realOpponent).map((ship) => [known.rules.ships[ship], ship] as const);
	const fitting = [...new Map(afloat.reverse()).values()].filter((ship) => withShot(known, { ...call, ship }).ok);
	return fitting.length === 1 ? fitting[0] : null;
}

function shipChoices(rules: Rules): string {
	return `Give its length, or one of ${rules.ships.map((_, ship) => shipName(rules, ship)).join(', ')}.`;
}

/** Null for a line that says nothing: an empty one, a comment or a heading. */
function parseLine(rules: Rules, typed: string): Result<Line> | null {
	const bare = withoutComment(typed).trim();
	if (bare.length > longestLine) return refuse('bad-text', `It is longer than ${longestLine} characters.`);
	const text = normalised(bare)
		.replace(/^(?:\d+[.):]|[-*•]) /, '')
		.replace(/(?<=\d\W*) [mo]$/, ' miss')
		.replace(/(?<=\d\W*) [hx]$/, ' hit');
	if (text.replaceAll(punctuation, '') === '' || heading.test(text)) return null;
	const match = answerWord.exec(text);
	if (!match) {
		const example = makeCell(rules, { row: 0, column: 0 });
		return refuse(
			'bad-text',
			`${quoted(bare)} has no answer. Write a cell and miss, hit or sunk, as in "${example} miss".`,
		);
	}
	const cell = parseCell(rules, text.slice(0, match.index).replaceAll(punctuation, ''));
	if (!cell.ok) return cell;
	const answer = match[1] ? 'miss' : match[2] || match[3] ? 'sunk' : 'hit';
	const rest = text.slice(match.index + match[0].length).replaceAll(punctuation, '');
	if (rest === '') return accept({ cell: cell.value, answer, ship: null, isNamed: false });
	if (answer !== 'sunk') {
		return refuse(
			'bad-text',
			`${quoted(rest)} cannot follow "${answer}". Write one shot a line; only "sunk" takes a ship.`,
		);
	}
	const ship = parseShip(rules, rest);
	return ship.ok ? accept({ cell: cell.value, answer, ship: ship.value, isNamed: !/\d|cruiser/.test(rest) }) : ship;
}

function parseShip(rules: Rules, words: string): Result<number> {
	const name = words.replace(/^(?:(?:the|my|your|their|ship|length|size) )+/, '').replaceAll(/[ _-]/g, '');
	const names = rules.ships.map((_, ship) => shipName(rules, ship));
	const onBox: typeof boxNames = hasClassicFleet(rules) ? boxNames : {};
	const ship = Object.hasOwn(onBox, name)
		? onBox[name]
		: names.findIndex((it, place) => it.toLowerCase() === name || String(rules.ships[place]) === name);
	if (ship >= 0) return accept(ship);
	return refuse('bad-ship', `${quoted(words)} is not in the fleet. ${shipChoices(rules)}`);
}
