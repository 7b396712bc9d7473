import type { Action } from '../engine/action.js';
import type { Refusal } from '../engine/result.js';
import type { Progress, View } from '../engine/view.js';

/** Holds the fleets, and decides what each action does. `BattleshipModel` is the usual one. */
export type Authority = {
	readonly progress: Progress;
	/** A refusal comes at once, since the actor's view is enough to decide. An accepted action may apply later. */
	submit(by: number, action: Action): Refusal | null;
	viewOf(seat: number): View;
	/** Only an authority that holds every fleet has this. */
	spectatorView?(): View;
	/** Calls the listener after every change, and returns a function that unsubscribes it. */
	subscribe(listener: () => void): () => void;
};
