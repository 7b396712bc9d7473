import type { Action } from './action.js';
import { checkRuleValues } from './check-rules.js';
import { checkFleet } from './fleet.js';
import { append, emptyLog, entriesOf, type Log } from './log.js';
import type { Observation } from './observation.js';
import { accept, InputError, type Result, refuse } from './result.js';
import type { Rules } from './rules.js';
import type { Fleet } from './ship.js';
import { initialKnowledge, initialProgress, type Knowledge, makeView, type Progress, type View } from './view.js';

/** How a game begins. */
export type Opening = {
	readonly rules: Rules;
	/** One for each seat. */
	readonly fleets: readonly Fleet[];
	/** The seats that people play. A game doesn't go on without them. */
	readonly humans: readonly number[];
};

/** A whole game, secrets included, as plain data that is never changed. Hand out `viewOf` it instead. */
export type Game = {
	readonly opening: Opening;
	/** What each seat knows. Since each knows its own fleet, together they are the truth. */
	readonly seats: readonly Knowledge[];
	readonly progress: Progress;
	readonly actions: Log<Action>;
};

export function startGame(rules: Rules, fleets: readonly Fleet[], humans: readonly number[] = []): Result<Game> {
	const fault = checkRuleValues(rules);
	if (fault) return refuse('bad-rules', fault);
	if (fleets.length !== rules.seats) return refuse('bad-fleet', `These rules need ${rules.seats} fleets.`);
	if (humans.some((seat) => !fleets[seat])) return refuse('bad-target', 'A person sits at a seat that does not exist.');
	for (const fleet of fleets) {
		const refusal = checkFleet(rules, fleet);
		if (refusal) return refusal;
	}
	return accept({
		opening: { rules, fleets, humans },
		seats: fleets.map((fleet, seat) => initialKnowledge(rules, seat, fleet)),
		progress: initialProgress(rules),
		actions: emptyLog,
	});
}

export function viewOf({ seats, progress }: Game, seat: number): View {
	if (!seats[seat]) throw new InputError(`There is no seat ${seat} in this game.`);
	return makeView(seats[seat], progress, progress.outcome ? seats.map(({ fleet }) => fleet) : null);
}

/** What someone who has no seat may watch: every fleet as its owner knows it, and every event in full. */
export function spectatorView(game: Game, firstSeat: number): View {
	// Every log has an entry for each event. A shot is taken from the target's, which knows most, and the rest from the
	// actor's.
	const logs = game.seats.map(({ log }) => entriesOf(log));
	const events = logs[0].map((seen, at) => logs['target' in seen && seen.type !== 'scan' ? seen.target : seen.by][at]);
	return {
		...viewOf(game, firstSeat),
		log: events.reduce<Log<Observation>>(append, emptyLog),
		sides: game.seats.map(({ sides }, owner) => sides[owner]),
		revealed: game.seats.map(({ fleet }) => fleet),
	};
}

/** For two seats that look at one screen: only what each has found out about the other, and no fleet. */
export function sharedView(own: View, other: View): View {
	const theirs = entriesOf(other.log);
	const events = entriesOf(own.log).map((seen, at) => (seen.by === own.seat ? seen : theirs[at]));
	return {
		...own,
		fleet: [],
		sides: own.sides.with(own.seat, other.sides[own.seat]),
		log: events.reduce<Log<Observation>>(append, emptyLog),
	};
}
