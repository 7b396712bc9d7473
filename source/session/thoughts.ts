// The work that can take long enough to hold up a screen. Each is a pure function, so any thread can run it.
import type { Habits } from '../bots/admiral/habits.js';
import { type BotName, roster } from '../bots/roster.js';
import type { Action } from '../engine/action.js';
import { createRandom } from '../engine/random.js';
import type { View } from '../engine/view.js';

type Turn = { readonly name: BotName; readonly view: View; readonly seed: string; readonly habits?: Habits };

export function botAction({ name, view, seed, habits }: Turn): Action {
	return roster[name].act(view, createRandom(seed), habits);
}
