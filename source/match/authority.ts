import type { Action } from '../engine/action.js';
import type { Refusal } from '../engine/result.js';
import type { Progress, View } from '../engine/view.js';

/** Holds the fleets, and decides what each action does. `BattleshipModel` is the usual one. */
export type Authority = {
	readonly progress: Progress;
	/** Refuses at once, since the actor's view is enough for that. Otherwise the change follows, now or later. */
	submit(by: number, action: Action): Refusal | null;
	viewOf(seat: number): View;
	/** Only one that holds every fleet has this. */
	spectatorView?(): View;
	/** The listener is called after every change, until the function that this returns is. */
	subscribe(listener: () => void): () => void;
};
