import { fitsRules, type Habits } from '../bots/admiral/habits.js';
import type { View } from '../engine/view.js';
import type { StoredHabits } from '../storage/formats.js';
import { readHabits, writeHabits } from '../storage/habits.js';
import type { Setup } from './setup.js';
import { think } from './thinker.js';

// What admiral remembers of the player from one run to the next.

export function recall({ rules }: Setup): Habits | undefined {
	const stored = readHabits(rules, (habits) => fitsRules(fromStored(habits), rules));
	return stored && fromStored(stored);
}

/** It reads the file again, since another game may have ended meanwhile. A damaged file throws, and so is left alone. */
export async function remember(setup: Setup, admiralsView: View): Promise<void> {
	writeHabits(setup.rules, toStored(await think('habitsAfter', { view: admiralsView, habits: recall(setup) })));
}

export function fromStored({ games, trust, leanings, haunts, searches }: StoredHabits): Habits {
	return {
		games,
		posterior: trust,
		featureWeights: leanings,
		placementCounts: haunts,
		searches: searches.map(({ sought, followed }) => ({ searching: sought, following: followed })),
	};
}

export function toStored({ games, posterior, featureWeights, placementCounts, searches }: Habits): StoredHabits {
	return {
		games,
		trust: posterior,
		leanings: featureWeights,
		haunts: placementCounts,
		searches: searches.map(({ searching, following }) => ({ sought: searching, followed: following })),
	};
}
