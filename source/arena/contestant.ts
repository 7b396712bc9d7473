import { inspect } from 'node:util';
import type { Shoot } from '../engine/action.js';
import { checkPlacement } from '../engine/fleet.js';
import { isShootable } from '../engine/legality.js';
import { classicShipNames } from '../engine/notation.js';
import type { SeenShot } from '../engine/observation.js';
import { ruleSets } from '../engine/rules.js';
import type { Direction, Fleet, Ship } from '../engine/ship.js';
import { printable, quoted } from '../engine/text.js';
import type { View } from '../engine/view.js';
import { BotPlayer } from './bot-player.js';
import { cellNamed, coordinatesOf } from './coordinates.js';
import { type Call, type GameResult, notifications, Offence, type Player, placementCalls, wireName } from './player.js';

export const defaultTimeout = 5;

/** Who broke the rules, with a message that says exactly how. */
export class Disqualification extends Error {
	readonly seat: number;

	constructor(seat: number, reason: string) {
		super(reason);
		this.seat = seat;
	}
}

/**
 * A player in one game, held to the contract: each method makes the calls, checks the answers, and throws a
 * `Disqualification` for an offence. Shots return a promise only if the player did, because awaiting costs
 * more than a built-in bot's whole move.
 */
export class Contestant {
	readonly #name: string;
	readonly #player: Player;
	readonly #seat: number;
	readonly #timeout: number;
	readonly #isTimed: boolean;

	constructor(name: string, player: Player, seat: number, timeout: number = defaultTimeout) {
		this.#name = name;
		this.#player = player;
		this.#seat = seat;
		this.#timeout = timeout;
		// Built-in bots budget work, not time, so that a busy machine can't change a seeded result.
		this.#isTimed = !(player instanceof BotPlayer);
	}

	async begin(opponentName: string): Promise<void> {
		await this.#call('newGame', [opponentName]);
	}

	async place(): Promise<Fleet> {
		const fleet: Ship[] = [];
		for (const call of placementCalls) fleet.push(this.#readPlacement(call, await this.#call(call, []), fleet));
		return fleet;
	}

	aim(view: View): Shoot | Promise<Shoot> {
		const answer = this.#call('nextTarget', []);
		return answer instanceof Promise
			? answer.then((late) => this.#readTarget(late, view))
			: this.#readTarget(answer, view);
	}

	/** Tells the player of a shot, whichever side fired it. */
	hear({ by, cell, answer, ship }: SeenShot): unknown {
		if (by !== this.#seat) return this.#call('enemyTargeting', [coordinatesOf(cell)]);
		return this.#call('targetResult', [
			coordinatesOf(cell),
			answer !== 'miss',
			ship === null ? null : classicShipNames[ship],
		]);
	}

	async end(hasWon: boolean, reason: string | null): Promise<void> {
		const result: GameResult = hasWon ? 'victory' : reason === null ? 'defeat' : 'disqualified';
		try {
			await this.#call('gameOver', [result, reason]);
		} catch {
			// The result already stands.
		}
	}

	#readPlacement(call: Call, answer: unknown, fleet: Fleet): Ship {
		const parts = typeof answer === 'string' ? /^(\w+) (horizontal|vertical)$/i.exec(answer) : null;
		const cell = cellNamed(parts?.[1].toUpperCase());
		if (!parts || !cell) throw this.#offence(call, `returned ${shown(answer)}, not a placement such as "F5 vertical".`);
		const { classic } = ruleSets;
		const ship = {
			row: cell.row,
			column: cell.column,
			direction: parts[2].toLowerCase() as Direction,
			length: classic.ships[fleet.length],
		};
		const refusal = checkPlacement(classic, fleet, fleet.length, ship);
		if (refusal) throw this.#offence(call, `returned ${shown(answer)}. ${refusal.message}`);
		return ship;
	}

	#readTarget(answer: unknown, view: View): Shoot {
		const cell = cellNamed(answer);
		if (!cell) throw this.#offence('nextTarget', `returned ${shown(answer)}, not a cell from "A1" to "J10".`);
		const target = 1 - this.#seat;
		if (!isShootable(view, target, cell))
			throw this.#offence('nextTarget', `repeated ${shown(answer)}, which it had already shot.`);
		return { type: 'shoot', target, cell };
	}

	#call(call: Call, args: readonly unknown[]): unknown {
		const start = this.#isTimed ? performance.now() : 0;
		try {
			const method = this.#player[call];
			if (typeof method !== 'function') {
				if (notifications.includes(call)) return undefined;
				throw new Offence('is not defined.');
			}
			const answer: unknown = Reflect.apply(method, this.#player, args);
			if (typeof (answer as PromiseLike<unknown> | null)?.then === 'function')
				return this.#waitFor(call, answer, start);
			this.#checkTime(start);
			return answer;
		} catch (error) {
			throw this.#failure(call, error);
		}
	}

	async #waitFor(call: Call, answer: unknown, start: number): Promise<unknown> {
		let timer: NodeJS.Timeout | undefined;
		const deadline = new Promise((_, reject) => {
			timer = setTimeout(() => reject(this.#lateness()), this.#timeout * 1000);
		});
		try {
			const value = await Promise.race([answer, deadline]);
			this.#checkTime(start);
			return value;
		} catch (error) {
			throw this.#failure(call, error);
		} finally {
			clearTimeout(timer);
		}
	}

	/** A player that blocks this thread keeps the timer from firing, so the clock is read as well. */
	#checkTime(start: number): void {
		if (this.#isTimed && performance.now() - start > this.#timeout * 1000) throw this.#lateness();
	}

	#lateness(): Offence {
		return new Offence(`took more than ${this.#timeout} s.`);
	}

	#failure(call: Call, error: unknown): Disqualification {
		if (error instanceof Offence) return this.#offence(call, error.message);
		return this.#offence(call, `threw ${error instanceof Error ? `${error.name}: ${error.message}` : shown(error)}`);
	}

	#offence(call: Call, what: string): Disqualification {
		return new Disqualification(this.#seat, printable(`${printable(this.#name, 40)}: ${wireName(call)} ${what}`, 300));
	}
}

function shown(value: unknown): string {
	return typeof value === 'string' ? quoted(value) : printable(inspect(value, { depth: 0, customInspect: false }), 40);
}
