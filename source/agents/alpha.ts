import { compass, isOnBoard, offset } from '../engine/cell.js';
import { makePlacement } from '../engine/notation.js';
import { createRandom, pick, type Random } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { ruleSets } from '../engine/rules.js';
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
	#placements: readonly string[];

	constructor({ seed }: { readonly seed?: string | number } = {}) {
		this.#random = createRandom(seed);
		this.#placements = this.#drawPlacements();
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
		this.#placements = this.#drawPlacements();
	}

	carrierPlacement(): string {
		return this.#placements[0];
	}

	battleshipPlacement(): string {
		return this.#placements[1];
	}

	destroyerPlacement(): string {
		return this.#placements[2];
	}

	submarinePlacement(): string {
		return this.#placements[3];
	}

	patrolshipPlacement(): string {
		return this.#placements[4];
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

	#drawPlacements(): string[] {
		return randomFleet(classic, this.#random).map((ship) => makePlacement(classic, ship));
	}
}

function neighboursOf(coordinates: string): string[] {
	const cell = cellNamed(coordinates);
	const beside = cell ? compass.map((step) => offset(cell, step)) : [];
	return beside.filter((other) => isOnBoard(classic.size, other)).map(coordinatesOf);
}
