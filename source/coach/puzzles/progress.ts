import { isDeepStrictEqual } from 'node:util';
import type { Lesson } from './lessons.js';
import { lessons, positionOf } from './lessons.js';
import type { Position } from './puzzle.js';
import { greatestDifficulty } from './puzzle.js';

/** Where a puzzle comes from: one of the lessons, a game of the player's, or a game that a bot played. */
export type Origin = Lesson | 'own' | 'generated';

export type Exercise = { readonly position: Position; readonly origin: Origin; readonly hasFailed: boolean };

/** How far a player has come. Whatever is `waiting` is asked once `answered` has reached its `due`. */
export type PuzzleProgress = {
	readonly answered: number;
	readonly solved: number;
	/** The current run of solved puzzles, and the longest so far. */
	readonly run: number;
	readonly longestRun: number;
	readonly lessons: number;
	/** Solving adds one, and failing takes away two, so the difficulty settles where about two in three are solved. */
	readonly points: number;
	readonly waiting: readonly (Exercise & { readonly due: number })[];
	/** The names of the games that have been searched for mistakes. */
	readonly searched: readonly string[];
};

export const noProgress: PuzzleProgress = {
	answered: 0,
	solved: 0,
	run: 0,
	longestRun: 0,
	lessons: 0,
	points: 0,
	waiting: [],
	searched: [],
};

const pointsAStep = 3;

/** The puzzles between a failure and its return, and between two of the player's own mistakes. */
const spacing = 3;

/** Beyond this many waiting puzzles, the oldest are dropped. */
const mostWaiting = 50;

export function difficultyIn({ points }: PuzzleProgress): number {
	return Math.min(greatestDifficulty, 1 + Math.floor(points / pointsAStep));
}

/** How many more new puzzles must be solved to raise the difficulty. Null at the highest. */
export function pointsToRise(progress: PuzzleProgress): number | null {
	return difficultyIn(progress) < greatestDifficulty ? pointsAStep - (progress.points % pointsAStep) : null;
}

/** Null if it is the turn of a new puzzle. */
export function exerciseDue({ lessons: taught, waiting, answered }: PuzzleProgress): Exercise | null {
	const lesson = lessons.at(taught);
	if (lesson) return { position: positionOf(lesson), origin: lesson, hasFailed: false };
	return waiting.find(({ due }) => due <= answered) ?? null;
}

export function afterAnswer(before: PuzzleProgress, exercise: Exercise, isRight: boolean): PuzzleProgress {
	const answered = before.answered + 1;
	const run = isRight ? before.run + 1 : 0;
	const lesson = lessons.indexOf(exercise.origin as Lesson);
	// Only a fresh puzzle says how good the player is.
	const change = lesson >= 0 || exercise.hasFailed ? 0 : isRight ? 1 : -2;
	const others = withoutExercise(before, exercise);
	return {
		...(isRight ? others : withWaiting(others, { ...exercise, hasFailed: true }, answered + spacing)),
		answered,
		solved: before.solved + Number(isRight),
		run,
		longestRun: Math.max(before.longestRun, run),
		lessons: Math.max(before.lessons, lesson + 1),
		points: Math.max(0, Math.min(greatestDifficulty * pointsAStep - 1, before.points + change)),
	};
}

export function withoutExercise(progress: PuzzleProgress, { position }: Exercise): PuzzleProgress {
	return { ...progress, waiting: progress.waiting.filter((it) => !isDeepStrictEqual(it.position, position)) };
}

/** Queues the player's mistakes, spread out among the other puzzles. */
export function withMistakes(progress: PuzzleProgress, positions: readonly Position[]): PuzzleProgress {
	return positions.reduce(
		(before, position, place) =>
			withWaiting(before, { position, origin: 'own', hasFailed: false }, progress.answered + place * spacing),
		progress,
	);
}

/** Waiting puzzles are never due back to back, so new ones keep coming however many have been failed. */
function withWaiting(progress: PuzzleProgress, exercise: Exercise, earliest: number): PuzzleProgress {
	let due = earliest;
	while (progress.waiting.some((it) => Math.abs(it.due - due) < 2)) due++;
	return { ...progress, waiting: [...progress.waiting, { ...exercise, due }].slice(-mostWaiting) };
}
