import { AssertionError } from 'node:assert';
import type { Action } from '../engine/action.js';
import { checkRules } from '../engine/check-rules.js';
import { startGame, viewOf } from '../engine/game.js';
import type { Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { resolveAction } from '../engine/resolve.js';
import { unwrap } from '../engine/result.js';
import { type Rules, resized, ruleSets } from '../engine/rules.js';
import type { Fleet, Step } from '../engine/ship.js';
import { applyAction, judgeEnd, keepsTurn, passTurn } from '../engine/turns.js';
import { targetsOf, type View } from '../engine/view.js';
import type { Table } from '../session/session.js';
import { gridsOf } from './grid-text.js';

/** Whatever is left out is as in `quick`. */
export type ModelOptions = Partial<Omit<Rules, 'size' | 'ships' | 'seats'>> & {
	readonly opponents?: number;
	/** One for each seat, yours first, in place of random ones. */
	readonly fleets?: readonly Fleet[];
};

/**
 * The lab exercise's model: a handle on the immutable game, with no rule of its own.
 * An illegal call throws an `InputError` and changes nothing.
 */
export class BattleshipModel {
	readonly n: number;
	readonly shipSizes: readonly number[];
	readonly rng: Random;
	#table: Table;

	constructor(n: number, shipSizes: readonly number[], rng: Random, options: ModelOptions = {}) {
		const { opponents = 1, fleets, ...otherRules } = options;
		const rules = { ...resized(ruleSets.quick, n), ...otherRules, ships: [...shipSizes], seats: opponents + 1 };
		if (!fleets) unwrap(checkRules(rules));
		const placed = fleets ?? Array.from({ length: rules.seats }, () => randomFleet(rules, rng));
		this.n = n;
		this.shipSizes = rules.ships;
		this.rng = rng;
		this.#table = { game: unwrap(startGame(rules, placed, [0])) };
	}

	/** @internal A model of a session's game, so that both see every change. */
	static at(table: Table, rng: Random): BattleshipModel {
		const { rules, fleets } = table.game.opening;
		const model = new BattleshipModel(rules.size, rules.ships, rng, { ...rules, opponents: rules.seats - 1, fleets });
		model.#table = table;
		return model;
	}

	/** The seat that is to act: 0 exactly when it is you. */
	get turn(): number {
		return this.#table.game.progress.turn;
	}

	/** True as soon as the fleets say so. The shots that are left in the round stay legal. */
	isGameOver(): boolean {
		return judgeEnd(this.#table.game).progress.outcome !== null;
	}

	/** The seat that won, or -1 if nobody did. */
	winner(): number {
		const { outcome } = judgeEnd(this.#table.game).progress;
		if (!outcome) throw new AssertionError({ message: 'There is no winner before the game has ended.' });
		return outcome.winner ?? -1;
	}

	/** The rows of every seat's grid, yours first, as you see them. Once the game is over they are shown whole. */
	grids(seat = 0): string[][] {
		return gridsOf(viewOf(judgeEnd(this.#table.game), seat));
	}

	goToNextTurn(): void {
		this.#table.game = passTurn(this.#table.game);
	}

	getRandomIj(): [row: number, column: number] {
		return [this.rng.below(this.n), this.rng.below(this.n)];
	}

	/** Shoots row `i`, column `j` for the seat whose turn it is. Without a `target` it aims at the first opponent left. */
	shoot(i: number, j: number, target: number = this.#firstTarget()): void {
		this.#resolve({ type: 'shoot', target, cell: { row: i, column: j } });
	}

	/** Fires a whole salvo, each cell a row and a column. Like `shoot`, it never changes `turn`. */
	shootSalvo(cells: readonly (readonly [i: number, j: number])[], target: number = this.#firstTarget()): void {
		this.#resolve({ type: 'salvo', target, cells: cells.map(([row, column]) => ({ row, column })) });
	}

	/** Whether the rules give the shot just fired another, in which case `goToNextTurn` is not due yet. */
	shootsAgain(): boolean {
		return keepsTurn(this.#table.game.seats[this.turn], this.turn);
	}

	/** Moves ship number `ship` (A is 0) one cell along its axis: -1 is up or left, 1 is down or right. */
	moveShip(ship: number, step: Step): void {
		this.#resolve({ type: 'move', ship, step });
	}

	/** Scans the square whose top-left cell is row `i`, column `j`. What it finds appears in `grids`. */
	scan(i: number, j: number, target: number = this.#firstTarget()): void {
		this.#resolve({ type: 'scan', target, corner: { row: i, column: j } });
	}

	/** Takes the seat whose turn it is out of the game, and passes the turn. */
	resign(reason?: string): void {
		this.#table.game = unwrap(applyAction(this.#table.game, { type: 'resign', seat: this.turn, reason }));
	}

	#resolve(action: Action): void {
		this.#table.game = unwrap(resolveAction(this.#table.game, this.turn, action));
	}

	#firstTarget(): number {
		const view: View = viewOf(this.#table.game, this.turn);
		return targetsOf(view)[0];
	}
}
