import type { Cell } from '../engine/cell.js';
import type { Ship } from '../engine/ship.js';
import type { Knowledge } from '../engine/view.js';

/** What follows from one seat's knowledge about the sunk ships of an opponent. */
export type Wrecks = {
	/** By ship: where it lies, if it has sunk and can lie nowhere else. */
	readonly ships: readonly (Ship | null)[];
	/** The cells that must hold a sunk ship, even if it is not known which. */
	readonly cells: readonly Cell[];
};

export function wrecksOf(knowledge: Knowledge, _target: number): Wrecks {
	return { ships: knowledge.rules.ships.map(() => null), cells: [] };
}
