import { type StrategyName, strategies, strategyNames } from '../bots/strategies.js';
import { createRandom } from '../engine/random.js';
import { InputError } from '../engine/result.js';
import { quoted } from '../engine/text.js';
import { Alpha } from './alpha.js';
import { BotPlayer } from './bot-player.js';
import type { GameResult, Player, ShipName } from './player.js';

export type BuiltInName = StrategyName | 'alpha';

/** Weakest first. */
export const builtInNames: readonly BuiltInName[] = (strategyNames as readonly BuiltInName[]).toSpliced(1, 0, 'alpha');

export function isBuiltIn(name: string): name is BuiltInName {
	return (builtInNames as readonly string[]).includes(name);
}

/** A `Player` that has every method, and answers at once. */
export type BuiltInPlayer = Record<`${ShipName}Placement` | 'nextTarget', () => string> & {
	newGame(opponentName: string): void;
	targetResult(coordinates: string, wasHit: boolean, shipSunk: ShipName | null): void;
	enemyTargeting(coordinates: string): void;
	gameOver(result: GameResult, disqualificationReason?: string | null): void;
} & Player;

/** Any built-in bot as a `Player`. The same seed and the same calls give the same answers. */
export function createPlayer(name: string, { seed }: { readonly seed?: string | number } = {}): BuiltInPlayer {
	if (!isBuiltIn(name))
		throw new InputError(`There is no bot ${quoted(String(name))}. Choose one of ${builtInNames.join(', ')}.`);
	return name === 'alpha' ? new Alpha({ seed }) : new BotPlayer(strategies[name], createRandom(seed));
}
