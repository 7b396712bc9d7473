import type { Habits } from '../bots/admiral/habits.js';
import { isStrategyName, strategies } from '../bots/strategies.js';
import type { Opening } from '../engine/game.js';
import { ownOddsOf, recordOf } from '../engine/record.js';
import { toStored } from '../history/habits.js';
import type { BattleshipModel } from '../match/model.js';
import { hidersOf, occupantsOf, type Setup, seatNames } from '../modes/setup.js';
import { isFiredInOrder } from '../progress/in-order.js';
import type { StoredAppraisal, StoredGame, Summary } from '../storage/formats.js';
import { freshPath, GameFile, summaryOf } from '../storage/game-file.js';
import { missionTag } from '../storage/tags.js';
import { type Saver, saveWarning } from './saver.js';

/** Saves a game that is all on this machine. Whatever goes wrong on the disk, the game goes on. */
export class Autosaver implements Saver {
	readonly #file: GameFile;
	readonly #model: BattleshipModel;
	readonly #resume: StoredGame['resume'];
	readonly #labels: Omit<StoredGame, keyof Opening | 'version' | 'actions'>;
	#finished: Summary | null = null;
	#hasSave = false;

	/** A save carries what admiral knew at the start, so that later games don't change this one. */
	constructor(setup: Setup, model: BattleshipModel, habits?: Habits, file: GameFile = newFileFor(setup)) {
		const { seed, isSeeded, autoPlace, seats, daily, series, sharesScreen } = setup;
		const ruleSet = daily ? 'daily' : setup.ruleSet;
		const occupants = occupantsOf(setup);
		const bots = seats.map((spec) => (isStrategyName(spec) ? strategies[spec] : {}));
		this.#file = file;
		this.#model = model;
		this.#resume = { seed, isSeeded, autoPlace, occupants, habits: habits && toStored(habits), series, sharesScreen };
		this.#labels = {
			names: seatNames(setup),
			occupants,
			ruleSet,
			seeded: isSeeded || undefined,
			daily,
			mission: setup.mission?.id,
			hiders: hidersOf(setup),
			...ownOddsOf(bots),
		};
	}

	record(assisted: boolean): StoredGame {
		const isInOrder = (this.#labels.mission !== undefined && isFiredInOrder(this.#model.viewOf(0))) || undefined;
		return { ...recordOf(this.#model.game), ...this.#labels, assisted, isInOrder };
	}

	get hasRecord(): boolean {
		return this.#model.progress.outcome !== null;
	}

	get finishedFile(): string | null {
		return this.#finished && this.#file.path;
	}

	get hasSave(): boolean {
		return this.#hasSave;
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
			if (isOver) this.#file.noteUnsavedResult();
			return `${saveWarning(error)}${isOver ? '' : ' You can play on.'}`;
		}
		if (isOver) this.#finished = summary;
		this.#hasSave = summary.canResume;
		return null;
	}

	close(): void {
		this.#file.close();
	}

	saveAppraisal(appraisal: StoredAppraisal): void {
		if (this.#finished) this.#file.write({ ...this.#finished, ...appraisal }, this.record(this.#finished.assisted));
	}
}

function newFileFor({ mission }: Setup): GameFile {
	return new GameFile(mission && freshPath('saves', missionTag()));
}
