import { compass, isOnBoard, offset, squareOf } from '../engine/cell.js';
import { obstacleTo } from '../engine/fleet.js';
import { makePlacement } from '../engine/notation.js';
import { createRandom, pick, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { InputError } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { type Fleet, isWithin, type Ship } from '../engine/ship.js';
import { allCoordinates, cellNamed, coordinatesOf, type GameResult, type Player, type ShipName } from './player.js';

const { classic } = ruleSets;

/** The example player. It fires at random until it hits, and then next to its hits until something sinks. */
export class Alpha implements Player {
	opponent: string | null = null;
	/** Its own shots in this game, in order. */
	targets: string[] = [];
	/** The opponent's shots in this game, in order. */
	enemyTargetedSectors: string[] = [];
	/** What each of its shots found, by cell. */
	opponentsGrid: Record<string, 'hit' | 'miss'> = {};
	/** The cells next to its hits that it has yet to try. */
	battleQueue: string[] = [];
	/** A hit opens the red zone, and a sinking closes it. */
	redZone = false;
	result: GameResult | null = null;
	disqualificationReason: string | null = null;

	readonly #random: Random;
	/** The fleet that it means to place in this game. */
	#planned: Fleet;
	#placed: Ship[] = [];

	constructor({ seed }: { readonly seed?: string | number } = {}) {
		this.#random = createRandom(seed);
		this.#planned = randomFleet(classic, this.#random);
	}

	newGame(opponentName: string): void {
		this.opponent = opponentName;
		this.targets = [];
		this.enemyTargetedSectors = [];
		this.opponentsGrid = {};
		this.battleQueue = [];
		this.redZone = false;
		this.result = null;
		this.disqualificationReason = null;
		this.#planned = randomFleet(classic, this.#random);
		this.#placed = [];
	}

	carrierPlacement(): string {
		return this.#placePlanned(0);
	}

	battleshipPlacement(): string {
		return this.#placePlanned(1);
	}

	destroyerPlacement(): string {
		return this.#placePlanned(2);
	}

	submarinePlacement(): string {
		return this.#placePlanned(3);
	}

	patrolshipPlacement(): string {
		return this.#placePlanned(4);
	}

	/** A random placement of a ship of this length, clear of those that it has placed in this game. */
	getPlacement(length: number): string {
		return makePlacement(classic, this.#drawShip(length));
	}

	/** Like `getPlacement`, but the ship then counts as placed. */
	place(length: number): string {
		const ship = this.#drawShip(length);
		this.#placed.push(ship);
		return makePlacement(classic, ship);
	}

	/** `F5 vertical` gives `['F5', 'vertical']`. */
	parsePlacement(placement: string): [square: string, direction: string] {
		const [square, direction] = placement.trim().split(/\s+/);
		return [square, direction];
	}

	nextTarget(): string {
		const untried = (): string[] => allCoordinates.filter((cell) => this.#isUntried(cell));
		const target = this.battleQueue.shift() ?? pick(this.#random, untried());
		this.targets.push(target);
		return target;
	}

	targetResult(coordinates: string, wasHit: boolean, shipSunk: ShipName | null): void {
		this.opponentsGrid[coordinates] = wasHit ? 'hit' : 'miss';
		if (wasHit) this.redZone = !shipSunk;
		const wanted = new Set([...this.battleQueue, ...(wasHit ? neighboursOf(coordinates) : [])]);
		this.battleQueue = this.redZone ? [...wanted].filter((cell) => this.#isUntried(cell)) : [];
	}

	enemyTargeting(coordinates: string): void {
		this.enemyTargetedSectors.push(coordinates);
	}

	gameOver(result: GameResult, disqualificationReason: string | null = null): void {
		this.result = result;
		this.disqualificationReason = disqualificationReason;
	}

	#isUntried(cell: string): boolean {
		return !(cell in this.opponentsGrid) && !this.targets.includes(cell);
	}

	#placePlanned(index: number): string {
		if (!this.#placed.includes(this.#planned[index])) {
			// A ship from `place` may already lie where this one was planned.
			if (!this.#fits(this.#planned[index]))
				this.#planned = this.#planned.with(index, this.#drawShip(classic.ships[index]));
			this.#placed.push(this.#planned[index]);
		}
		return makePlacement(classic, this.#planned[index]);
	}

	#drawShip(length: number): Ship {
		const fitting = squareOf(classic.size)
			.flatMap((cell) => (['horizontal', 'vertical'] as const).map((direction) => ({ ...cell, direction, length })))
			.filter((ship) => length >= 1 && this.#fits(ship));
		if (fitting.length === 0) throw new InputError(`There is no room for a ship of length ${length}.`);
		return pick(this.#random, fitting);
	}

	#fits(ship: Ship): boolean {
		return isWithin(classic.size, ship) && obstacleTo(classic, this.#placed, this.#placed.length, ship) < 0;
	}
}

function neighboursOf(coordinates: string): string[] {
	const cell = cellNamed(coordinates);
	const beside = cell ? compass.map((step) => offset(cell, step)) : [];
	return beside.filter((other) => isOnBoard(classic.size, other)).map(coordinatesOf);
}
