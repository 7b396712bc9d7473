import type { Action } from '../engine/action.js';
import { isAfloat } from '../engine/knowledge.js';
import type { Random } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { targetsOf, type View } from '../engine/view.js';

/** A built-in opponent. It keeps nothing between calls, so a view and a random state are all that a save needs. */
export type Bot = {
	place(rules: Rules, random: Random): Fleet;
	/** Called again after a move or a scan, until it shoots. */
	act(view: View, random: Random): Action;
};

/** The opponents worth a shot. A fleet that sank earlier in this round is a target only if there is no other. */
export function liveTargets(view: View): number[] {
	const targets = targetsOf(view);
	const afloat = targets.filter((seat) => isAfloat(view.sides[seat]));
	return afloat.length > 0 ? afloat : targets;
}
