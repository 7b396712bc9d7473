import type { StrategyName } from '../bots/strategies.js';
import { strategies } from '../bots/strategies.js';
import { calledShotsIn } from '../coach/adviser.js';
import { puzzleNear } from '../coach/puzzles/find.js';
import type { Position } from '../coach/puzzles/puzzle.js';
import type { Game } from '../engine/game.js';
import { startGame } from '../engine/game.js';
import type { Random } from '../engine/random.js';
import { pick, pickBest } from '../engine/random.js';
import { randomFleet } from '../engine/random-fleet.js';
import { unwrap } from '../engine/result.js';
import { ruleSets } from '../engine/rules.js';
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

/** The games that one puzzle may cost, unless none of them has a puzzle at all. */
const mostGames = 4;

/** A position from a bot's game, at the level or as near to it as a few games get. */
export async function generatePuzzle(level: number, random: Random): Promise<Position> {
	const found: NonNullable<ReturnType<typeof puzzleNear>>[] = [];
	for (let game = 0; found.length === 0 || (game < mostGames && found.at(-1)?.level !== level); game++) {
		const view = await playSolo(pick(random, ['hunter', 'density'] as const), randomFleet(soloRules, random), random);
		const puzzle = puzzleNear({ rules: ruleSets.classic, shots: calledShotsIn(view) }, level, random);
		if (puzzle) found.push(puzzle);
	}
	return pickBest(random, found, (it) => -Math.abs(it.level - level)).position;
}
