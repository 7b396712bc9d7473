import type { Appraisal } from '../coach/review.js';
import type { Place } from '../engine/places.js';
import type { View } from '../engine/view.js';
import type { Status } from '../net/status.js';
import type { MissionProgress } from '../progress/campaign.js';
import type { RatingChange } from '../progress/rating.js';
import type { PersonalBest } from '../progress/stats.js';
import type { DailyResult } from '../progress/streaks.js';
import type { Findings } from '../text/learned.js';
import type { Lineup } from './setup.js';

/** All that a front end may know of a game at one moment. It never changes; the next snapshot replaces it. */
export type Snapshot = {
	readonly lineup: Lineup;
	readonly names: readonly string[];
	/** Null while a shared keyboard waits for its next person. Where nobody plays, it shows every fleet. */
	readonly view: View | null;
	/** The person whose view it is. */
	readonly viewer: number | null;
	/** The person who must take the keyboard before the game can go on. */
	readonly awaited: number | null;
	/** The people who are out of a game that others play on, once the round has settled their places. */
	readonly peopleOut: readonly { readonly seat: number; readonly place: Place }[];
	readonly isAssisted: boolean;
	/** False while the disk is refusing the game. */
	readonly isSaved: boolean;
	/** The game has ended and every fleet is known. Across machines that may come late or never. */
	readonly hasRecord: boolean;
	/** Something about the player's files that they have yet to be told. */
	readonly warning: string | null;
	/** How things stand with the other machine, if there is one. */
	readonly status?: Status;
};

/** A snapshot that has a view to show. */
export type VisibleSnapshot = Snapshot & { readonly view: View };

/** What is said about a game once it has ended, beyond what its view shows. */
export type Debrief = {
	/** The coach's figures for each person. Null while they, and `learned`, are being worked out. */
	readonly appraisals: readonly Appraisal[] | null;
	readonly learned: Findings | null;
	readonly daily: DailyResult | null;
	/** These three follow from the player's other games too, so they are missing if the disk has refused this one. */
	readonly best?: PersonalBest | null;
	readonly rating?: RatingChange | null;
	readonly mission?: MissionProgress;
};
