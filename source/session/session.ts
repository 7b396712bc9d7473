import type { Advice } from '../coach/advice.js';
import type { Playback } from '../coach/playback.js';
import type { Action } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { type Game, startGame, viewOf } from '../engine/game.js';
import { randomFleet } from '../engine/random-fleet.js';
import { unwrap } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import { applyAction } from '../engine/turns.js';
import type { View } from '../engine/view.js';
import { debriefsDone } from './debrief.js';
import { Keeper } from './keeper.js';
import { type Opponent, openOpponents } from './opponent.js';
import { humanSeats, isHotSeat, learnerSeat, type Setup, seatNames, streamOf } from './setup.js';
import { think } from './thinker.js';

/** The one place where the current game is kept. */
export type Table = { game: Game };

/** A game in progress as a front end may know it: through a person's view, never whole. */
export class Session {
	readonly setup: Setup;
	readonly names: readonly string[];
	readonly #table: Table;
	readonly #opponents: readonly (Opponent | null)[];
	readonly #keeper: Keeper;
	/** The person at the keyboard. Where several take turns there, it is nobody until one of them says so. */
	#viewer: number | null;
	#closing: Promise<unknown> | null = null;

	constructor(setup: Setup, table: Table, opponents: readonly (Opponent | null)[], keeper: Keeper = new Keeper(setup)) {
		this.setup = setup;
		this.names = seatNames(setup);
		this.#table = table;
		this.#opponents = opponents;
		this.#keeper = keeper;
		this.#viewer = isHotSeat(setup) ? null : humanSeats(setup)[0];
	}

	get isAssisted(): boolean {
		return this.#keeper.assisted;
	}

	/** False while the disk is refusing it. */
	get isSaved(): boolean {
		return this.#keeper.isSaved;
	}

	get isResumable(): boolean {
		return this.isSaved && this.setup.occupants.every((occupant) => typeof occupant === 'string');
	}

	/** Something about the player's files that they should be told, once. */
	takeWarning(): string | null {
		return this.#keeper.takeWarning();
	}

	view(): View {
		return viewOf(this.#table.game, this.#viewer ?? humanSeats(this.setup)[0]);
	}

	/** Whether the person at the keyboard is yet to be found, so that no view may be drawn. */
	get isUnattended(): boolean {
		return this.#viewer === null && this.#table.game.progress.outcome === null;
	}

	/** The seat of the person who must take the keyboard before the game can go on. */
	personAwaited(): number | null {
		const { turn, outcome } = this.#table.game.progress;
		return outcome === null && turn !== this.#viewer && this.#opponents[turn] === null ? turn : null;
	}

	handOver(): void {
		this.#viewer = this.personAwaited() ?? this.#viewer;
	}

	isComputersTurn(): boolean {
		const { turn, outcome } = this.#table.game.progress;
		return outcome === null && this.#opponents[turn] !== null;
	}

	/** What the computer whose turn it is wants to do. Nothing happens until the action is applied. */
	async computerAction(): Promise<Action> {
		const { game } = this.#table;
		const opponent = this.#opponents[game.progress.turn];
		if (!opponent) throw new Error("It is a person's turn.");
		return opponent.act(viewOf(game, game.progress.turn));
	}

	/** Throws if the action is illegal, which a front end can tell beforehand from the view. */
	act(action: Action): void {
		this.#table.game = unwrap(applyAction(this.#table.game, action));
		this.save();
	}

	/** For whoever changes the table without `act`. */
	save(): void {
		this.#keeper.keep(this.#table.game);
	}

	/** The coach's advice, from the player's view. Asking marks the game as assisted. */
	advise(target: number, aimed?: readonly Cell[]): Promise<Advice> {
		if (!this.#keeper.assisted) {
			this.#keeper.assisted = true;
			this.save();
		}
		return think('adviceFor', { knowledge: this.view(), target, aimed, effort: 'interactive' });
	}

	async playback(): Promise<Playback> {
		return new (await import('../coach/playback.js')).Playback(this.#keeper.recordOf(this.#table.game));
	}

	/** Tells the opponents how it ended, if it has, and lets their processes go. */
	close(): Promise<unknown> {
		this.#closing ??= Promise.all([
			debriefsDone(),
			...this.#opponents.map((opponent, seat) => opponent?.leave?.(viewOf(this.#table.game, seat))),
		]);
		return this.#closing;
	}
}

/** The table is for `BattleshipModel` alone. */
export type Seated = { readonly session: Session; readonly table: Table };

/** Starts a game. People who placed no fleet get a random one. */
export async function openSession(setup: Setup, placed: readonly (Fleet | undefined)[] = []): Promise<Seated> {
	const keeper = new Keeper(setup);
	if (learnerSeat(setup) !== null) {
		await debriefsDone();
		try {
			keeper.habits = (await import('./memory.js')).recall(setup);
		} catch (error) {
			keeper.warn(`Admiral plays without its memory. ${(error as Error).message}`);
		}
	}
	const opponents = await openOpponents(setup, keeper.habits);
	const fleets = await Promise.all(
		opponents.map(
			(opponent, seat) =>
				opponent?.place() ?? placed[seat] ?? randomFleet(setup.rules, streamOf(setup, 'placement', seat)),
		),
	);
	const table = { game: unwrap(startGame(setup.rules, fleets, humanSeats(setup))) };
	const session = new Session(setup, table, opponents, keeper);
	// Until the player has done something there is nothing to lose, and a save would only hide an older one.
	if (placed.some(Boolean)) session.save();
	return { session, table };
}
