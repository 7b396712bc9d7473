import { type Action, cellsFiredAt, fireAt, type Move } from '../engine/action.js';
import { legalMoves, shotsDue } from '../engine/legality.js';
import type { SeenShot } from '../engine/observation.js';
import type { Random } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import { cellsOf, type Fleet, type Ship, shifted } from '../engine/ship.js';
import { isAfloat, type Knowledge, makeView, markAt, observe, targetsOf, type View } from '../engine/view.js';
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

/** Opponents seldom look twice, so water that they have shot is a good place to hide. */
export function movesIntoSearchedWater(view: View): Move[] {
	const shotCells = (hull: Ship): number => cellsOf(hull).filter((cell) => markAt(view, view.seat, cell)).length;
	return legalMoves(view).filter(
		({ ship, step }) => shotCells(shifted(view.fleet[ship], step)) > shotCells(view.fleet[ship]),
	);
}

type Choose = (view: View, random: Random) => Action;

/** Lets a bot that chooses one shot at a time fire salvos: it chooses each as if those before it had missed. */
export function inSalvos(choose: Choose): Choose {
	return (view, random) => {
		const first = choose(view, random);
		if (first.type !== 'shoot' || !view.rules.salvo) return first;
		const { target } = first;
		const cells = [first.cell];
		// It is too late in the turn for a scan.
		let supposed: View = { ...view, rules: { ...view.rules, scans: view.sides[view.seat].scans } };
		for (const due = shotsDue(view, target); cells.length < due; ) {
			const cell = cells[cells.length - 1];
			const miss: SeenShot = { type: 'shot', by: view.seat, target, cell, answer: 'miss', ship: null };
			supposed = makeView(observe(supposed, miss), view);
			cells.push(...cellsFiredAt(choose(supposed, random)));
		}
		return fireAt(target, cells);
	};
}
