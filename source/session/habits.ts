import { fitsRules, type Habits } from '../bots/admiral/habits.js';
import type { Rules } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { fromStored, toStored } from '../history/habits.js';
import type { RunTask } from '../worker/client.js';

// What admiral remembers of the player from one run to the next.

export async function loadHabits(rules: Rules): Promise<Habits | undefined> {
	const { readHabits } = await import('../storage/habits.js');
	const stored = readHabits(rules, (habits) => fitsRules(fromStored(habits), rules));
	return stored && fromStored(stored);
}

/** It reads the file again, since another game may have ended meanwhile. A damaged file throws, and so is left alone. */
export async function updateHabits(admiralsView: View, runTask: RunTask): Promise<Habits> {
	const { replaceHabits } = await import('../storage/habits.js');
	for (;;) {
		const before = await loadHabits(admiralsView.rules);
		const after = await runTask('habitsAfter', { view: admiralsView, habits: before });
		if (replaceHabits(admiralsView.rules, before && toStored(before), toStored(after))) return after;
	}
}
