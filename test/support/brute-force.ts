import { squareOf } from '../../source/engine/cell.js';
import { checkFleet } from '../../source/engine/fleet.js';
import { viewOf } from '../../source/engine/game.js';
import { recordOf, replay } from '../../source/engine/record.js';
import { cellsOf, isWithin } from '../../source/engine/ship.js';
import { markAt } from '../../source/engine/view.js';

export function allFleets(rules) {
	const placements = (length) =>
		(length === 1 ? ['horizontal'] : ['horizontal', 'vertical'])
			.flatMap((direction) => squareOf(rules.size).map((cell) => ({ ...cell, direction, length })))
			.filter((ship) => isWithin(rules.size, ship));
	return rules.ships.reduce(
		(fleets, length, index) =>
			fleets
				.flatMap((fleet) => placements(length).map((ship) => [...fleet, ship]))
				.filter((fleet) => !checkFleet({ ...rules, ships: rules.ships.slice(0, index + 1) }, fleet)),
		[[]],
	);
}

/** Replays the game with every fleet in seat 1's place, and keeps those that seat 0 could not tell from the real one. */
export function bruteForce(game, fleets) {
	const record = recordOf(game);
	const { size, sinking } = record.rules;
	const seen = JSON.stringify(game.seats[0].log);
	const twins = fleets
		.map((fleet) => replay({ ...record, fleets: record.fleets.with(1, fleet) }))
		.filter((twin) => twin.ok && JSON.stringify(twin.value.seats[0].log) === seen);
	const odds = new Array(size * size).fill(0);
	for (const { value: twin } of twins) {
		const afloat = twin.seats[1].fleet.filter((_, ship) => !twin.seats[1].sides[1].sunk[ship]);
		for (const cell of afloat.flatMap(cellsOf)) {
			const isStruck = sinking === 'all-cells' && markAt(viewOf(twin, 0), 1, cell)?.shot;
			if (!isStruck) odds[cell.row * size + cell.column] += 1 / twins.length;
		}
	}
	return { layouts: twins.length, odds, fleets: twins.map(({ value }) => value.seats[1].fleet) };
}
