import { playSolo } from '../agents/solo.js';
import { calledShotsIn } from '../coach/adviser.js';
import { puzzleNear } from '../coach/puzzles/find.js';
import type { Position } from '../coach/puzzles/puzzle.js';
import { createRandom, pick, pickBest } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { ruleSets } from '../engine/rules.js';

/** The games that one puzzle may cost, unless none of them has a puzzle at all. */
const mostGames = 12;

type Wanted = { readonly difficulty: number; readonly seed: string };

/** A position from a bot's game, at the difficulty or as near to it as a few games get. */
export async function generatePuzzle({ difficulty, seed }: Wanted): Promise<Position> {
	const random = createRandom(seed);
	const found: NonNullable<ReturnType<typeof puzzleNear>>[] = [];
	for (let game = 0; found.length === 0 || (game < mostGames && found.at(-1)?.difficulty !== difficulty); game++) {
		const view = await playSolo(
			pick(random, ['hunter', 'density'] as const),
			randomFleet(ruleSets.classic, random),
			random,
		);
		const puzzle = puzzleNear({ rules: ruleSets.classic, shots: calledShotsIn(view) }, difficulty, random);
		if (puzzle) found.push(puzzle);
	}
	return pickBest(random, found, (it) => -Math.abs(it.difficulty - difficulty)).position;
}
