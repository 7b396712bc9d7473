import { type Action, cellsFiredAt, fireAt, type Move } from '../engine/action.js';
import { legalMoves, shotsDue } from '../engine/legality.js';
import { lastOf } from '../engine/log.js';
import type { SeenShot } from '../engine/observation.js';
import type { Random } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import { cellsOf, type Fleet, type Ship, shifted } from '../engine/ship.js';
import {
	isAfloat,
	type Knowledge,
	makeView,
	markAt,
	movesLeft,
	observe,
	scansLeft,
	targetsOf,
	type View,
} from '../engine/view.js';
import type { Habits } from './admiral/habits.js';

/**
 * How a built-in bot plays. It keeps nothing between calls: what it has learned of an opponent is handed back to it as
 * `habits`, so a view, a random state and those are all that a save needs.
 */
export type Strategy = {
	/** On a large board it may think for long enough to hold up a screen. */
	readonly isSlow?: true;
	/** It allows for how people hide. A record notes such a seat, and the coach then expects the balanced mix of it. */
	readonly hasOwnOdds?: true;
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

/**
 * With more moves or scans than melee gives, or more ships than classic, a bot's turn has at most one move and then
 * one scan. Each is a decision and a save, and everyone else has to wait for it.
 */
export function isRationed({ moves, scans, ships }: Rules): boolean {
	return Math.max(moves, scans) > 3 || ships.length > 5;
}

/** A bot stops scanning once it has seen this many cells, since every later decision has to go through them all. */
const mostCellsScanned = 5000;

export function extrasOf(view: View): { readonly mayMove: boolean; readonly mayScan: boolean } {
	// If the last event is a `move` or a `scan`, it is this seat's own, and from this turn.
	const last = isRationed(view.rules) ? lastOf(view.log)?.type : undefined;
	const cellsScanned = view.sides[view.seat].scans * view.rules.scanSize ** 2;
	return {
		mayMove: movesLeft(view) > 0 && last !== 'move' && last !== 'scan',
		mayScan: scansLeft(view) > 0 && last !== 'scan' && cellsScanned < mostCellsScanned,
	};
}

/** Opponents seldom look twice, so water that they have shot is a good place to hide. */
export function movesIntoSearchedWater(view: View): Move[] {
	if (!extrasOf(view).mayMove) return [];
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
		// The supposed view has no scans left, since a scan can't come in the middle of a salvo.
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
