import type { Action } from '../engine/action.js';
import { type Cell, cellAt } from '../engine/cell.js';
import { isShootable, legalMoves } from '../engine/legality.js';
import { pick, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import type { View } from '../engine/view.js';
import { extrasOf, inSalvos, liveTargets, type Strategy } from './strategy.js';

/** While the bot has moves or scans left, it spends one about once in this many turns. */
const turnsPerExtra = 6;

/** Draws any legal cell, which includes repeats where the rules allow them. */
export const randomStrategy: Strategy = {
	place: randomFleet,
	act: inSalvos((view: View, random: Random): Action => {
		const { size, scanSize } = view.rules;
		const targets = liveTargets(view);
		const target = targets.length === 1 ? targets[0] : pick(random, targets);
		const { mayMove, mayScan } = extrasOf(view);
		if (mayMove && random.below(turnsPerExtra) === 0) {
			const moves = legalMoves(view);
			if (moves.length > 0) return pick(random, moves);
		}
		if (mayScan && random.below(turnsPerExtra) === 0) {
			return { type: 'scan', target, corner: randomCell(size - scanSize + 1, random) };
		}
		return { type: 'shoot', target, cell: drawShootable(view, target, random) };
	}),
};

function drawShootable(view: View, target: number, random: Random): Cell {
	for (;;) {
		const cell = randomCell(view.rules.size, random);
		if (isShootable(view, target, cell)) return cell;
	}
}

function randomCell(size: number, random: Random): Cell {
	return cellAt(size, random.below(size * size));
}
