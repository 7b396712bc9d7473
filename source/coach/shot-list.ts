import { makeCell, parseCell, shipName } from '../engine/notation.js';
import { type Accepted, accept, type Refusal, type Result, refuse } from '../engine/result.js';
import { hasClassicFleet, type Rules } from '../engine/rules.js';
import { normalised, quoted } from '../engine/text.js';
import { type Knowledge, shipsAfloat } from '../engine/view.js';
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

/** `ship` is the first that fits the words. `name` is null where they give only a length, or nothing. */
type Line = CalledShot & { readonly name: string | null };

type Entry = { readonly number: number; readonly call: Line; readonly known: Knowledge };

/** A refusal, and the number of the first line at fault. */
type LineRefusal = Refusal & { readonly line: number };

/** Reads lines such as `E5 miss` and `E7 sunk destroyer`. */
export function readShotList(rules: Rules, text: string): Accepted<Knowledge> | LineRefusal {
	const lines = text.split(/\r\n?|\n/);
	const entries: Entry[] = [];
	const named = new Map<string, number>();
	let known = nothingKnown(rules);

	for (const [place, typed] of lines.entries()) {
		const line = parseLine(rules, typed);
		if (line === null) continue;
		if (!line.ok) return firstImpossible(entries) ?? atLine(place + 1, line.message);
		const ship = shipMeant(known, line.value, named);
		if (!ship.ok) return firstImpossible(entries) ?? atLine(place + 1, ship.message);
		const call = { ...line.value, ship: ship.value };
		const next = withShotUnchecked(known, call);
		if (!next.ok) return firstImpossible(entries) ?? atLine(place + 1, next.message);
		known = next.value;
		if (entries.push({ number: place + 1, call, known }) > mostShots)
			return atLine(place + 1, `The limit is ${mostShots} shots.`);
	}
	return firstImpossible(entries) ?? accept(known);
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
	return atLine(number, impossibility(known, call, call.name !== null) + wayOut);
}

function atLine(line: number, message: string): LineRefusal {
	return { ...refuse('bad-text', message), line };
}

function withoutComment(line: string): string {
	const start = line.search(/#|\/\//);
	return start < 0 ? line : line.slice(0, start);
}

/**
 * Ships of one length can't be told apart until they are named, so a new name takes any of them that is still free, and
 * keeps it in `named`. Without a name, the answers so far must leave no choice that matters.
 */
function shipMeant(known: Knowledge, line: Line, named: Map<string, number>): Result<number | null> {
	const { rules } = known;
	const { ship, name, answer } = line;
	if (ship === null && answer !== 'sunk') return accept(null);
	const afloat = shipsAfloat(known, realOpponent).filter(
		(it) => ship === null || rules.ships[it] === rules.ships[ship],
	);
	if (ship !== null && afloat.length === 0) return accept(named.get(name ?? '') ?? ship);
	const isFree = (it: number): boolean => ![...named.values()].includes(it);
	// A box may call both ships of 3 cruisers.
	const isSecondCruiser = name === 'cruiser' && named.has(name) && !afloat.includes(named.get(name) as number);
	if (ship !== null && name !== null && !isSecondCruiser) {
		const meant = named.get(name) ?? [ship, ...afloat].find((it) => afloat.includes(it) && isFree(it));
		if (meant === undefined)
			return refuse('bad-ship', `Every ship of length ${rules.ships[ship]} has sunk, or has another name.`);
		named.set(name, meant);
		return accept(meant);
	}
	const isAlike = (one: number, other: number): boolean =>
		answer === 'sunk' && rules.ships[one] === rules.ships[other] && isFree(one) && isFree(other);
	const choices = afloat.filter((it, place) => !afloat.slice(0, place).some((other) => isAlike(it, other)));
	const fitting = choices.length > 1 ? choices.filter((it) => withShot(known, { ...line, ship: it }).ok) : choices;
	if (fitting.length === 1) return accept(fitting[0]);
	if (ship !== null && fitting.length === 0) return accept(choices[0]);
	const hint = ship === null ? shipChoices(rules) : `Several have that length, so give its name.`;
	return refuse('bad-ship', `Say which ship ${answer === 'sunk' ? 'sank' : 'was hit'}. ${hint}`);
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
	const example = `as in "${makeCell(rules, { row: 0, column: 0 })} miss"`;
	if (!match)
		return refuse('bad-text', `${quoted(bare)} has no answer. Write a cell and miss, hit or sunk, ${example}.`);
	const cell = parseCell(rules, text.slice(0, match.index).replaceAll(punctuation, ''));
	if (!cell.ok) return cell;
	const answer = match[1] ? 'miss' : match[2] || match[3] ? 'sunk' : 'hit';
	const rest = text.slice(match.index + match[0].length).replaceAll(punctuation, '');
	if (rest === '') return accept({ cell: cell.value, answer, ship: null, name: null });
	const wayOut = 'Write one shot a line; only "hit" and "sunk" take a ship.';
	if (answer === 'miss' || answerWord.test(rest))
		return refuse('bad-text', `${quoted(rest)} cannot follow "${answer}". ${wayOut}`);
	const ship = parseShip(rules, rest);
	return ship.ok ? accept({ cell: cell.value, answer, ...ship.value }) : ship;
}

function parseShip(rules: Rules, words: string): Result<Pick<Line, 'ship' | 'name'>> {
	const name = words.replace(/^(?:(?:on|the|my|your|their|ship|length|size) )+/, '').replaceAll(/[ _-]/g, '');
	const names = rules.ships.map((_, ship) => shipName(rules, ship));
	const onBox: typeof boxNames = hasClassicFleet(rules) ? boxNames : {};
	const isMeant = (it: string, ship: number): boolean =>
		[it.toLowerCase(), String(rules.ships[ship]), rules.nameHits && it[0].toLowerCase()].includes(name);
	const ship = Object.hasOwn(onBox, name) ? onBox[name] : names.findIndex(isMeant);
	if (ship >= 0) return accept({ ship, name: /\d/.test(name) ? null : name === 'cruiser' ? name : names[ship] });
	return refuse('bad-ship', `${quoted(words)} is not in the fleet. ${shipChoices(rules)}`);
}
