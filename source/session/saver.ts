import type { GameRecord } from '../engine/record.js';
import { type PersonalBest, personalBestOf } from '../progress/stats.js';
import type { Summary } from '../storage/formats.js';
import { causeOf, filesIn, homePath } from '../storage/home.js';
import { listGames } from '../storage/summaries.js';

/** Keeps a session's game on disk. */
export type Saver = {
	/** Whether the game has ended, and every fleet is known. */
	readonly hasRecord: boolean;
	/** Whether that record is among the finished games on disk. */
	readonly isFinished: boolean;
	/** Whether the game is on disk as it stands, and can be continued from there. */
	readonly hasSave: boolean;
	record(assisted: boolean): GameRecord;
	/** Gives null, or a warning that says why the game could not be saved. */
	save(assisted: boolean): string | null;
	saveAccuracy(accuracy: number): void;
	personalBest(): PersonalBest | null;
	/** Lets another window have the game. */
	close?(): void;
};

export function saveWarning(error: unknown): string {
	return `This game cannot be saved in ${homePath()}: ${causeOf(error)}.`;
}

export function personalBestAfter(own: Summary, path: string): PersonalBest | null {
	const { games } = listGames(filesIn('games').filter((file) => file !== path));
	return personalBestOf(
		own,
		games.map(({ summary }) => summary),
	);
}
