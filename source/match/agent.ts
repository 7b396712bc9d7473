import type { Action, Resign } from '../engine/action.js';
import type { Observation } from '../engine/observation.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { Outcome, View } from '../engine/view.js';

type MaybePromise<Value> = Value | Promise<Value>;

/**
 * Whoever fills a seat: a person, a built-in bot or a process. It learns of a game through these calls alone, in
 * order. It is a plain object, so that a copy of it with one call replaced is an agent too.
 */
export type Agent = {
	/** It fires by odds that the coach cannot work out. The game's record notes this. */
	readonly hasOwnOdds?: boolean;
	/** A game begins. One agent may play many. */
	begin?(seat: number, names: readonly string[]): MaybePromise<void>;
	place(rules: Rules): MaybePromise<Fleet>;
	/** An agent that submits to the authority itself, such as a person at a screen, leaves this out. */
	act?(view: View): MaybePromise<Action>;
	observe?(seen: Observation): unknown;
	/** The loop doesn't await `observe` if an agent has this. The agent may delay observing until `act` or `flush`. */
	flush?(): void;
	/** There is no view if the game ended before the fleets were placed. */
	end?(ending: Ending, view?: View): MaybePromise<void>;
	/** The agent will play no more games. */
	close?(): Promise<void>;
};

/** An agent whose fleet is placed already, perhaps on another machine. */
export type SeatedAgent = Omit<Agent, 'place' | 'act'> & {
	/** It may give nothing if the game has changed meanwhile. */
	act?(view: View): MaybePromise<Action | undefined>;
	/** Replaces `act` for a seat that is played elsewhere. It gets no view, and settles when the game changes. */
	wait?(): Promise<undefined>;
};

/** `reason` says why the loser was disqualified, if it was. `offender` is that seat, if the game was broken off for it. */
export type Ending = Outcome & { readonly reason: string | null; readonly offender?: number };

/** An agent throws this when it has broken its contract, with a message that says exactly how. */
export class Disqualification extends Error {
	readonly seat: number;

	constructor(seat: number, reason: string) {
		super(reason);
		this.seat = seat;
	}

	/** The ending when the violation stops the whole game. */
	endingAmong(seats: number): Ending {
		return { winner: seats === 2 ? 1 - this.seat : null, reason: this.message, offender: this.seat };
	}

	get resignation(): Resign {
		return { type: 'resign', seat: this.seat, reason: this.message };
	}
}
