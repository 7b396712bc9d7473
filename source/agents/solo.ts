import { type StrategyName, strategies } from '../bots/strategies.js';
import type { Random } from '../engine/random.js';
import { ruleSets } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { startSoloGame } from '../engine/solo.js';
import type { View } from '../engine/view.js';
import { runMatch } from '../match/match.js';
import { BattleshipModel } from '../match/model.js';

/** Gives what a bot knows once it has sunk a classic fleet that doesn't fire back. */
export async function playSolo(name: StrategyName, fleet: Fleet, random: Random): Promise<View> {
	const model = BattleshipModel.of(startSoloGame(ruleSets.classic, fleet));
	await runMatch(model, [{ act: (view) => strategies[name].act(view, random) }]);
	return model.viewOf(0);
}
