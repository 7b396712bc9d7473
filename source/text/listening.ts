// A game in sentences, for someone who hears it and cannot take in a grid.

import type { Appraisal } from '../coach/review.js';
import { gridWithWrecks } from '../coach/wrecks.js';
import { type Cell, compass, indexOf, offset, sameCell, squareOf } from '../engine/cell.js';
import type { Square } from '../engine/grid.js';
import { makeCell, makeLabel, shipName, shipTitle } from '../engine/notation.js';
import { isHit } from '../engine/observation.js';
import { canBeDamaged, type Rules } from '../engine/rules.js';
import { type Ship, sternOf } from '../engine/ship.js';
import { counted, percent } from '../engine/text.js';
import { boardOrder, hitsOn, opponentsOf, shipsAfloat, shotsFired, type View } from '../engine/view.js';
import { accountSentence } from './account.js';
import { type Audience, nameOf } from './narration.js';
import { endingSentences } from './result.js';

/** How the game stands, with a line for each opponent. `aimed` are the shots of a salvo that is being chosen. */
export function statusLines(view: View, names: readonly string[], aimed: readonly Cell[]): string[] {
	const { rules } = view;
	const afloat = (side: number): string =>
		`${shipsAfloat(view, side).length} of ${counted(rules.ships.length, 'ship')} afloat`;
	const opponents = opponentsOf(view).map((side) => {
		if (!view.contenders.includes(side)) return `${names[side]} is out of the game.`;
		const ships = shipsAfloat(view, side).map((ship) => `${shipName(rules, ship)} (${rules.ships[ship]})`);
		const fleet = `${names[side]} has ${afloat(side)}${ships.length > 0 ? `: ${ships.join(', ')}` : ''}.`;
		return [fleet, ...findSentences(view, side, aimed)].join(' ');
	});
	const own = rules.solo ? '' : ` You have ${afloat(view.seat)}.`;
	return [`Turn ${view.round}.${own}`, ...opponents, ...listed(rules, 'Aimed so far', aimed)];
}

/** What has been found of an opponent's ships afloat. */
function findSentences(view: View, side: number, aimed: readonly Cell[]): string[] {
	const { rules } = view;
	const { squares } = gridWithWrecks(view, side);
	const cellsWhere = (test: (square: Square) => boolean): Cell[] =>
		squareOf(rules.size).filter((_, at) => test(squares[at]));
	const seen = (stale: boolean): Cell[] => cellsWhere((square) => square.content === 'ship' && square.stale === stale);
	const scanned = [...listed(rules, 'Seen afloat', seen(false)), ...listed(rules, 'Seen before a move', seen(true))];
	if (!canBeDamaged(rules)) return scanned;
	const hits = cellsWhere(({ content }) => content === 'hit');
	if (hits.length === 0) return ['No open hits.', ...scanned];

	const sunkLength = rules.ships.reduce((sum, length, ship) => sum + (view.sides[side].sunk[ship] ? length : 0), 0);
	const unexplained = sunkLength - cellsWhere(({ content }) => content === 'sunk').length;
	const isOpen = (cell: Cell): boolean => hits.some((hit) => sameCell(hit, cell));
	const isAlone = (hit: Cell): boolean => !compass.some((step) => isOpen(offset(hit, step)));
	const untried = cellsWhere(({ content }) => content === 'unknown' || content === 'ship').filter(
		(cell) => !isAlone(cell) && !aimed.some((it) => sameCell(it, cell)),
	);
	// The cells at the ends of a line of hits come first, since a sighted player would see those at a glance.
	const ends = untried.filter((cell) =>
		compass.some(
			(step) => isOpen(offset(cell, step)) && (isOpen(offset(cell, step, 2)) || isAlone(offset(cell, step))),
		),
	);
	const flanks = untried.filter((cell) => !ends.includes(cell));
	return [
		...listed(rules, 'Open hits', hits),
		...listed(rules, 'Untried beside them', ends.length > 0 ? ends : flanks),
		...listed(rules, 'Also untried, to either side', ends.length > 0 ? flanks : []),
		...(unexplained > 0 ? [`Sunk ships account for ${unexplained} of those hits.`] : []),
		...scanned,
	];
}

export function fleetSentences(view: View): string[] {
	const { rules, seat } = view;
	if (rules.solo) return ['You have no fleet in this game.'];
	return view.fleet.map((ship, index) => {
		const hits = hitsOn(view, seat, index).map((cell) => makeCell(rules, cell));
		const state = view.sides[seat].sunk[index] ? 'sunk' : hits.length > 0 ? `hit at ${hits.join(', ')}` : 'unharmed';
		return `${shipTitle(rules, index, 'Your')}: ${extentOf(rules, ship)}, ${state}.`;
	});
}

type Line = { readonly axis: keyof Cell; readonly at: number };

/** Describes a row or column, to follow its owner's name: `row E: 1 to 3 untried, 4 miss, 5 to 10 untried.` */
export function lineSentence(view: View, side: number, { axis, at }: Line, aimed: readonly Cell[] = []): string {
	const { rules } = view;
	const { squares } = gridWithWrecks(view, side);
	const words = squareOf(rules.size)
		.filter((cell) => cell[axis] === at)
		.map((cell) =>
			aimed.some((it) => sameCell(it, cell)) ? 'aimed at' : squareWords(rules, squares[indexOf(rules.size, cell)]),
		);
	const label = (place: number): string => makeLabel(rules, axis === 'row' ? 'column' : 'row', place);
	const runs: string[] = [];
	for (let first = 0, last = 0; last < words.length; last++) {
		if (words[last] === words[last + 1]) continue;
		runs.push(`${label(first)}${last > first ? ` to ${label(last)}` : ''} ${words[last]}`);
		first = last + 1;
	}
	return `${axis} ${makeLabel(rules, axis, at)}: ${runs.join(', ')}.`;
}

function squareWords(rules: Rules, { content, ship, stale }: Square): string {
	const title = ship === null ? 'a ship' : shipTitle(rules, ship);
	const words = {
		unknown: 'untried',
		clear: 'water',
		miss: 'miss',
		ship: title,
		hit: ship === null ? 'hit' : `hit on ${title}`,
		sunk: `wreck of ${title}`,
	};
	return words[content] + (stale && content !== 'sunk' ? ' before a move' : '');
}

/** Sums up a finished game of two, in which both seats saw every shot. */
export function summaryLines(view: View, audience: Audience, appraisals: readonly Appraisal[]): string[] {
	const { rules, revealed } = view;
	const lines = [endingSentences(view, audience, []).join(' ')];
	for (const seat of rules.solo ? [view.seat] : boardOrder(view)) {
		const shots = shotsFired({ ...view, seat });
		const sunk = shots.filter(({ answer }) => answer === 'sunk').length;
		const tally = `${counted(shots.length, 'shot')}, made ${counted(shots.filter(isHit).length, 'hit')}`;
		const appraisal = appraisalSentences(
			appraisals.find((it) => it.seat === seat),
			audience,
		);
		lines.push([`${nameOf(audience, seat)} fired ${tally} and sank ${counted(sunk, 'ship')}.`, ...appraisal].join(' '));
	}
	for (const side of audience.you === null ? [] : opponentsOf(view)) {
		const fleet = revealed?.[side] ?? [];
		const left = fleet.flatMap((ship, at) =>
			view.sides[side].sunk[at] ? [] : [`${shipTitle(rules, at)} at ${extentOf(rules, ship)}`],
		);
		if (left.length > 0) lines.push(`${audience.names[side]} still had ${left.join(', ')}.`);
	}
	return lines;
}

function appraisalSentences(appraisal: Appraisal | undefined, { you, names }: Audience): string[] {
	if (!appraisal || appraisal.accuracy === null) return [];
	const { seat, accuracy, account } = appraisal;
	if (!account) return [`Skill, as the coach judges it: ${percent(accuracy)}.`];
	return [accountSentence(account, seat === you ? undefined : names[seat])];
}

function extentOf(rules: Rules, ship: Ship): string {
	return makeCell(rules, ship) + (ship.length > 1 ? ` to ${makeCell(rules, sternOf(ship))}` : '');
}

function listed(rules: Rules, heading: string, cells: readonly Cell[]): string[] {
	return cells.length > 0 ? [`${heading}: ${cells.map((cell) => makeCell(rules, cell)).join(', ')}.`] : [];
}
