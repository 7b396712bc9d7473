import { gridWithWrecks } from '../../coach/wrecks.js';
import type { Cell } from '../../engine/cell.js';
import { type Square, visibleFleet } from '../../engine/grid.js';
import { latestOf } from '../../engine/log.js';
import type { Observation, SeenShot } from '../../engine/observation.js';
import type { Rules } from '../../engine/rules.js';
import type { Ship } from '../../engine/ship.js';
import type { View } from '../../engine/view.js';
import { volleysIn } from '../../text/narration.js';
import { cached } from './cached.js';

/** A ship that is drawn whole. `fits` and `clashes` are previews. */
export type Hull = {
	readonly ship: Ship;
	readonly index: number;
	readonly state: 'afloat' | 'sunk' | 'fits' | 'clashes';
};

/** A shot that is landing. `progress` runs from 0 to 1. */
export type Impact = { readonly shot: SeenShot; readonly progress: number };

/** Everything that is drawn on one board. */
export type Scene = {
	readonly rules: Rules;
	readonly squares: readonly Square[];
	readonly hulls: readonly Hull[];
	/** The cells where the rest of a wreck may lie. */
	readonly doubtful?: readonly Cell[];
	readonly latest?: readonly Cell[];
	readonly impacts?: readonly Impact[];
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

export const openWater: Square = { content: 'unknown', ship: null, stale: false };

/** Scenes are kept because finding the wrecks takes a search. */
const scenesOf = cached((_: View): Scene[] => []);

export function sceneOf(view: View, side: number): Scene {
	const known = scenesOf(view);
	known[side] ??= { rules: view.rules, latest: latestShots(view, side), ...shipsOn(view, side) };
	return known[side];
}

function shipsOn(view: View, side: number): Pick<Scene, 'squares' | 'hulls' | 'doubtful'> {
	const { squares, ships, doubtful } = gridWithWrecks(view, side);
	const { sunk } = view.sides[side];
	return {
		// Where the fleet is on show, all other water is known, and needs no mark.
		squares: visibleFleet(view, side) ? squares.map((it) => (it.content === 'clear' ? openWater : it)) : squares,
		doubtful,
		hulls: ships.flatMap((ship, index): Hull[] =>
			ship ? [{ ship, index, state: sunk[index] ? 'sunk' : 'afloat' }] : [],
		),
	};
}

function latestShots(view: View, side: number): Cell[] {
	const isAtSide = (seen: Observation): seen is SeenShot => seen.type === 'shot' && seen.target === side;
	const volley = volleysIn(view, latestOf(view.log, 200)).findLast(([first]) => isAtSide(first)) ?? [];
	return volley.filter(isAtSide).map(({ cell }) => cell);
}

/** A board before the battle, with nothing but ships on it. */
export function sceneOfHulls(rules: Rules, hulls: readonly Hull[]): Scene {
	return { rules, squares: new Array<Square>(rules.size ** 2).fill(openWater), hulls };
}

/** How far a hull has gone down, from 0 to 1. */
export function sinkingOf({ impacts = [] }: Scene, { index, state }: Hull): number {
	const sinking = impacts.find(({ shot }) => shot.answer === 'sunk' && shot.ship === index);
	return state === 'sunk' ? (sinking?.progress ?? 1) : 0;
}
