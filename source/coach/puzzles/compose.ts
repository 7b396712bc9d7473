import { cellAt } from '../../engine/cell.js';
import { pickBest, type Random } from '../../engine/random.js';
import { randomFleet } from '../../engine/random-fleet.js';
import { unwrap } from '../../engine/result.js';
import type { Rules } from '../../engine/rules.js';
import { cellsOf } from '../../engine/ship.js';
import { maxOf } from '../../solver/analysis.js';
import { type CalledShot, nothingKnown, withShotUnchecked } from '../adviser.js';
import { type Candidate, newPuzzleAt } from './find.js';
import { exactOddsAt, hasClearAnswer } from './puzzle.js';

// A game on a large board seldom passes through a hard puzzle, so there one is made up instead.

/** Once a cell is likelier than this, too little of the board is left in question. */
const mostChance = 0.2;

/** Sinks all but one of the three longest ships, and misses at likely cells until one stands out. Null if none does. */
export function composedPuzzle(rules: Rules, random: Random): Candidate | null {
	const afloat = random.below(3);
	const shots = randomFleet(rules, random).flatMap((hull, ship) =>
		(ship === afloat ? [] : cellsOf(hull)).map((cell, place): CalledShot => {
			const isLast = place === hull.length - 1;
			return { cell, answer: isLast ? 'sunk' : 'hit', ship: isLast ? ship : null };
		}),
	);
	let known = shots.reduce((before, shot) => unwrap(withShotUnchecked(before, shot)), nothingKnown(rules));
	for (;;) {
		const odds = exactOddsAt(known);
		if (!odds || maxOf(odds) > mostChance) return null;
		const puzzle = hasClearAnswer(odds) && newPuzzleAt(known);
		if (puzzle) return { position: { rules, shots }, difficulty: puzzle.difficulty };
		// The noise keeps the misses from falling into a pattern in which a gap would be obvious.
		const likely = pickBest(random, [...odds.keys()], (cell) => odds[cell] * (1 + random.fraction()));
		const miss: CalledShot = { cell: cellAt(rules.size, likely), answer: 'miss', ship: null };
		shots.push(miss);
		known = unwrap(withShotUnchecked(known, miss));
	}
}
