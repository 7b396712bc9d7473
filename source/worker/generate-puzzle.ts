import { playSolo } from '../agents/solo.js';
import { calledShotsIn } from '../coach/adviser.js';
import { puzzleNear } from '../coach/puzzles/find.js';
import type { Position } from '../coach/puzzles/puzzle.js';
import type { Weakness } from '../coach/weakness.js';
import { createRandom, pick, pickBest } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { limits, ruleSets } from '../engine/rules.js';

/** The games that one puzzle may cost, unless none of them has a puzzle at all. */
const mostGames = 12;

/** The classic board has too few cells for anything harder, so each difficulty above this adds a row and a column. */
const hardestClassic = 5;

type Wanted = { readonly difficulty: number; readonly weakness?: Weakness; readonly seed: string };

/** A position from a bot's game, at the difficulty or as near to it as a few games get. */
export async function generatePuzzle({ difficulty, weakness, seed }: Wanted): Promise<Position> {
	const random = createRandom(seed);
	const size = Math.min(limits.size, ruleSets.classic.size + Math.max(0, difficulty - hardestClassic));
	const rules = { ...ruleSets.classic, size };
	const found: NonNullable<ReturnType<typeof puzzleNear>>[] = [];
	for (let game = 0; found.length === 0 || (game < mostGames && found.at(-1)?.difficulty !== difficulty); game++) {
		const view = await playSolo(
			pick(random, ['hunter', 'density'] as const),
			randomFleet(rules, random),
			random,
			rules,
		);
		const puzzle = puzzleNear({ rules, shots: calledShotsIn(view) }, difficulty, random, weakness);
		if (puzzle) found.push(puzzle);
	}
	return pickBest(random, found, (it) => -Math.abs(it.difficulty - difficulty)).position;
}
