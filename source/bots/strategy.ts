import type { Action } from '../engine/action.js';
import { isAfloat, type Knowledge } from '../engine/knowledge.js';
import type { Random } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { targetsOf, type View } from '../engine/view.js';
import type { Habits } from './admiral/habits.js';

/**
 * How a built-in bot plays. It keeps nothing between calls: what it has learned of an opponent is handed back to it as
 * `habits`, so a view, a random state and those are all that a save needs.
 */
export type Strategy = {
	/** On a large board it may think for long enough to hold up a screen. */
	readonly isSlow?: true;
	place(rules: Rules, random: Random, habits?: Habits): Fleet;
	/** Called again after a move or a scan, until it shoots. */
	act(view: View, random: Random, habits?: Habits): Action;
	/** What it knows of its opponent after one more game between the two of them. */
	learn?(knowledge: Knowledge, habits?: Habits): Habits;
};

/** The opponents worth a shot. A fleet that sank earlier in this round is a target only if there is no other. */
export function liveTargets(view: View): number[] {
	const targets = targetsOf(view);
	if (targets.length === 1) return targets;
	const afloat = targets.filter((seat) => isAfloat(view.sides[seat]));
	return afloat.length > 0 ? afloat : targets;
}
