import { missionLineup } from '../modes/setup.js';
import type { Start } from '../modes/start.js';
import { type Campaign, campaignOf, type MissionProgress } from '../progress/campaign.js';
import { type Rating, ratedGames, ratingOver } from '../progress/rating.js';
import type { Listing } from '../storage/summaries.js';
import { summariesIn, unappraisedIn } from './history.js';

/** The campaign as either front end offers it. */
export type Chart = Campaign & {
	/** What opens each mission: its unfinished game if it has one, so that leaving is no way out of a loss. */
	readonly starts: readonly Start[];
	readonly rating: Rating | null;
	/** It names the first file that had to be left out, which may have held a star. */
	readonly warning?: string;
	/** False while the coach has games to catch up on. */
	readonly isComplete: boolean;
};

export function chartOf(history: Listing): Chart {
	const summaries = summariesIn(history);
	const campaign = campaignOf(summaries);
	function startOf({ mission, score }: MissionProgress): Start {
		const save = history.games.findLast(({ summary }) => summary.mission === mission.id && summary.canResume);
		return save ? { type: 'saved-game', file: save.file } : { type: 'new-game', setup: missionLineup(mission, score) };
	}
	return {
		...campaign,
		starts: campaign.missions.map(startOf),
		rating: ratingOver(ratedGames(summaries)).rating,
		warning: history.faults[0] && `Left out ${history.faults[0]}`,
		isComplete: unappraisedIn(history).length === 0,
	};
}
