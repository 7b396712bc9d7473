import type { Habits } from '../bots/admiral/habits.js';
import type { StoredHabits } from '../storage/formats.js';

// A stored file of habits has names of its own for some of the fields.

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
