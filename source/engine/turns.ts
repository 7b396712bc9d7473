import { type Action, isFire } from './action.js';
import type { Game } from './game.js';
import { isAfloat } from './knowledge.js';
import { lastOf } from './log.js';
import { isHit } from './observation.js';
import { resolveAction } from './resolve.js';
import { accept, type Result } from './result.js';
import { sinksOnAnyHit } from './rules.js';
import type { Progress } from './view.js';

/** One whole step of a game: the action, then whatever follows for the turn and for the end. */
export function applyAction(game: Game, action: Action): Result<Game> {
	const resolved = resolveAction(game, action);
	if (!resolved.ok) return resolved;
	if (isFire(action)) return keepsTurn(resolved.value) ? resolved : accept(passTurn(resolved.value));
	return action.type === 'resign' ? accept(withdraw(resolved.value, action.seat)) : resolved;
}

/** Whether the shot that has just been resolved earns another. */
export function keepsTurn({ opening, seats, progress: { turn } }: Game): boolean {
	const last = opening.rules.shootAgain ? lastOf(seats[turn].log) : undefined;
	return last?.type === 'shot' && last.by === turn && isHit(last) && isAfloat(seats[turn].sides[last.target]);
}

/** Hands the turn on. Simultaneous rounds are judged only when they end, so a fleet that has just sunk still fires. */
export function passTurn(game: Game): Game {
	const { turn, round, contenders, outcome } = game.progress;
	if (outcome) return game;
	const next = contenders.find((seat) => seat > turn);
	if (next !== undefined && sinksOnAnyHit(game.opening.rules)) {
		return withProgress(game, { turn: next, round, contenders, outcome });
	}
	const afloat = seatsAfloat(game);
	if (isDecided(game, afloat)) return judgeEnd(game);
	return withProgress(
		game,
		next === undefined
			? { turn: afloat[0], round: round + 1, contenders: afloat, outcome }
			: { turn: next, round, contenders, outcome },
	);
}

/** Ends the game if the fleets, as they are now, say that it is over. */
export function judgeEnd(game: Game): Game {
	const afloat = seatsAfloat(game);
	if (!isDecided(game, afloat)) return game;
	return withProgress(game, { ...game.progress, outcome: { winner: afloat.length === 1 ? afloat[0] : null } });
}

function withdraw(game: Game, seat: number): Game {
	const contenders = game.progress.contenders.filter((other) => other !== seat);
	const without = withProgress(game, { ...game.progress, contenders });
	if (isDecided(game, contenders)) return judgeEnd(without);
	return game.progress.turn === seat ? passTurn(without) : without;
}

function seatsAfloat({ seats, progress }: Game): number[] {
	return progress.contenders.filter((seat) => isAfloat(seats[seat].sides[seat]));
}

function isDecided({ opening: { humans } }: Game, left: readonly number[]): boolean {
	return left.length <= 1 || (humans.length > 0 && !humans.some((seat) => left.includes(seat)));
}

function withProgress({ opening, seats, actions }: Game, progress: Progress): Game {
	return { opening, seats, progress, actions };
}
