import type { GameRecord } from '../engine/record.js';
import type { StoredAppraisal } from '../storage/formats.js';
import { causeOf, homePath } from '../storage/home.js';

/** Keeps a session's game on disk. */
export type Saver = {
	/** Whether the game has ended, and every fleet is known. */
	readonly hasRecord: boolean;
	/** Null until that record is among the finished games on disk. */
	readonly finishedFile: string | null;
	/** Whether the game is on disk as it stands, and can be continued from there. */
	readonly hasSave: boolean;
	record(assisted: boolean): GameRecord;
	/** Gives null, or a warning that says why the game could not be saved. */
	save(assisted: boolean): string | null;
	saveAppraisal(appraisal: StoredAppraisal): void;
	/** Lets another window have the game. */
	close?(): void;
};

export function saveWarning(error: unknown): string {
	return `This game cannot be saved in ${homePath()}: ${causeOf(error)}.`;
}
