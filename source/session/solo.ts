import type { StrategyName } from '../bots/strategies.js';
import { strategies } from '../bots/strategies.js';
import type { Game } from '../engine/game.js';
import { startGame } from '../engine/game.js';
import type { Random } from '../engine/random.js';
import { unwrap } from '../engine/result.js';
import type { Fleet, Ship } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import { runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';
import { soloRules } from './setup.js';

/** What a bot knows once it has sunk a fleet that doesn't fire back. */
export async function playSolo(name: StrategyName, fleet: Fleet, random: Random): Promise<View> {
	const model = BattleshipModel.of(soloGame(fleet));
	await runMatch(model, [{ act: (view) => strategies[name].act(view, random) }]);
	return model.viewOf(0);
}

/** Seat 0 must have a fleet too. It is always the same, and so says nothing of the other. */
export function soloGame(fleet: Fleet, humans: readonly number[] = []): Game {
	const unused = soloRules.ships.map((length, row): Ship => ({ row, column: 0, direction: 'horizontal', length }));
	return unwrap(startGame(soloRules, [unused, fleet], humans));
}
