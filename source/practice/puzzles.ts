import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { calledShotsIn } from '../coach/adviser.js';
import {
	afterAnswer,
	difficultyIn,
	type Exercise,
	exerciseDue,
	noProgress,
	type PuzzleProgress,
	withMistakes,
	withoutExercise,
} from '../coach/puzzles/progress.js';
import { type Position, type Puzzle, type PuzzleVerdict, puzzleOf, suitsPuzzles } from '../coach/puzzles/puzzle.js';
import { freshSeed } from '../engine/random.js';
import { InputError } from '../engine/result.js';
import { playersView } from '../history/game-list.js';
import { puzzlesFile } from '../storage/formats.js';
import { causeOf, filesIn, homePath } from '../storage/home.js';
import { whileLocked } from '../storage/lock.js';
import { readStored } from '../storage/read.js';
import { listGames } from '../storage/summaries.js';
import { writeWhole } from '../storage/write.js';
import type { RunTask } from '../worker/client.js';

export type PosedPuzzle = { readonly exercise: Exercise; readonly puzzle: Puzzle };

/** Only so many of the latest games are searched for mistakes. */
const recentGames = 10;

/** Asks one puzzle after another, and keeps the player's progress. If the file can't be used, it keeps that in memory. */
export class PuzzleSession {
	readonly #file = homePath('puzzles.json');
	readonly #runTask: RunTask;
	/** The work on the next puzzle, which goes on while the player thinks. */
	#preparation: Promise<void> | null = null;
	#spare: Position | null = null;
	#progress = noProgress;
	#fault: string | null = null;

	constructor(runTask: RunTask) {
		this.#runTask = runTask;
		this.#attempt(() => {
			this.#progress = this.#read();
		});
	}

	get progress(): PuzzleProgress {
		return this.#progress;
	}

	/** Why the progress is not being kept. */
	get fault(): string | null {
		return this.#fault;
	}

	async next(): Promise<PosedPuzzle> {
		await (this.#preparation ?? this.#searchOneGame());
		for (;;) {
			const exercise = exerciseDue(this.#progress) ?? (await this.#takeSpare());
			const puzzle = puzzleOf(exercise.position);
			if (puzzle) {
				this.#preparation = this.#prepare();
				// The next call throws a failure. Node would report it as unhandled before then.
				this.#preparation.catch(() => {});
				return { exercise, puzzle };
			}
			this.#change((progress) => withoutExercise(progress, exercise));
		}
	}

	record({ exercise }: PosedPuzzle, { fault }: PuzzleVerdict): void {
		this.#change((progress) => afterAnswer(progress, exercise, fault === null));
	}

	async #prepare(): Promise<void> {
		const mistakes = await this.#searchOneGame();
		if (mistakes === 0) this.#spare ??= await this.#generate();
	}

	async #takeSpare(): Promise<Exercise> {
		const position = this.#spare ?? (await this.#generate());
		this.#spare = null;
		return { position, origin: 'generated', hasFailed: false };
	}

	#generate(): Promise<Position> {
		return this.#runTask('generatePuzzle', { difficulty: difficultyIn(this.#progress), seed: freshSeed() });
	}

	/** Gives how many mistakes it found. It waits until the last game's have been asked, so that they come a few at a time. */
	async #searchOneGame(): Promise<number> {
		const { waiting, searched } = this.#progress;
		const recent = filesIn('games').slice(-recentGames);
		const file = recent.findLast((it) => !searched.includes(basename(it)));
		if (!file || waiting.some(({ origin, hasFailed }) => origin === 'own' && !hasFailed)) return 0;
		const game = playersShots(file);
		const mistakes = game ? await this.#runTask('mistakesIn', game) : [];
		const name = basename(file);
		this.#change((progress) =>
			progress.searched.includes(name)
				? progress
				: { ...withMistakes(progress, mistakes), searched: [...progress.searched, name].slice(-2 * recentGames) },
		);
		return mistakes.length;
	}

	#read(): PuzzleProgress {
		return existsSync(this.#file) ? readStored(this.#file, 'a file of puzzles', puzzlesFile) : noProgress;
	}

	/** It reads the file again first, since another window may have changed it. A damaged one is never written over. */
	#change(change: (progress: PuzzleProgress) => PuzzleProgress): void {
		const isBehind = this.#fault !== null;
		const known = this.#progress;
		this.#progress = change(known);
		this.#attempt(() =>
			whileLocked(this.#file, () => {
				const stored = this.#read();
				if (!isBehind || stored.answered > known.answered) this.#progress = change(stored);
				writeWhole(this.#file, `${JSON.stringify({ version: 1, ...this.#progress })}\n`);
			}),
		);
	}

	#attempt(work: () => void): void {
		try {
			work();
			this.#fault = null;
		} catch (error) {
			const cause =
				error instanceof InputError ? error.message : `It cannot be saved in ${homePath()}: ${causeOf(error)}.`;
			this.#fault = `Your progress is not kept. ${cause}`;
		}
	}
}

/** Null unless one person played the game, by rules that make puzzles. */
function playersShots(file: string): Position | null {
	const view = listGames([file]).games[0]?.summary.people === 1 ? playersView(file) : null;
	if (!view || !suitsPuzzles(view.rules)) return null;
	const { solo: _, ...rules } = view.rules;
	return { rules, shots: calledShotsIn(view) };
}
