import { type Action, cellsFiredAt, fireAt } from '../engine/action.js';
import { observe } from '../engine/knowledge.js';
import { shotsDue } from '../engine/legality.js';
import type { Random } from '../engine/random.js';
import { makeView, type View } from '../engine/view.js';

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
			supposed = makeView(
				observe(supposed, { type: 'shot', by: view.seat, target, cell, answer: 'miss', ship: null }),
				view,
			);
			cells.push(...cellsFiredAt(choose(supposed, random)));
		}
		return fireAt(target, cells);
	};
}
