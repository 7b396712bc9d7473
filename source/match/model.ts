import { AssertionError } from 'node:assert';
import type { Action } from '../engine/action.js';
import { checkRules } from '../engine/check-rules.js';
import { type Game, spectatorView, startGame, viewOf } from '../engine/game.js';
import { gridText } from '../engine/grid.js';
import { createRandom, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { resolveAction } from '../engine/resolve.js';
import { type Refusal, unwrap } from '../engine/result.js';
import { type Rules, resized, ruleSets } from '../engine/rules.js';
import type { Fleet, Step } from '../engine/ship.js';
import { applyAction, applyActionBy, judgeEnd, keepsTurn, passTurn } from '../engine/turns.js';
import { boardOrder, type Progress, targetsOf, type View } from '../engine/view.js';
import type { Authority } from './authority.js';

const carriedOn = Symbol('the game to carry on with');

/** Whatever is left out is as in `quick`. */
export type ModelOptions = Partial<Omit<Rules, 'size' | 'ships' | 'seats'>> & {
	readonly opponents?: number;
	/** One for each seat, yours first, in place of random ones. */
	readonly fleets?: readonly Fleet[];
	/** @internal */
	readonly [carriedOn]?: Game;
};

/**
 * The lab exercise's model, and the authority of every game on this machine: the one mutable handle on an immutable
 * game, with no rule of its own. An illegal call of the lab's methods throws an `InputError` and changes nothing.
 */
export class BattleshipModel implements Authority {
	readonly n: number;
	readonly shipSizes: readonly number[];
	readonly rng: Random;
	readonly #listeners = new Set<() => void>();
	#game: Game;

	constructor(n: number, shipSizes: readonly number[], rng: Random, options: ModelOptions = {}) {
		this.#game = options[carriedOn] ?? newGame(n, shipSizes, rng, options);
		this.n = n;
		this.shipSizes = this.#game.opening.rules.ships;
		this.rng = rng;
	}

	/** @internal Carries on with a game. */
	static of(game: Game): BattleshipModel {
		const { size, ships } = game.opening.rules;
		return new BattleshipModel(size, ships, createRandom(), { [carriedOn]: game });
	}

	/** @internal The whole game, secrets included, for its record. */
	get game(): Game {
		return this.#game;
	}

	get progress(): Progress {
		return this.#game.progress;
	}

	/** One whole step for a seat: its action, and then the turn passes if it is due to. */
	submit(by: number, action: Action): Refusal | null {
		const result = applyActionBy(this.#game, by, action);
		if (!result.ok) return result;
		this.#change(result.value);
		return null;
	}

	viewOf(seat: number): View {
		return viewOf(this.#game, seat);
	}

	/** @internal */
	spectatorView(): View {
		return spectatorView(this.#game, 0);
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** The seat that is to act: 0 exactly when it is you. */
	get turn(): number {
		return this.#game.progress.turn;
	}

	/** True as soon as the fleets say so. The shots that are left in the round stay legal. */
	isGameOver(): boolean {
		return judgeEnd(this.#game).progress.outcome !== null;
	}

	/** The seat that won, or -1 if nobody did. */
	winner(): number {
		const { outcome } = judgeEnd(this.#game).progress;
		if (!outcome) throw new AssertionError({ message: 'There is no winner before the game has ended.' });
		return outcome.winner ?? -1;
	}

	/** The rows of every seat's grid, yours first, as you see them. Once the game is over they are shown whole. */
	grids(seat = 0): string[][] {
		const view = viewOf(judgeEnd(this.#game), seat);
		return boardOrder(view).map((side) => gridText(view, side));
	}

	goToNextTurn(): void {
		this.#change(passTurn(this.#game));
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
		return keepsTurn(this.#game.seats[this.turn], this.turn);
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
		this.#change(unwrap(applyAction(this.#game, { type: 'resign', seat: this.turn, reason })));
	}

	#resolve(action: Action): void {
		this.#change(unwrap(resolveAction(this.#game, this.turn, action)));
	}

	#change(game: Game): void {
		this.#game = game;
		for (const listener of this.#listeners) listener();
	}

	#firstTarget(): number {
		return targetsOf(viewOf(this.#game, this.turn))[0];
	}
}

function newGame(n: number, shipSizes: readonly number[], rng: Random, options: ModelOptions): Game {
	const { opponents = 1, fleets, ...otherRules } = options;
	const rules = { ...resized(ruleSets.quick, n), ...otherRules, ships: [...shipSizes], seats: opponents + 1 };
	if (!fleets) unwrap(checkRules(rules));
	const placed = fleets ?? Array.from({ length: rules.seats }, () => randomFleet(rules, rng));
	return unwrap(startGame(rules, placed, [0]));
}
