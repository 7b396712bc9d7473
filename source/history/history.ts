import { basename } from 'node:path';
import type { Appraisal } from '../coach/review.js';
import { InputError } from '../engine/result.js';
import { ratedGames, weightyGames } from '../progress/rating.js';
import { addAppraisals, type KeptAppraisals, readAppraisals } from '../storage/appraisals.js';
import type { StoredAppraisal, Summary } from '../storage/formats.js';
import { filesIn } from '../storage/home.js';
import { readGame } from '../storage/record-file.js';
import { type Listing, listGames } from '../storage/summaries.js';
import type { RunTask } from '../worker/client.js';

/** Reads the summaries of the finished and the saved games, oldest first. With an ending, it reads only such files. */
export function readHistory(ending?: RegExp): Listing {
	const { games, faults } = listGames(filesIn('games', ending));
	// A file's name starts with its time. That of a save is its start, which reopening or copying it cannot change.
	const all = [...games, ...listGames(filesIn('saves', ending)).games]
		.map((game) => ({ game, name: basename(game.file) }))
		.sort((one, other) => (one.name < other.name ? -1 : 1))
		.map(({ game }) => game);
	const { games: kept, fault } = readAppraisals();
	return withAppraisals({ games: all, faults: fault ? [...faults, fault] : faults }, kept);
}

export function summariesIn({ games }: Listing): Summary[] {
	return games.map(({ summary }) => summary);
}

/** A game keeps any figure that it was given when it ended. */
function withAppraisals({ games, faults }: Listing, kept: KeptAppraisals): Listing {
	const filled = games.map((game) => {
		const appraisal = game.summary.losses ? undefined : kept[basename(game.file)];
		return appraisal?.shots === game.summary.shots ? { ...game, summary: { ...appraisal, ...game.summary } } : game;
	});
	return { games: filled, faults };
}

/** The games that the rating or the stars need the coach's figures for: older releases', saves, and any that was cut off. */
export function unappraisedIn(history: Listing): Listing['games'] {
	const recent = ratedGames(summariesIn(history)).slice(-weightyGames);
	const isWanted = (it: Summary): boolean => (it.mission && it.result !== 'unfinished') || recent.includes(it);
	return history.games.filter(({ summary }) => !summary.losses && summary.shots > 0 && isWanted(summary));
}

/** Has the coach fill in what the history lacks. */
export async function appraisedHistory(runTask: RunTask, history: Listing = readHistory()): Promise<Listing> {
	const added: Record<string, KeptAppraisals[string]> = {};
	for (const { file, summary } of unappraisedIn(history)) {
		try {
			const [appraisal] = await runTask('appraisalsIn', readGame(file).record);
			if (appraisal) added[basename(file)] = { ...storedAppraisal(appraisal), shots: summary.shots };
		} catch (error) {
			// A record that is damaged just goes unrated.
			if (!(error instanceof InputError)) throw error;
		}
	}
	if (Object.keys(added).length === 0) return history;
	addAppraisals(added);
	return withAppraisals(history, added);
}

export function storedAppraisal({ accuracy, account, losses }: Appraisal): StoredAppraisal {
	return { accuracy: accuracy ?? undefined, strength: account?.strength, losses };
}
