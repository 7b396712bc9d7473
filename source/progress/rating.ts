import type { Losses, Weakness } from '../coach/weakness.js';
import type { Summary } from '../storage/formats.js';

/** The shots that the player needs for a random classic fleet. The truth is within `margin` about nine times in ten. */
export type Rating = { readonly shots: number; readonly margin: number };

export type RatingHistory = {
	/** Null while it is too soon. */
	readonly rating: Rating | null;
	/** How many more games must be played to the end before there is a rating. */
	readonly gamesNeeded: number;
	/** The rating after each game that has counted since there was one, oldest first. */
	readonly series: readonly number[];
	/** What has cost most of late, in shots a game. */
	readonly costliest: { readonly weakness: Weakness; readonly shots: number } | null;
	/** How many recent games count as resigned because they were left unfinished. */
	readonly left: number;
};

/** The first so many games count alike. From then on each new game has this share, and older ones fade. */
const recentGames = 10;

/** All the games before the latest so many make up less than a twentieth of the rating. */
export const weightyGames = 30;

const leastGames = 3;

/** A game that is stopped hides the end of its search, where most shots are lost. This is added to make up for that. */
const stoppingPenalty = 5;

/** A game that is stopped sooner gets only a part of the penalty, since its player has probably chosen the wrong game. */
const shotsForPenalty = 10;

/** Until a player's own games say otherwise, their strength is taken to vary by so much from one to the next. */
const usualSpread = 3;

/** Hints, a chosen seed, a friend and a bot of the player's own can all give the fleet away. */
export function isRated({ ruleSet, daily, people, assisted, seeded, occupants, audit, shots }: Summary): boolean {
	const isFair = people === 1 && !assisted && !seeded && !audit && !occupants?.includes('outside');
	return (ruleSet === 'classic' || daily !== undefined) && isFair && shots > 0;
}

function isStopped({ result, byForfeit }: Summary): boolean {
	return result === 'unfinished' || (result === 'loss' && byForfeit);
}

function stoppedStrength({ strength = 0, shots, size }: Summary, usual: number): number {
	return Math.min(size ** 2, Math.max(strength, usual) + stoppingPenalty * Math.min(1, shots / shotsForPenalty));
}

/** An unfinished game counts only once a later one has ended, so a break costs nothing. A day's fleet counts once. */
export function ratedGames(summaries: readonly Summary[]): Summary[] {
	const dates = new Set<string>();
	const rated = summaries
		.filter(isRated)
		.filter(({ daily }) => !daily || (!dates.has(daily.date) && dates.add(daily.date)));
	return rated.slice(0, rated.findLastIndex(({ result }) => result !== 'unfinished') + 1);
}

/** Takes the rated games, oldest first. */
export function ratingOver(games: readonly Summary[]): RatingHistory {
	const series: number[] = [];
	// `played` is the mean of the games that were played to the end, and `noise` the share of one's variance left in it.
	let [count, mean, played, variance, noise] = [0, 0, 0, usualSpread ** 2, 1];
	for (const game of games) {
		const share = 1 / Math.min(count + 1, recentGames);
		if (isStopped(game)) {
			if (count === 0) continue;
			mean += share * Math.max(0, stoppedStrength(game, played) - mean);
		} else if (game.strength === undefined) continue;
		else {
			const surprise = game.strength - played;
			if (count > 0) variance += (surprise ** 2 / (1 + noise) - variance) / Math.min(count + 2, recentGames);
			played += share * surprise;
			mean += share * (game.strength - mean);
			noise = (1 - share) ** 2 * noise + share ** 2;
			count++;
		}
		if (count >= leastGames) series.push(mean);
	}
	const recent = games.slice(-recentGames);
	return {
		rating: count >= leastGames ? { shots: mean, margin: 2 * Math.sqrt(variance * noise) } : null,
		gamesNeeded: Math.max(0, leastGames - count),
		series,
		costliest: costliestIn(recent.flatMap((game) => (game.strength !== undefined && game.losses) || [])),
		left: recent.filter(({ result }) => result === 'unfinished').length,
	};
}

/** A weakness that loses fewer shots a game is not worth a word. */
const leastLoss = 0.1;

function costliestIn(games: readonly Losses[]): RatingHistory['costliest'] {
	const [worst] = (Object.keys(games[0] ?? {}) as Weakness[])
		.map((weakness) => ({ weakness, shots: games.reduce((sum, it) => sum + it[weakness], 0) / games.length }))
		.sort((one, other) => other.shots - one.shots);
	return worst?.shots >= leastLoss ? worst : null;
}

/** What finishing a game has done to the rating. `left` counts the unfinished games that count from now on. */
export type RatingChange = Pick<RatingHistory, 'rating' | 'gamesNeeded' | 'left'> & { readonly before: number | null };

/** Null unless the game, which is one of the summaries, has counted. */
export function ratingChangeOf(own: Summary, summaries: readonly Summary[]): RatingChange | null {
	const [games, earlier] = [summaries, summaries.filter((it) => it !== own)].map(ratedGames);
	if (!games.includes(own)) return null;
	const { rating, gamesNeeded } = ratingOver(games);
	const left = games.slice(earlier.length).filter(({ result }) => result === 'unfinished').length;
	return { rating, gamesNeeded, left, before: ratingOver(earlier).rating?.shots ?? null };
}
