import { playSolo } from '../agents/solo.js';
import { calledShotsIn } from '../coach/adviser.js';
import { composedPuzzle } from '../coach/puzzles/compose.js';
import { type Candidate, puzzleNear } from '../coach/puzzles/find.js';
import type { Position } from '../coach/puzzles/puzzle.js';
import type { Weakness } from '../coach/weakness.js';
import { createRandom, pick, pickBest, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { limits, ruleSets } from '../engine/rules.js';

/** The tries that one puzzle may cost, unless none of them gives a puzzle at all. */
const mostTries = 12;

/** The classic board has too few cells for anything harder, so each difficulty above this adds a row and a column. */
const hardestClassic = 5;

type Wanted = { readonly difficulty: number; readonly weakness?: Weakness; readonly seed: string };

/** A position at the difficulty, or as near to it as a few tries get. */
export async function generatePuzzle(wanted: Wanted): Promise<Position> {
	const { difficulty, seed } = wanted;
	const random = createRandom(seed);
	const found: Candidate[] = [];
	for (let tries = 0; found.length === 0 || (tries < mostTries && found.at(-1)?.difficulty !== difficulty); tries++) {
		const puzzle = await tryOnce(wanted, random);
		if (puzzle) found.push(puzzle);
	}
	return pickBest(random, found, (it) => -Math.abs(it.difficulty - difficulty)).position;
}

async function tryOnce({ difficulty, weakness }: Wanted, random: Random): Promise<Candidate | null> {
	const rules = ruleSets.classic;
	if (difficulty > hardestClassic)
		return composedPuzzle({ ...rules, size: Math.min(limits.size, rules.size + difficulty - hardestClassic) }, random);
	const view = await playSolo(pick(random, ['hunter', 'density'] as const), randomFleet(rules, random), random);
	return puzzleNear({ rules, shots: calledShotsIn(view) }, difficulty, random, weakness);
}
