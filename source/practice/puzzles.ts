import { basename } from 'node:path';
import { calledShotsIn } from '../coach/adviser.js';
import {
	afterAnswer,
	type Exercise,
	exerciseDue,
	levelAt,
	noProgress,
	type PuzzleProgress,
	scoreInPlay,
	withDue,
	withMistakes,
	withoutExercise,
} from '../coach/puzzles/progress.js';
import { type Position, type Puzzle, type PuzzleVerdict, puzzleOf, suitsPuzzles } from '../coach/puzzles/puzzle.js';
import type { Weakness } from '../coach/weakness.js';
import { freshSeed } from '../engine/random.js';
import { InputError } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { playersView } from '../history/game-list.js';
import { readPuzzleProgress } from '../history/puzzle-progress.js';
import { puzzlesVersion } from '../storage/formats.js';
import { causeOf, filesIn, homePath } from '../storage/home.js';
import { whileLocked } from '../storage/lock.js';
import { listGames } from '../storage/summaries.js';
import { writeWhole } from '../storage/write.js';
import type { RunTask } from '../worker/client.js';

export type PosedPuzzle = { readonly exercise: Exercise; readonly puzzle: Puzzle };

/** Only so many of the latest games are searched for mistakes. */
const recentGames = 10;

const practiceLevel = 3;

/**
 * Asks one puzzle after another, and keeps the player's progress. If the file can't be used, it keeps that in memory.
 * With a weakness it asks only about that, and leaves the run alone.
 */
export class PuzzleSession {
	readonly #file = homePath('puzzles.json');
	readonly #runTask: RunTask;
	readonly #weakness: Weakness | undefined;
	/** Practice takes one mistake from each of these games, between puzzles from the games of bots. */
	readonly #unpractised: string[];
	/** The work on the next puzzle, which goes on while the player thinks. */
	#preparation: Promise<void> | null = null;
	/** These are ready to be asked, by level. */
	readonly #spares = new Map<number, Position>();
	#progress = noProgress;
	#fault: string | null = null;
	#asked = 0;

	constructor(runTask: RunTask, weakness?: Weakness) {
		this.#runTask = runTask;
		this.#weakness = weakness;
		this.#unpractised = weakness ? filesIn('games').slice(-recentGames) : [];
		this.#attempt(() => {
			this.#progress = readPuzzleProgress();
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
		for (;;) {
			const exercise = await (this.#weakness ? this.#nextPractice(this.#weakness) : this.#nextOfRun());
			const puzzle = puzzleOf(exercise.position);
			if (puzzle) return { exercise, puzzle };
			this.#change((progress) => withoutExercise(progress, exercise));
		}
	}

	record({ exercise }: PosedPuzzle, { fault }: PuzzleVerdict): void {
		this.#change((progress) => afterAnswer(progress, exercise, fault === null));
	}

	async #nextOfRun(): Promise<Exercise> {
		await (this.#preparation ?? this.#searchOneGame());
		const exercise = exerciseDue(this.#progress) ?? (await this.#takeSpare());
		this.#preparation = this.#prepare();
		// The next call throws a failure. Node would report it as unhandled before then.
		this.#preparation.catch(() => {});
		return exercise;
	}

	async #nextPractice(weakness: Weakness): Promise<Exercise> {
		const file = this.#asked++ % 2 === 0 ? this.#unpractised.pop() : undefined;
		const game = file && playersShots(file);
		const [own] = game ? await this.#runTask('mistakesIn', { ...game, weakness }) : [];
		const position = own ?? (await this.#generate(practiceLevel));
		return { position, origin: own ? 'own' : 'generated', hasFailed: false, weakness };
	}

	/** The answer that is awaited may keep the level, raise it or end the run, so all three are prepared for. */
	async #prepare(): Promise<void> {
		const score = scoreInPlay(this.#progress);
		await this.#searchOneGame();
		for (const level of [levelAt(score), levelAt(score + 1), levelAt(0)])
			if (!this.#spares.has(level)) this.#spares.set(level, await this.#generate(level));
	}

	async #takeSpare(): Promise<Exercise> {
		const level = levelAt(scoreInPlay(this.#progress));
		const position = this.#spares.get(level) ?? (await this.#generate(level));
		const exercise: Exercise = { position, origin: 'generated', hasFailed: false };
		this.#spares.delete(level);
		// It waits until it is answered, so that leaving and coming back is no way round it.
		this.#change((progress) => withDue(progress, exercise, progress.answered));
		return exercise;
	}

	#generate(difficulty: number): Promise<Position> {
		return this.#runTask('generatePuzzle', { difficulty, weakness: this.#weakness, seed: freshSeed() });
	}

	/** It waits until the last game's have been asked, so that they come a few at a time. */
	async #searchOneGame(): Promise<void> {
		const { waiting, searched } = this.#progress;
		const recent = filesIn('games').slice(-recentGames);
		const file = recent.findLast((it) => !searched.includes(basename(it)));
		if (!file || waiting.some(({ origin, hasFailed }) => origin === 'own' && !hasFailed)) return;
		const game = playersShots(file);
		const mistakes = game ? await this.#runTask('mistakesIn', game) : [];
		const name = basename(file);
		this.#change((progress) =>
			progress.searched.includes(name)
				? progress
				: { ...withMistakes(progress, mistakes), searched: [...progress.searched, name].slice(-2 * recentGames) },
		);
	}

	/** It reads the file again first, since another window may have changed it. A damaged one is never written over. */
	#change(change: (progress: PuzzleProgress) => PuzzleProgress): void {
		const isBehind = this.#fault !== null;
		const known = this.#progress;
		this.#progress = change(known);
		this.#attempt(() =>
			whileLocked(this.#file, () => {
				const stored = readPuzzleProgress();
				if (!isBehind || stored.answered > known.answered) this.#progress = change(stored);
				writeWhole(this.#file, `${JSON.stringify({ version: puzzlesVersion, ...this.#progress })}\n`);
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

/** Null unless one person played the game, by rules that make puzzles, on a board that is quick to take in. */
function playersShots(file: string): Position | null {
	const view = listGames([file]).games[0]?.summary.people === 1 ? playersView(file) : null;
	if (!view || !suitsPuzzles(view.rules) || view.rules.size > ruleSets.classic.size) return null;
	const { solo: _, ...rules } = view.rules;
	return { rules, shots: calledShotsIn(view) };
}
