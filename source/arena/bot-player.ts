import type { Habits } from '../bots/admiral/habits.js';
import type { Strategy } from '../bots/strategy.js';
import type { Cell } from '../engine/cell.js';
import { initialKnowledge, type Knowledge, observe } from '../engine/knowledge.js';
import { classicShipNames, makePlacement } from '../engine/notation.js';
import type { Random } from '../engine/random.js';
import { shotAt } from '../engine/resolve.js';
import { InputError } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { quoted } from '../engine/text.js';
import { makeView, ownTurn } from '../engine/view.js';
import { cellNamed, coordinatesOf } from './coordinates.js';
import type { Player, ShipName } from './player.js';

const { classic } = ruleSets;

/** A built-in bot as a `Player`. It builds the bot's view from the notifications, and from nothing else, as seat 0. */
export class BotPlayer implements Player {
	readonly #bot: Strategy;
	readonly #random: Random;
	readonly #habits = new Map<string, Habits>();
	#opponent = '';
	#game: Knowledge | null = null;
	/** No classic shot depends on the opponent's shots, so they are observed only when the bot learns from them. */
	#incoming: Cell[] = [];

	constructor(bot: Strategy, random: Random) {
		this.#bot = bot;
		this.#random = random;
	}

	newGame(opponentName: string): void {
		this.#opponent = opponentName;
		this.#game = null;
		this.#incoming = [];
	}

	carrierPlacement(): string {
		return this.#placement(0);
	}

	battleshipPlacement(): string {
		return this.#placement(1);
	}

	destroyerPlacement(): string {
		return this.#placement(2);
	}

	submarinePlacement(): string {
		return this.#placement(3);
	}

	patrolshipPlacement(): string {
		return this.#placement(4);
	}

	nextTarget(): string {
		const action = this.#bot.act(makeView(this.#knowledge(), ownTurn), this.#random, this.#known);
		if (action.type !== 'shoot') throw new Error('Classic rules allow nothing but shots.');
		return coordinatesOf(action.cell);
	}

	targetResult(coordinates: string, wasHit: boolean, shipSunk: ShipName | null): void {
		const ship = shipSunk ? classicShipNames.indexOf(shipSunk) : null;
		if (ship === -1) throw new InputError(`There is no ship ${quoted(String(shipSunk))}.`);
		const answer = ship === null ? (wasHit ? 'hit' : 'miss') : 'sunk';
		this.#game = observe(this.#knowledge(), {
			type: 'shot',
			by: 0,
			target: 1,
			cell: cellOf(coordinates),
			answer,
			ship,
		});
	}

	enemyTargeting(coordinates: string): void {
		this.#incoming.push(cellOf(coordinates));
	}

	gameOver(): void {
		if (this.#bot.learn && (this.#game || this.#incoming.length > 0)) {
			const whole = this.#incoming.reduce((known, cell) => observe(known, shotAt(known, 1, cell)), this.#knowledge());
			this.#habits.set(this.#opponent, this.#bot.learn(whole, this.#known));
		}
		this.newGame(this.#opponent);
	}

	get #known(): Habits | undefined {
		return this.#bot.learn && this.#habits.get(this.#opponent);
	}

	#knowledge(): Knowledge {
		this.#game ??= initialKnowledge(classic, 0, this.#bot.place(classic, this.#random, this.#known));
		return this.#game;
	}

	#placement(ship: number): string {
		return makePlacement(classic, this.#knowledge().fleet[ship]);
	}
}

function cellOf(coordinates: string): Cell {
	const cell = cellNamed(coordinates);
	if (!cell) throw new InputError(`${quoted(String(coordinates))} is not a cell from A1 to J10.`);
	return cell;
}
