import { inspect } from 'node:util';
import { type Cell, indexOf, squareOf } from '../engine/cell.js';
import { type classicShipNames, makeCell } from '../engine/notation.js';
import { ruleSets } from '../engine/rules.js';
import { printable, quoted } from '../engine/text.js';
import { Disqualification } from '../match/agent.js';

export type ShipName = (typeof classicShipNames)[number];
export type GameResult = 'victory' | 'defeat' | 'disqualified';

export type Awaitable<Value> = Value | PromiseLike<Value>;

/** A bot for classic rules. One instance plays a whole match. Any method may return a promise. */
export type Player = {
	/** A game begins. Forget the last board, and keep what you have learned about this opponent. */
	newGame?(opponentName: string): unknown;
	/** Where the ship of length 5 lies, such as `"F5 vertical"`. The cell is its top-left end. */
	carrierPlacement(): Awaitable<string>;
	/** Length 4. */
	battleshipPlacement(): Awaitable<string>;
	/** Length 3. */
	destroyerPlacement(): Awaitable<string>;
	/** Length 3. */
	submarinePlacement(): Awaitable<string>;
	/** Length 2. */
	patrolshipPlacement(): Awaitable<string>;
	/** A cell from `"A1"` to `"J10"` that you have not shot in this game. */
	nextTarget(): Awaitable<string>;
	/** The answer to your shot. */
	targetResult?(coordinates: string, wasHit: boolean, shipSunk: ShipName | null): unknown;
	/** The opponent's shot. */
	enemyTargeting?(coordinates: string): unknown;
	/** Called once a game. Both players get the reason if either was disqualified. */
	gameOver?(result: GameResult, disqualificationReason: string | null): unknown;
};

export type Call = keyof Player;

export const placementCalls = [
	'carrierPlacement',
	'battleshipPlacement',
	'destroyerPlacement',
	'submarinePlacement',
	'patrolshipPlacement',
] as const satisfies readonly Call[];

/** The calls that a player need not answer, or even have. */
export const notifications: readonly Call[] = ['newGame', 'targetResult', 'enemyTargeting', 'gameOver'];

export const allCalls: readonly Call[] = [...notifications, ...placementCalls, 'nextTarget'];

/** What a `ViewPlayer` has in place of the placements and `nextTarget`. */
export const viewCalls = ['place', 'act'] as const;

/** A class chooses the second protocol by having `act` and no `nextTarget`. */
export function takesViews(player: { readonly act?: unknown; readonly nextTarget?: unknown }): boolean {
	return typeof player.act === 'function' && player.nextTarget === undefined;
}

/** The seconds that one call may take. */
export const defaultTimeout = 5;

/** A call's name on the wire and in Ruby. */
export function wireName(call: string): string {
	return call.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
}

/** A breach of a player's contract. The message follows the name of the call: `took more than 5 s`. */
export class Violation extends Error {}

export function disqualificationFor(seat: number, name: string, call: string, what: string): Disqualification {
	return new Disqualification(seat, printable(`${printable(name, 40)}: ${wireName(call)} ${what}`, 300));
}

/** A bot's wrong answer, shortened for a disqualification's reason. */
export function shown(value: unknown): string {
	return typeof value === 'string' ? quoted(value) : printable(inspect(value, { depth: 0, customInspect: false }), 40);
}

const { classic } = ruleSets;
const cells = squareOf(classic.size);

/** `A1` to `J10` in reading order. */
export const allCoordinates: readonly string[] = cells.map((cell) => makeCell(classic, cell));

const cellsByName = new Map<unknown, Cell>(cells.map((cell, index) => [allCoordinates[index], cell]));

/** Accepts exactly `A1` to `J10`, since bots get none of the leniency that people do. */
export function cellNamed(coordinates: unknown): Cell | undefined {
	return cellsByName.get(coordinates);
}

export function coordinatesOf(cell: Cell): string {
	return allCoordinates[indexOf(classic.size, cell)];
}
