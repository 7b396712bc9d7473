import { builtInNames } from '../agents/spec.js';
import { ruleSetOf } from '../engine/rules.js';
import type { Summary } from '../storage/formats.js';
import { ladderOf } from './ladder.js';
import { type Mission, missions } from './missions.js';

// Nothing is stored about the campaign but its games. All of this follows from their summaries.

/** The first star is for the goal, and the other two for the thresholds. */
export type Stars = readonly [boolean, boolean, boolean];

/** One try at a mission, which is a game or a whole match. `figure` is what its thresholds are compared with. */
export type Sortie = { readonly stars: Stars; readonly figure: number | null };

export type MatchScore = readonly [won: number, lost: number];

export type MissionProgress = {
	readonly mission: Mission;
	readonly isOpen: boolean;
	readonly stars: Stars;
	readonly games: number;
	/** The latest try, if the latest game ended one. */
	readonly last: Sortie | null;
	/** The score from which the next game is played. */
	readonly score: MatchScore;
};

export type Campaign = {
	readonly missions: readonly MissionProgress[];
	readonly stars: number;
	/** The place of the mission to play next. */
	readonly next: number;
	/** The place of the last mission that is open. */
	readonly furthest: number;
	readonly isWon: boolean;
};

export const mostStars = 3 * missions.length;

/** Takes the summaries oldest first. Games that are not missions can open missions early. */
export function campaignOf(summaries: readonly Summary[]): Campaign {
	const played = summaries.filter(({ mission }) => mission);
	const tried = missions.map((mission) =>
		progressAt(
			mission,
			played.filter((it) => it.mission === mission.id && it.result !== 'unfinished'),
		),
	);
	const furthest = Math.min(missions.length - 1, 1 + Math.max(tried.findLastIndex(isPassed), lastOutgrown(summaries)));
	const latest = missions.findIndex(({ id }) => id === played.at(-1)?.mission);
	const ahead = tried.findIndex((it, place) => place >= latest && !isPassed(it));
	return {
		missions: tried.map((it, place) => ({ ...it, isOpen: place <= furthest })),
		stars: tried.flatMap(({ stars }) => stars).filter(Boolean).length,
		next: ahead < 0 ? missions.length - 1 : ahead,
		furthest,
		isWon: tried[tried.length - 1].stars[0],
	};
}

/** Any star opens the next mission, so that good shooting gets a player past bad luck. */
export function isPassed({ stars }: Pick<Sortie, 'stars'>): boolean {
	return stars.includes(true);
}

/** The place of the last mission whose opponent, or a stronger one, the player has beaten by its rules elsewhere. */
function lastOutgrown(summaries: readonly Summary[]): number {
	const ordinary = summaries.filter(({ mission }) => !mission);
	return missions.findLastIndex(({ rules, opponents: [bot] }) => {
		const stronger = bot ? builtInNames.slice(builtInNames.indexOf(bot)) : [];
		return ladderOf(ordinary, ruleSetOf(rules), rules).records.some((it) => it.isBeaten && stronger.includes(it.bot));
	});
}

/** Each match that is played out and lost gives a game's start in the next, until one has been won. */
function progressAt(mission: Mission, games: readonly Summary[]): Omit<MissionProgress, 'isOpen'> {
	const { wins } = mission.goal;
	let [stars, score]: [Stars, MatchScore] = [
		[false, false, false],
		[0, 0],
	];
	let [last, first, start]: [Sortie | null, number, number] = [null, 0, 0];
	for (const [place, game] of games.entries()) {
		score = meetsGoal(mission, game) ? [score[0] + 1, score[1]] : [score[0], score[1] + 1];
		last = null;
		if (!score.includes(wins)) continue;
		const match = games.slice(first, place + 1);
		last = sortieOf(mission, match, score);
		stars = [stars[0] || last.stars[0], stars[1] || last.stars[1], stars[2] || last.stars[2]];
		start = stars[0] ? 0 : Math.min(wins - 1, start + Number(match.every(isPlayedOut)));
		[first, score] = [place + 1, [start, 0]];
	}
	return { mission, stars, games: games.length, last, score };
}

type Played = Pick<Summary, 'result' | 'shots' | 'isInOrder'>;

export function meetsGoal({ goal }: Mission, { result, shots, isInOrder }: Played): boolean {
	return result === 'win' && shots <= (goal.shots ?? shots) && !isInOrder;
}

function isPlayedOut({ byForfeit, isInOrder }: Summary): boolean {
	return !byForfeit && !isInOrder;
}

/** A game that is lost in fewer shots shows too little of the player's skill. */
const leastShotsJudged = 8;

/** Strength is what the rating measures. Other rules have none, or one on another scale. */
export function isJudgedByStrength({ rules }: Mission): boolean {
	return ruleSetOf(rules) === 'classic';
}

/** The figure is rounded as it is shown, so that a player who sees their threshold has reached it. */
function sortieOf(mission: Mission, games: readonly Summary[], score: MatchScore): Sortie {
	const byStrength = isJudgedByStrength(mission);
	const figures = games
		.filter(({ result, shots }) => result === 'win' || shots >= leastShotsJudged)
		.flatMap(({ strength, accuracy }) => (byStrength ? strength : accuracy && 100 * accuracy) ?? []);
	const isJudged = figures.length > 0 && games.every(isPlayedOut);
	const figure = isJudged ? Math.round(figures.reduce((sum, it) => sum + it) / figures.length) : null;
	const [second, third] = mission.thresholds.map(
		(threshold) => figure !== null && (byStrength ? figure <= threshold : figure >= threshold),
	);
	return { stars: [score[0] > score[1], second, third], figure };
}
