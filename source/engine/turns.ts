import type { Action } from './action.js';
import type { Game, Opening } from './game.js';
import { lastOf } from './log.js';
import { isHit, type Observation } from './observation.js';
import { resolveAction } from './resolve.js';
import { accept, type Result } from './result.js';
import { conventionsOf } from './rules.js';
import { isAfloat, type Knowledge, makeView, observeAll, type Progress, type View } from './view.js';

// The turn and the outcome follow from public facts, so any one seat's knowledge is enough to work them out.

type Humans = Opening['humans'];

/** One whole step of a game: a seat's action, then whatever follows for the turn and for the end. */
export function applyActionBy(game: Game, by: number, action: Action): Result<Game> {
	const resolved = resolveAction(game, by, action);
	return resolved.ok ? accept(withProgress(resolved.value, progressAfterAction)) : resolved;
}

/** Applies an action without naming its actor, for a caller that acts for every seat, such as a replay. */
export function applyAction(game: Game, action: Action): Result<Game> {
	return applyActionBy(game, actorOf(game, action), action);
}

/** A record names no actor, since only a resignation can come out of turn. */
export function actorOf(game: Game, action: Action): number {
	return action.type === 'resign' ? action.seat : game.progress.turn;
}

/** Advances one seat's view by what it observed of one action. The fleets are not revealed at the end. */
export function advance(view: View, observations: readonly Observation[], humans: Humans): View {
	const known = observeAll(view, observations);
	return makeView(known, progressAfterAction(known, view, humans));
}

/** Ends a game of two against a seat that was caught cheating, even if the other's fleet has sunk. */
export function forfeitedBy(view: View, cheat: number, reason: string): View {
	const known = observeAll(view, [{ type: 'resign', by: cheat, reason }]);
	return makeView(known, { ...view, contenders: [1 - cheat], outcome: { winner: 1 - cheat } });
}

/** The view once a seat has resigned. */
export function resignedBy(view: View, seat: number): View {
	return advance(view, [{ type: 'resign', by: seat, reason: null }], []);
}

/** Whose resignation ends a game of two, if any. When two resignations cross, the seat whose turn it was loses. */
export function resignerOf({ turn, outcome }: Progress, hasResigned: (seat: number) => boolean): number | null {
	return outcome ? null : ([turn, 1 - turn].find(hasResigned) ?? null);
}

/** The view while play waits for a seat, as it does when that seat has yet to answer a shot. */
export function waitingFor(view: View, seat: number): View {
	return view.outcome ? view : { ...view, turn: seat };
}

/** The latest round in which the seat's turn has come. Seats take their turns in order. */
export function latestRoundOf({ seat, turn, round }: View): number {
	return turn < seat ? round - 1 : round;
}

/** Hands the turn on, whether or not a shot has been fired. */
export function passTurn(game: Game): Game {
	return game.progress.outcome ? game : withProgress(game, nextTurn);
}

/** Ends the game if the fleets, as they are now, say that it is over. */
export function judgeEnd(game: Game): Game {
	return withProgress(game, judged);
}

/** Whether the shot that has just been observed earns another. */
export function keepsTurn({ rules, sides, log }: Knowledge, turn: number): boolean {
	const last = rules.shootAgain ? lastOf(log) : undefined;
	return last?.type === 'shot' && last.by === turn && isHit(last) && isAfloat(sides[last.target]);
}

function progressAfterAction(known: Knowledge, progress: Progress, humans: Humans): Progress {
	const last = lastOf(known.log);
	if (last?.type === 'resign') {
		const without = { ...progress, contenders: progress.contenders.filter((seat) => seat !== last.by) };
		if (isDecided(without.contenders, humans)) return judged(known, without, humans);
		return progress.turn === last.by ? nextTurn(known, without, humans) : without;
	}
	const hasFired = last?.type === 'shot' || last?.type === 'other-shot';
	return hasFired && !keepsTurn(known, progress.turn) ? nextTurn(known, progress, humans) : progress;
}

/** Simultaneous rounds are judged only when they end, so a fleet that has just sunk still fires. */
function nextTurn(known: Knowledge, progress: Progress, humans: Humans): Progress {
	const { turn, round, contenders, outcome } = progress;
	const next = known.rules.solo ? undefined : contenders.find((seat) => seat > turn);
	if (next === undefined || !conventionsOf(known.rules).simultaneousRounds) {
		const afloat = seatsAfloat(known, progress);
		if (isDecided(afloat, humans)) return judged(known, progress, humans);
		if (next === undefined) return { turn: afloat[0], round: round + 1, contenders: afloat, outcome };
	}
	return { turn: next, round, contenders, outcome };
}

function judged(known: Knowledge, progress: Progress, humans: Humans): Progress {
	const afloat = seatsAfloat(known, progress);
	if (!isDecided(afloat, humans)) return progress;
	return { ...progress, outcome: { winner: afloat.length === 1 ? afloat[0] : null } };
}

function seatsAfloat({ sides }: Knowledge, { contenders }: Progress): number[] {
	return contenders.filter((seat) => isAfloat(sides[seat]));
}

function isDecided(left: readonly number[], humans: Humans): boolean {
	return left.length <= 1 || (humans.length > 0 && !humans.some((seat) => left.includes(seat)));
}

function withProgress({ opening, seats, progress, actions }: Game, step: typeof nextTurn): Game {
	return { opening, seats, progress: step(seats[0], progress, opening.humans), actions };
}
