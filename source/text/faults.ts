import type { Fault } from '../coach/fault.js';
import type { Weakness } from '../coach/weakness.js';
import type { Cell } from '../engine/cell.js';
import { makeCell } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { counted } from '../engine/text.js';

const places = {
	'beside-hit': 'The ship that was hit could lie there',
	corner: 'A ship could lie in that corner',
	edge: 'A ship could lie on that edge cell',
	elsewhere: 'A ship could lie there',
} as const;

export const weaknessNames: Readonly<Record<Weakness, string>> = {
	'leaving-hits': 'not finishing a ship that you have hit',
	'wrong-side': 'trying the cramped side of a hit',
	'tight-gaps': 'firing into gaps that are too small',
	'thin-search': 'searching where few ships could lie',
};

/** What the shots with each kind of fault have in common. */
export const faultNames: Readonly<Record<Fault['kind'], string>> = {
	'fleet-sunk': 'firing at a fleet that has sunk',
	'shot-before': 'firing at a cell again',
	'scanned-water': 'firing where a scan showed water',
	'left-sighting': 'passing over a ship that a scan found',
	'left-certain': 'passing over a cell where a ship must be',
	'no-room': 'firing where no ship afloat could be',
	'left-hit': 'not following up a hit',
	'poor-search': 'leaving a hit for a poor search',
	'left-line': 'leaving a line of hits',
	'short-ships': 'firing where only the shorter ships fit',
	'few-ways': 'firing where a ship could lie in few ways',
	'less-likely': 'choosing a less likely cell',
	'narrows-less': 'choosing a cell that narrows the search less',
};

/** Why a shot was not the best, in one sentence. */
export function faultText(rules: Rules, fault: Fault): string {
	switch (fault.kind) {
		case 'fleet-sunk':
			return 'That fleet had already sunk.';
		case 'shot-before':
			return 'That cell had been shot before.';
		case 'scanned-water':
			return 'A scan had shown water there.';
		case 'left-sighting':
			return 'It passed over a ship that a scan had found.';
		case 'left-certain':
			return 'It passed over a cell where a ship had to be.';
		case 'no-room':
			return 'No ship still afloat could be there.';
		case 'left-hit':
			return `It did not follow up the open hit at ${makeCell(rules, fault.hits[0])}.`;
		case 'poor-search':
			return 'It left an open hit, and there were also better places to search.';
		case 'left-line':
			return `It left ${lineText(rules, fault.hits)}.`;
		case 'short-ships':
			return `No ship longer than ${counted(fault.fits, 'cell')} could be there, and one of ${fault.longest} was afloat.`;
		case 'few-ways': {
			const comparison = fault.bestWays === null ? 'fewer than elsewhere' : `against ${fault.bestWays} elsewhere`;
			return `${places[fault.where]} in ${counted(fault.ways, 'way')}, ${comparison}.`;
		}
		case 'less-likely':
			return 'More of the possible layouts had a ship on another cell.';
		case 'narrows-less':
			return 'Another cell would have narrowed the search more.';
	}
}

export function lineText(rules: Rules, hits: readonly Cell[]): string {
	const ends = hits.toSorted((one, other) => one.row - other.row || one.column - other.column);
	return `the line of hits from ${makeCell(rules, ends[0])} to ${makeCell(rules, ends[ends.length - 1])}`;
}
