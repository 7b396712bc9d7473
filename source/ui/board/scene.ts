import type { Cell } from '../../engine/cell.js';
import { gridOf, type Square, visibleFleet } from '../../engine/grid.js';
import { latestOf } from '../../engine/log.js';
import type { Observation, SeenShot } from '../../engine/observation.js';
import type { Rules } from '../../engine/rules.js';
import type { Ship } from '../../engine/ship.js';
import type { View } from '../../engine/view.js';
import { volleysIn } from '../../text/narration.js';

/** A ship that is drawn whole. `fits` and `clashes` are previews. */
export type Hull = {
	readonly ship: Ship;
	readonly index: number;
	readonly state: 'afloat' | 'sunk' | 'fits' | 'clashes';
};

/** Everything that is drawn on one board. */
export type Scene = {
	readonly rules: Rules;
	readonly squares: readonly Square[];
	readonly hulls: readonly Hull[];
	readonly latest?: readonly Cell[];
	readonly cursor?: Cell;
	/** The shots of a salvo that are chosen, and not yet fired. */
	readonly aimed?: readonly Cell[];
	/** The top-left cell of a scan that is being aimed. */
	readonly scan?: Cell;
	/** The chance of a hit on each cell, to be drawn as a heat map. */
	readonly odds?: readonly number[];
	/** The shots that the coach prefers. */
	readonly better?: readonly Cell[];
};

export function sceneOf(view: View, side: number): Scene {
	const hulls = (visibleFleet(view, side) ?? []).map(
		(ship, index): Hull => ({ ship, index, state: view.sides[side].sunk[index] ? 'sunk' : 'afloat' }),
	);
	return { rules: view.rules, squares: gridOf(view, side), hulls, latest: latestShots(view, side) };
}

function latestShots(view: View, side: number): Cell[] {
	const isAtSide = (seen: Observation): seen is SeenShot => seen.type === 'shot' && seen.target === side;
	const volley = volleysIn(view, latestOf(view.log, 200)).findLast(([first]) => isAtSide(first)) ?? [];
	return volley.filter(isAtSide).map(({ cell }) => cell);
}

/** A board before the battle, with nothing but ships on it. */
export function sceneOfHulls(rules: Rules, hulls: readonly Hull[]): Scene {
	const water: Square = { content: 'unknown', ship: null, stale: false };
	return { rules, squares: new Array<Square>(rules.size ** 2).fill(water), hulls };
}
