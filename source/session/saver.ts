import type { GameRecord } from '../engine/record.js';
import { opponentOf, statsOf } from '../progress/stats.js';
import type { Summary } from '../storage/formats.js';
import { causeOf, filesIn, homePath } from '../storage/home.js';
import { listGames } from '../storage/summaries.js';

/** The fewest shots that a win has taken. `beaten` is the best before this game, if this one is new. */
export type PersonalBest = { readonly shots: number; readonly isNew: boolean; readonly beaten: number | null };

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

/** Against the same opponents by the same named rules. Null if there is none, or the game is not among the finished. */
export function personalBestAfter(own: Summary | null, path: string): PersonalBest | null {
	if (own?.people !== 1 || own.ruleSet === 'custom' || own.daily) return null;
	const earlier = listGames(filesIn('games').filter((file) => file !== path)).games.map((it) => it.summary);
	const isAlike = (it: Summary): boolean =>
		it.ruleSet === own.ruleSet && it.size === own.size && opponentOf(it) === opponentOf(own);
	const [now, beaten] = [[own], earlier.filter(isAlike)].map((games) => statsOf(games).fewestShotsToWin);
	if (now !== null && now < (beaten ?? Infinity)) return { shots: now, isNew: true, beaten };
	return beaten === null ? null : { shots: beaten, isNew: false, beaten: null };
}
