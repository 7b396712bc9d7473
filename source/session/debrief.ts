import { type Game, viewOf } from '../engine/game.js';
import type { GameRecord } from '../engine/record.js';
import { InputError } from '../engine/result.js';
import { causeOf } from '../storage/home.js';
import { learnerSeat, type Setup } from './setup.js';
import { think } from './thinker.js';

type Ending = {
	readonly setup: Setup;
	readonly game: Game;
	readonly record: GameRecord;
	noteAccuracy(accuracy: number): void;
	warn(message: string): void;
};

let queue: Promise<void> = Promise.resolve();

/** Scores a finished game, and lets admiral learn from it, while the end screen is already up. */
export function debrief({ setup, game, record, noteAccuracy, warn }: Ending): void {
	async function work(): Promise<void> {
		const accuracy = await think('accuracyIn', record);
		if (accuracy === null) return;
		noteAccuracy(accuracy);
		const seat = learnerSeat(setup);
		if (seat !== null) await (await import('./memory.js')).remember(setup, viewOf(game, seat));
	}
	queue = queue.then(work).catch((error) => {
		// Damaged habits were reported when the game began.
		if (!(error instanceof InputError)) warn(`Nothing was learned from this game: ${causeOf(error)}.`);
	});
}

/** Whoever quits, or starts the next game, waits for this. */
export function debriefsDone(): Promise<void> {
	return queue;
}
