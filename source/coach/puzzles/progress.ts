import { isDeepStrictEqual } from 'node:util';
import type { Weakness } from '../weakness.js';
import type { Lesson } from './lessons.js';
import { lessons, positionOf } from './lessons.js';
import type { Position } from './puzzle.js';

/** Where a puzzle comes from: one of the lessons, a game of the player's, or a game that a bot played. */
export type Origin = Lesson | 'own' | 'generated';

export type Exercise = {
	readonly position: Position;
	readonly origin: Origin;
	readonly hasFailed: boolean;
	/** Only practice has one. */
	readonly weakness?: Weakness;
};

/** How far a player has come. Whatever is `waiting` is asked once `answered` has reached its `due`. */
export type PuzzleProgress = {
	readonly answered: number;
	readonly solved: number;
	readonly lessons: number;
	/** These two are of the latest run. One that has ended stays here until the next has its first answer. */
	readonly score: number;
	readonly livesLost: number;
	readonly bestScore: number;
	readonly waiting: readonly (Exercise & { readonly due: number })[];
	/** The names of the games that have been searched for mistakes. */
	readonly searched: readonly string[];
};

export const noProgress: PuzzleProgress = {
	answered: 0,
	solved: 0,
	lessons: 0,
	score: 0,
	livesLost: 0,
	bestScore: 0,
	waiting: [],
	searched: [],
};

export const lives = 3;

const pointsALevel = 3;

/** The puzzles between a failure and its return, and between two of the player's own mistakes. */
const spacing = 3;

/** Beyond this many waiting puzzles, the oldest are dropped. */
const mostWaiting = 50;

/** The difficulty of new puzzles at this score. */
export function levelAt(score: number): number {
	return 1 + Math.floor(score / pointsALevel);
}

export function isRunOver({ livesLost }: PuzzleProgress): boolean {
	return livesLost >= lives;
}

/** The score from which the next answer counts. */
export function scoreInPlay(progress: PuzzleProgress): number {
	return isRunOver(progress) ? 0 : progress.score;
}

/** A lesson, a repeat and practice neither score nor cost a life. */
export function isAtStake({ origin, hasFailed, weakness }: Exercise): boolean {
	return (origin === 'own' || origin === 'generated') && !hasFailed && !weakness;
}

/** Null if it is the turn of a new puzzle. */
export function exerciseDue({ lessons: taught, waiting, answered }: PuzzleProgress): Exercise | null {
	const lesson = lessons.at(taught);
	if (lesson) return { position: positionOf(lesson), origin: lesson, hasFailed: false };
	return waiting.find(({ due }) => due <= answered) ?? null;
}

export function afterAnswer(before: PuzzleProgress, exercise: Exercise, isRight: boolean): PuzzleProgress {
	const answered = before.answered + 1;
	const counted = { ...before, answered, solved: before.solved + Number(isRight) };
	if (exercise.weakness) return counted;
	const others = withoutExercise(counted, exercise);
	const after = {
		...(isRight ? others : withWaiting(others, { ...exercise, hasFailed: true }, answered + spacing)),
		lessons: Math.max(before.lessons, lessons.indexOf(exercise.origin as Lesson) + 1),
	};
	// Another window may have answered the same puzzle meanwhile.
	const isUnanswered = before.waiting.some((it) => !it.hasFailed && isDeepStrictEqual(it.position, exercise.position));
	if (!isAtStake(exercise) || !isUnanswered) return after;
	const score = scoreInPlay(before) + Number(isRight);
	const livesLost = (isRunOver(before) ? 0 : before.livesLost) + Number(!isRight);
	return { ...after, score, livesLost, bestScore: Math.max(before.bestScore, score) };
}

/** Asks the exercise once so many have been answered. */
export function withDue(progress: PuzzleProgress, exercise: Exercise, due: number): PuzzleProgress {
	return { ...progress, waiting: [...progress.waiting, { ...exercise, due }].slice(-mostWaiting) };
}

export function withoutExercise(progress: PuzzleProgress, { position }: Exercise): PuzzleProgress {
	return { ...progress, waiting: progress.waiting.filter((it) => !isDeepStrictEqual(it.position, position)) };
}

/** Queues the player's mistakes, spread out among the other puzzles. */
export function withMistakes(progress: PuzzleProgress, positions: readonly Position[]): PuzzleProgress {
	const first = progress.answered + Math.max(0, lessons.length - progress.lessons);
	return positions.reduce(
		(before, position, place) =>
			withWaiting(before, { position, origin: 'own', hasFailed: false }, first + place * spacing),
		progress,
	);
}

/** Waiting puzzles are never due back to back, so new ones keep coming however many have been failed. */
function withWaiting(progress: PuzzleProgress, exercise: Exercise, earliest: number): PuzzleProgress {
	let due = earliest;
	while (progress.waiting.some((it) => Math.abs(it.due - due) < 2)) due++;
	return withDue(progress, exercise, due);
}
