import stringWidth from 'string-width';
import { indexOf } from '../../engine/cell.js';
import { shipName } from '../../engine/notation.js';
import type { Rules } from '../../engine/rules.js';
import { cellsOf } from '../../engine/ship.js';
import { padded } from '../../layout/lines.js';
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

/** A mark for each cell of a ship, so that its length can be counted. */
export function pipsOf({ isSunk, hits }: ShipState, { paint, painterOf, palette, glyphs }: Theme, gap = ''): string {
	if (isSunk) return paint.muted(hits.map(() => glyphs.sunk).join(gap));
	const intact = painterOf({ fg: palette.hull })(glyphs.ship);
	return hits.map((isHit) => (isHit ? paint.bad(glyphs.hit) : intact)).join(gap);
}

/** A ship's name. With `current`, even null, there is room for a pointer before it. */
export function labelOf(
	rules: Rules,
	ship: number,
	{ isSunk, current }: { readonly isSunk: boolean; readonly current?: number | null },
	{ paint, glyphs }: Theme,
): string {
	const name = shipName(rules, ship);
	if (ship === current) return paint.accent(`${glyphs.pointer} ${name}`);
	return (current === undefined ? '' : '  ') + (isSunk ? paint.muted(name) : name);
}

/** Lists one fleet, in the fullest form that fits. */
export function fleetLines({ scene, sunk, width, lines, current }: FleetList, theme: Theme): string[] {
	const states = shipStates(scene, sunk);
	const labels = states.map(({ isSunk }, ship) => labelOf(scene.rules, ship, { isSunk, current }, theme));
	const forms = [
		(ship: number) => [labels[ship], pipsOf(states[ship], theme, ' ')],
		(ship: number) => [labels[ship], pipsOf(states[ship], theme)],
		(ship: number) => [pipsOf(states[ship], theme)],
	];
	for (const form of forms) {
		const rows = inColumns([...states.keys()].map(form), lines);
		if (rows.every((row) => stringWidth(row) <= width)) return rows;
	}
	return [`${states.filter(({ isSunk }) => !isSunk).length} afloat`];
}

/** Sets the entries in as few columns as the lines allow, with their parts in line. */
function inColumns(entries: readonly (readonly string[])[], lines: number): string[] {
	const count = Math.ceil(entries.length / Math.ceil(entries.length / Math.max(1, lines)));
	const rows = new Array<string>(count).fill('');
	for (let first = 0; first < entries.length; first += count) {
		const column = entries.slice(first, first + count);
		const widths = column[0].map((_, part) => Math.max(...column.map((entry) => stringWidth(entry[part]))) + 1);
		for (const [row, entry] of column.entries())
			rows[row] += entry.map((part, at) => padded(part, widths[at])).join('') + (count > 1 ? ' ' : '');
	}
	return rows.map((row) => row.trimEnd());
}
