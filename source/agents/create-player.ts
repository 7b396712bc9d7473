import { strategies } from '../bots/strategies.js';
import { cellsFiredAt } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { classicShipNames, makePlacement } from '../engine/notation.js';
import { createRandom } from '../engine/random.js';
import { shotAt } from '../engine/resolve.js';
import { InputError } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
import { quoted } from '../engine/text.js';
import { initialKnowledge, type Knowledge, makeView, observe, ownTurn } from '../engine/view.js';
import { Alpha } from './alpha.js';
import { cellNamed, coordinatesOf, type GameResult, type Player, type ShipName } from './player.js';
import { builtInNames, isBuiltIn } from './spec.js';
import { type StrategyAgent, strategyAgent } from './strategy-agent.js';

/** A `Player` that has every method, and answers at once. */
type FullPlayer = Record<`${ShipName}Placement` | 'nextTarget', () => string> & {
	newGame(opponentName: string): void;
	targetResult(coordinates: string, wasHit: boolean, shipSunk: ShipName | null): void;
	enemyTargeting(coordinates: string): void;
	gameOver(result: GameResult, disqualificationReason?: string | null): void;
} & Player;

const { classic } = ruleSets;

const builtIn = Symbol('built in');

/** Any built-in bot as a `Player`. The same seed and the same calls give the same answers. */
export function createPlayer(name: string, { seed }: { readonly seed?: string | number } = {}): FullPlayer {
	if (!isBuiltIn(name))
		throw new InputError(`There is no bot ${quoted(String(name))}. Choose one of ${builtInNames.join(', ')}.`);
	if (name === 'alpha') return new Alpha({ seed });
	const agent = strategyAgent(strategies[name], createRandom(seed));
	return Object.defineProperty(asPlayer(agent), builtIn, { value: agent });
}

/** The agent behind a player that `createPlayer` gave. It can play any rules. */
export function agentBehind(player: object): StrategyAgent | undefined {
	return Object(player)[builtIn];
}

/** Presents an agent as a `Player`. It sits at seat 0, and its view is built from the notifications alone. */
function asPlayer(agent: StrategyAgent): FullPlayer {
	let game: Knowledge | null = null;
	// No classic shot depends on the opponent's shots, so they are observed only at the end, to learn from.
	let incoming: Cell[] = [];
	function known(): Knowledge {
		game ??= initialKnowledge(classic, 0, agent.place(classic));
		return game;
	}
	const placement = (ship: number) => (): string => makePlacement(classic, known().fleet[ship]);
	return {
		newGame(opponentName) {
			[game, incoming] = [null, []];
			agent.begin?.(0, ['', opponentName]);
		},
		carrierPlacement: placement(0),
		battleshipPlacement: placement(1),
		destroyerPlacement: placement(2),
		submarinePlacement: placement(3),
		patrolshipPlacement: placement(4),
		nextTarget: () => coordinatesOf(cellsFiredAt(agent.act(makeView(known(), ownTurn)))[0]),
		targetResult(coordinates, wasHit, shipSunk) {
			const ship = shipSunk ? classicShipNames.indexOf(shipSunk) : null;
			if (ship === -1) throw new InputError(`There is no ship ${quoted(String(shipSunk))}.`);
			const answer = ship === null ? (wasHit ? 'hit' : 'miss') : 'sunk';
			game = observe(known(), { type: 'shot', by: 0, target: 1, cell: cellOf(coordinates), answer, ship });
		},
		enemyTargeting(coordinates) {
			incoming.push(cellOf(coordinates));
		},
		gameOver(result) {
			if (game || incoming.length > 0) {
				const whole = incoming.reduce((so, cell) => observe(so, shotAt(so, 1, cell)), known());
				agent.end?.({ winner: result === 'victory' ? 0 : 1, reason: null }, makeView(whole, ownTurn));
			}
			[game, incoming] = [null, []];
		},
	};
}

function cellOf(coordinates: string): Cell {
	const cell = cellNamed(coordinates);
	if (!cell) throw new InputError(`${quoted(String(coordinates))} is not a cell from A1 to J10.`);
	return cell;
}
