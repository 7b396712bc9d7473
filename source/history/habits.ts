import { fitsRules, type Habits } from '../bots/admiral/habits.js';
import type { Rules } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import type { StoredHabits } from '../storage/formats.js';
import { readHabits, replaceHabits } from '../storage/habits.js';
import type { RunTask } from '../worker/client.js';

// What admiral remembers of the player from one run to the next.

export function loadHabits(rules: Rules): Habits | undefined {
	const stored = readHabits(rules, (habits) => fitsRules(fromStored(habits), rules));
	return stored && fromStored(stored);
}

/** It reads the file again, since another game may have ended meanwhile. A damaged file throws, and so is left alone. */
export async function updateHabits(admiralsView: View, runTask: RunTask): Promise<Habits> {
	for (;;) {
		const before = loadHabits(admiralsView.rules);
		const after = await runTask('habitsAfter', { view: admiralsView, habits: before });
		if (replaceHabits(admiralsView.rules, before && toStored(before), toStored(after))) return after;
	}
}

/** A stored file of habits has names of its own for some of the fields. */
export function fromStored({ trust, leanings, haunts, searches, ...same }: StoredHabits): Habits {
	return {
		...same,
		posterior: trust,
		featureWeights: leanings,
		placementCounts: haunts,
		searches: searches.map(({ sought, followed }) => ({ searching: sought, following: followed })),
	};
}

export function toStored({ posterior, featureWeights, placementCounts, searches, ...same }: Habits): StoredHabits {
	return {
		...same,
		trust: posterior,
		leanings: featureWeights,
		haunts: placementCounts,
		searches: searches.map(({ searching, following }) => ({ sought: searching, followed: following })),
	};
}
