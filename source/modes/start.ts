import type { Weakness } from '../coach/weakness.js';
import type { Hider } from '../engine/fleet.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { Lineup } from './setup.js';

/** What a player has chosen for a game across machines. A host gives rules, and a guest a code. */
export type NetworkRequest = ({ readonly rules: Rules } | { readonly code: string }) & {
	readonly name?: string;
	readonly relay?: readonly string[];
	readonly lan?: boolean;
	readonly autoPlace?: boolean;
};

/** `isAccepted` says that the player has just been told what public relays see. */
export type FriendStart = {
	readonly type: 'friend';
	readonly request: NetworkRequest;
	readonly isAccepted?: boolean;
	readonly isNameAsked?: boolean;
};

/** It is asked before anything is dialled, and `start` follows a yes. Without `named` relays, it is about the public ones. */
export type FriendQuestion =
	| { readonly type: 'name'; readonly start: FriendStart }
	| { readonly type: 'relay-notice'; readonly start: FriendStart; readonly named: readonly string[] };

/** What a command or the menu asks to have opened. Without a `file`, the game is the one that was played last. */
export type Start =
	/** `placed` holds the fleets of the first people, in order. Someone who placed none gets a random one. */
	| {
			readonly type: 'new-game';
			readonly setup: Lineup & { readonly seed?: string };
			readonly placed?: readonly (Fleet | undefined)[];
	  }
	/**
	 * `expected` is the save that the player was told is the last. No other is opened in its place. A series that is between
	 * games goes on with another, by `rules` if they are given.
	 */
	| { readonly type: 'saved-game'; readonly file?: string; readonly expected?: string; readonly rules?: Rules }
	| { readonly type: 'past-game'; readonly file?: string }
	| { readonly type: 'daily'; readonly date?: string }
	| FriendStart
	/** With `isEnding`, the campaign opens at its ending. */
	| { readonly type: 'campaign'; readonly isEnding?: boolean }
	/** With a weakness they are practice on that, and no run. */
	| { readonly type: 'puzzles'; readonly weakness?: Weakness }
	/** Without a `hider`, the full screen assumes a person, and plain mode a random fleet. */
	| { readonly type: 'real-board'; readonly rules: Rules; readonly hider?: Hider };
