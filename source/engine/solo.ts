import { type Game, startGame } from './game.js';
import { createRandom } from './random.js';
import { randomFleet } from './random-fleet.js';
import { unwrap } from './result.js';
import type { Rules } from './rules.js';
import type { Fleet } from './ship.js';

/** Starts a game in which seat 0 fires at this fleet, and nobody fires back. */
export function startSoloGame(rules: Rules, target: Fleet, humans: readonly number[] = []): Game {
	return unwrap(startGame({ ...rules, solo: true }, [shootersFleet(rules), target], humans));
}

/** A record has a fleet for every seat. This one follows from the rules alone, so it says nothing about the target. */
function shootersFleet(rules: Rules): Fleet {
	// Another seed would change what a seeded bench gives, where ships can move.
	return randomFleet(rules, createRandom('gunner'));
}
