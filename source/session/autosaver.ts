import type { Habits } from '../bots/admiral/habits.js';
import { isStrategyName, strategies } from '../bots/strategies.js';
import { type GameRecord, ownOddsOf, recordOf } from '../engine/record.js';
import type { BattleshipModel } from '../match/model.js';
import type { StoredGame, Summary } from '../storage/formats.js';
import { GameFile, summaryOf } from '../storage/game-file.js';
import { listGames } from '../storage/history.js';
import { causeOf, filesIn, homePath } from '../storage/home.js';
import { opponentOf, statsOf } from '../storage/stats.js';
import { toStored } from './habits.js';
import { type Setup, seatNames } from './setup.js';

/** The fewest shots that a win has taken. `beaten` is the best before this game, if this one is new. */
export type PersonalBest = { readonly shots: number; readonly isNew: boolean; readonly beaten: number | null };

/** Keeps one game on disk. Whatever goes wrong there, the game goes on. */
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

export function saveWarning(error: unknown, isOver: boolean): string {
	return `This game cannot be saved in ${homePath()}: ${causeOf(error)}.${isOver ? '' : ' You can play on.'}`;
}

/** Against the same opponents by the same named rules. Null if there is none, or the game is not among the finished. */
export function personalBestAfter(own: Summary | null, path: string): PersonalBest | null {
	if (own?.people !== 1 || own.ruleSet === 'custom') return null;
	const earlier = listGames(filesIn('games').filter((file) => file !== path)).games.map((it) => it.summary);
	const isAlike = (it: Summary): boolean =>
		it.ruleSet === own.ruleSet && it.size === own.size && opponentOf(it) === opponentOf(own);
	const [now, beaten] = [[own], earlier.filter(isAlike)].map((games) => statsOf(games).fewestShotsToWin);
	if (now !== null && now < (beaten ?? Infinity)) return { shots: now, isNew: true, beaten };
	return beaten === null ? null : { shots: beaten, isNew: false, beaten: null };
}

/** For a game that is all on this machine. */
export class Autosaver implements Saver {
	readonly #file: GameFile;
	readonly #model: BattleshipModel;
	readonly #resume: StoredGame['resume'];
	readonly #labels: Pick<StoredGame, 'names' | 'ruleSet' | 'seeded' | 'ownOdds'>;
	#finished: Summary | null = null;
	#hasSave = false;

	/** A save carries what admiral knew at the start, so that later games don't change this one. */
	constructor(setup: Setup, model: BattleshipModel, habits?: Habits, file: GameFile = new GameFile()) {
		const { seed, isSeeded, autoPlace, seats, ruleSet, series, sharesScreen } = setup;
		const occupants = seats.map((spec) => (typeof spec === 'string' ? spec : 'outside'));
		const bots = seats.map((spec) => (isStrategyName(spec) ? strategies[spec] : {}));
		this.#file = file;
		this.#model = model;
		this.#resume = { seed, isSeeded, autoPlace, occupants, habits: habits && toStored(habits), series, sharesScreen };
		this.#labels = { names: seatNames(setup), ruleSet, seeded: isSeeded || undefined, ...ownOddsOf(bots) };
	}

	record(assisted: boolean): GameRecord {
		return { ...recordOf(this.#model.game), ...this.#labels, assisted };
	}

	get hasRecord(): boolean {
		return this.#model.progress.outcome !== null;
	}

	get isFinished(): boolean {
		return this.#finished !== null;
	}

	get hasSave(): boolean {
		return this.#hasSave;
	}

	personalBest(): PersonalBest | null {
		return personalBestAfter(this.#finished, this.#file.path);
	}

	save(assisted: boolean): string | null {
		const isOver = this.#model.progress.outcome !== null;
		// A finished record may be passed on, so it doesn't carry the player's habits.
		const stored = { ...this.record(assisted), resume: isOver ? undefined : this.#resume };
		const summary = summaryOf(stored, this.#model.viewOf(stored.humans[0] ?? 0));
		this.#hasSave = false;
		try {
			this.#file.write(summary, stored);
			if (isOver) this.#file.moveToFinished();
		} catch (error) {
			return saveWarning(error, isOver);
		}
		if (isOver) this.#finished = summary;
		this.#hasSave = summary.canResume;
		return null;
	}

	close(): void {
		this.#file.close();
	}

	saveAccuracy(accuracy: number): void {
		if (this.#finished) this.#file.write({ ...this.#finished, accuracy }, this.record(this.#finished.assisted));
	}
}
