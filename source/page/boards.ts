import { type Cell, sameCell } from '../engine/cell.js';
import { makeLabel, shipInitial } from '../engine/notation.js';
import type { Observation } from '../engine/observation.js';
import { cellsOf, type Fleet, shipAt, sternOf } from '../engine/ship.js';
import { isStale, markAt, shipsAfloat, type View } from '../engine/view.js';

/** A string among the children becomes text, and never markup. */
function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
	const made = Object.assign(document.createElement(tag), { className });
	made.append(...children);
	return made;
}

/** Every seat's board in a spectator's view, with the cells of the `latest` events outlined. */
export function boardsOf(view: View, names: readonly string[], latest: readonly Observation[]): HTMLElement[] {
	const { rules } = view;
	const lines = [...new Array(rules.size).keys()];
	return (view.revealed ?? []).map((fleet, seat) => {
		const touched = latest.flatMap((seen) => cellsTouched(seen, seat, fleet));
		const heading = ['', ...lines.map((column) => makeLabel(rules, 'column', column))];
		const rows = lines.map((row) =>
			element(
				'tr',
				'',
				element('th', '', makeLabel(rules, 'row', row)),
				...lines.map((column) => cellOf(view, seat, fleet, { row, column }, touched)),
			),
		);
		const afloat = ` · ${shipsAfloat(view, seat).length} of ${fleet.length} afloat`;
		return element(
			'figure',
			'',
			element('figcaption', '', element('bdi', '', names[seat]), afloat),
			element('table', 'board', element('tr', '', ...heading.map((label) => element('th', '', label))), ...rows),
		);
	});
}

function cellsTouched(seen: Observation, seat: number, fleet: Fleet): readonly Cell[] {
	if (seen.type === 'move' && seen.by === seat) return cellsOf(fleet[seen.ship]);
	if (seen.type === 'scan' && seen.target === seat) return seen.sightings.map(({ cell }) => cell);
	return seen.type === 'shot' && seen.target === seat ? [seen.cell] : [];
}

function cellOf(view: View, seat: number, fleet: Fleet, cell: Cell, touched: readonly Cell[]): HTMLElement {
	const side = view.sides[seat];
	const mark = markAt(view, seat, cell);
	const ship = shipAt(fleet, cell);
	const className = touched.some((other) => sameCell(other, cell)) ? 'latest' : '';
	if (ship < 0)
		return element(
			'td',
			className,
			mark?.shot ? element('span', isStale(side, mark) ? 'miss stale' : 'miss', '•') : '',
		);
	// A ship may have moved onto a cell that was missed earlier.
	const isHit = mark?.shot && mark.sight !== 'water';
	const classes = [
		'ship',
		fleet[ship].direction,
		sameCell(fleet[ship], cell) && 'bow',
		sameCell(sternOf(fleet[ship]), cell) && 'stern',
		side.sunk[ship] ? 'sunk' : isHit && 'hit',
	];
	const hull = element('span', classes.filter(Boolean).join(' '), isHit ? '×' : shipInitial(view.rules, ship));
	return element('td', className, hull);
}
