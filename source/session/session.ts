import type { Action } from '../engine/action.js';
import { type Game, startGame, viewOf } from '../engine/game.js';
import { randomFleet } from '../engine/random-fleet.js';
import { unwrap } from '../engine/result.js';
import type { Fleet } from '../engine/ship.js';
import { applyAction } from '../engine/turns.js';
import type { View } from '../engine/view.js';
import { type Opponent, openOpponent } from './opponent.js';
import { humanSeats, type Setup, seatNames, streamOf } from './setup.js';

/** The one place where the current game is kept. */
export type Table = { game: Game };

/** A game in progress as a front end may know it: through a person's view, never whole. */
export class Session {
	readonly setup: Setup;
	readonly names: readonly string[];
	readonly #table: Table;
	readonly #opponents: readonly (Opponent | null)[];
	#closing: Promise<unknown> | null = null;

	constructor(setup: Setup, table: Table, opponents: readonly (Opponent | null)[]) {
		this.setup = setup;
		this.names = seatNames(setup);
		this.#table = table;
		this.#opponents = opponents;
	}

	view(): View {
		return viewOf(this.#table.game, 0);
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
	}

	/** Tells the opponents how it ended, if it has, and lets their processes go. */
	close(): Promise<unknown> {
		this.#closing ??= Promise.all(
			this.#opponents.map((opponent, seat) => opponent?.leave?.(viewOf(this.#table.game, seat))),
		);
		return this.#closing;
	}
}

/** Starts a game. People who placed no fleet get a random one. The table is for `BattleshipModel` alone. */
export async function openSession(
	setup: Setup,
	placed: readonly (Fleet | undefined)[] = [],
): Promise<{ session: Session; table: Table }> {
	const opponents = await Promise.all(
		setup.occupants.map((occupant, seat) => (occupant === 'human' ? null : openOpponent(occupant, setup, seat))),
	);
	const fleets = await Promise.all(
		opponents.map(
			(opponent, seat) =>
				opponent?.place() ?? placed[seat] ?? randomFleet(setup.rules, streamOf(setup, 'placement', seat)),
		),
	);
	const table = { game: unwrap(startGame(setup.rules, fleets, humanSeats(setup))) };
	return { session: new Session(setup, table, opponents), table };
}
