import { conventionsOf, type Rules } from '../../engine/rules.js';
import type { Ship } from '../../engine/ship.js';
import type { Evidence } from '../../solver/evidence.js';
import { placementTable } from '../../solver/placements.js';

/** One game's fleet: each ship's placement if admiral's own shots proved it, and otherwise null. */
export type Located = readonly (number | null)[];

export const recentGames = 20;

/** A fleet that was dealt says nothing of its owner. */
export function withLocated(rules: Rules, evidence: Evidence, earlier: readonly Located[] = []): Located[] {
	return conventionsOf(rules).dealtFleets ? [] : [...earlier, locatedBy(evidence)].slice(-recentGames);
}

/** Locates ships by deduction alone, since the solver's odds may be estimates. */
function locatedBy({ size, lengths, weights, occupied }: Evidence): Located {
	const tables = lengths.map((length) => placementTable(size, length));
	const possible = weights.map((own) => new Set([...own.keys()].filter((placement) => own[placement] > 0)));
	const countPossible = (): number => possible.reduce((sum, own) => sum + own.size, 0);

	/** A ship's cell belongs to the ship that cannot avoid it, or to the only one that can reach it. */
	function assignOwner(cell: number): void {
		const covering = tables.map(({ through }, ship) => through[cell].filter((it) => possible[ship].has(it)));
		const able = [...covering.keys()].filter((ship) => covering[ship].length > 0);
		const owner = able.find((ship) => able.length === 1 || covering[ship].length === possible[ship].size);
		if (owner === undefined) return;
		for (const ship of able) for (const placement of covering[ship]) possible[ship].delete(placement);
		possible[owner] = new Set(covering[owner]);
	}

	for (let before = Infinity; countPossible() < before; ) {
		before = countPossible();
		for (const [cell, isOccupied] of occupied.entries()) if (isOccupied) assignOwner(cell);
	}
	return possible.map((own) => (own.size === 1 ? [...own][0] : null));
}

export function shipsOf({ size, ships }: Rules, located: Located): (Ship | null)[] {
	return located.map((placement, ship) =>
		placement === null ? null : placementTable(size, ships[ship]).ships[placement],
	);
}

export function locatedFits(rules: Rules, games: readonly Located[] = []): boolean {
	return games.every(
		(located) => located.length === rules.ships.length && shipsOf(rules, located).every((ship) => ship !== undefined),
	);
}
