import stringWidth from 'string-width';
import { indexOf } from '../../engine/cell.js';
import { letterOf, shipName } from '../../engine/notation.js';
import { hasClassicFleet } from '../../engine/rules.js';
import { cellsOf } from '../../engine/ship.js';
import { counted } from '../../engine/text.js';
import { padded } from '../../layout/lines.js';
import { artOf, lengthened } from '../art/art.js';
import type { Theme } from '../theme/theme.js';
import type { Scene } from './scene.js';

type ShipState = { readonly isSunk: boolean; readonly hits: readonly boolean[] };

/** What a board shows of each ship. A ship that is hidden shows damage only if hits are named. */
function shipStates({ rules, squares, hulls }: Scene, sunk: readonly boolean[] = []): ShipState[] {
	return rules.ships.map((length, index) => {
		const ship = hulls.find((hull) => hull.index === index && hull.state === 'afloat')?.ship;
		const named = squares.filter((square) => square.ship === index && square.content === 'hit').length;
		const hits = ship
			? cellsOf(ship).map((cell) => squares[indexOf(rules.size, cell)].content === 'hit')
			: Array.from({ length }, (_, part) => part < named);
		return { isSunk: sunk[index] ?? false, hits };
	});
}

type FleetList = {
	readonly scene: Scene;
	readonly sunk?: readonly boolean[];
	readonly width: number;
	readonly lines: number;
	/** The ship to point at. With it, even null, the list leaves room for the pointer. */
	readonly current?: number | null;
};

/** Lists one fleet, in the fullest form that fits. */
export function fleetLines({ scene, sunk, width, lines, current }: FleetList, theme: Theme): string[] {
	const { rules } = scene;
	const states = shipStates(scene, sunk);
	const { paint, glyphs } = theme;
	const nameWidth = Math.max(...states.map((_, ship) => shipName(rules, ship).length));
	function nameOf(ship: number): string {
		const name = `${shipName(rules, ship).padEnd(nameWidth)} `;
		if (ship === current) return paint.accent(`${glyphs.pointer} ${name}`);
		return (current === undefined ? '' : '  ') + (states[ship].isSunk ? paint.muted(name) : name);
	}
	function hullOf(ship: number, partOf: (part: number) => string): string {
		const { isSunk, hits } = states[ship];
		const over = (glyph: string): string => glyph.repeat(partOf(0).length);
		if (isSunk) return paint.muted(over(glyphs.sunk).repeat(hits.length));
		const intact = theme.painterOf({ fg: theme.palette.steel });
		// A profile can burn in colour alone, but a single character needs a mark.
		const burning = (part: number): string =>
			theme.colours > 0 && glyphs.hasBlocks && partOf(part).length > 1 ? partOf(part) : over(glyphs.hit);
		return hits.map((isHit, part) => (isHit ? paint.bad(burning(part)) : intact(partOf(part)))).join('');
	}
	const pips = (ship: number): string => hullOf(ship, () => glyphs.ship);
	function profile(ship: number): string {
		if (!glyphs.hasBlocks) return hullOf(ship, () => glyphs.ship.repeat(2));
		const art = lengthened(artOf(rules.ships, ship).profile, 2, rules.ships[ship]);
		return hullOf(ship, (part) => art.slice(2 * part, 2 * part + 2));
	}
	function stateOf(ship: number): string {
		const hits = states[ship].hits.filter(Boolean).length;
		if (states[ship].isSunk) return paint.muted('sunk');
		return hits > 0 ? paint.bad(counted(hits, 'hit')) : paint.muted(counted(rules.ships[ship], 'cell'));
	}
	const forms: ((ship: number) => string)[] = [
		(ship) => `${nameOf(ship)}${padded(profile(ship), 2 * Math.max(...rules.ships))}  ${stateOf(ship)}`,
		(ship) => nameOf(ship) + profile(ship),
		(ship) => nameOf(ship) + pips(ship),
		(ship) => (hasClassicFleet(rules) ? '' : letterOf(ship)) + pips(ship),
	];
	for (const form of forms) {
		const rows = inColumns(
			states.map((_, ship) => form(ship)),
			lines,
		);
		if (rows.every((row) => stringWidth(row) <= width)) return rows;
	}
	return [`${states.filter(({ isSunk }) => !isSunk).length} of ${states.length} afloat`];
}

/** Sets the entries in as few columns as the lines allow. */
function inColumns(entries: readonly string[], lines: number): string[] {
	const count = Math.ceil(entries.length / Math.ceil(entries.length / Math.max(1, lines)));
	const rows = new Array<string>(count).fill('');
	for (let first = 0; first < entries.length; first += count) {
		const column = entries.slice(first, first + count);
		const width = Math.max(...column.map((entry) => stringWidth(entry))) + (count > 1 ? 2 : 1);
		for (const [row, entry] of column.entries()) rows[row] += padded(entry, width);
	}
	return rows.map((row) => row.trimEnd());
}
