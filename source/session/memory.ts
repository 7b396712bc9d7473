import { fitsRules, type Habits } from '../bots/admiral/habits.js';
import type { View } from '../engine/view.js';
import { readHabits, writeHabits } from '../storage/habits.js';
import type { Setup } from './setup.js';
import { think } from './thinker.js';

// What admiral remembers of the player from one run to the next.

export function recall({ rules }: Setup): Habits | undefined {
	return readHabits(rules, fitsRules);
}

/** It reads the file again, since another game may have ended meanwhile. A damaged file throws, and so is left alone. */
export async function remember(setup: Setup, admiralsView: View): Promise<void> {
	writeHabits(setup.rules, await think('habitsAfter', { view: admiralsView, habits: recall(setup) }));
}
