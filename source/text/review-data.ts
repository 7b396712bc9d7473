import { countsShots } from '../coach/account.js';
import type { Grade } from '../coach/judge.js';
import type { Playback } from '../coach/playback.js';
import type { Review, ReviewedShot } from '../coach/review.js';
import { makeCell } from '../engine/notation.js';
import type { Answer } from '../engine/observation.js';
import { placesIn } from '../engine/places.js';
import type { Rules } from '../engine/rules.js';
import { faultText } from './faults.js';

// A review as plain data, for `review --json` and the library.

export type ShotReview = {
	/** The round, from 1. */
	readonly turn: number;
	readonly target: number;
	/** As the rules write it, such as `B7`. */
	readonly cell: string;
	readonly answer: Answer;
	/** The chance that it had of hitting. */
	readonly chance: number;
	/** Both are null in a person's game that has not ended, where they would be a hint. */
	readonly best: string | null;
	readonly bestChance: number | null;
	/** How much of a shot was wasted, from 0 to 1. */
	readonly cost: number;
	/** The same, but null under rules where it is only a guide. */
	readonly shotsLost: number | null;
	readonly grade: Grade;
	/** What was wrong with it, as a code and as a sentence. Both are null for a best shot. */
	readonly fault: string | null;
	readonly reason: string | null;
};

export type SeatReview = {
	readonly name: string;
	readonly seat: number;
	/** From 1. Null while it is still afloat. */
	readonly place: number | null;
	/** The share of its shots that was not wasted. Null if it fired none. */
	readonly accuracy: number | null;
	readonly grades: Readonly<Record<Grade, number>>;
	readonly hits: number;
	/** The hits that it got, less those that its shots' chances add up to. */
	readonly luck: number;
	/** The mean shots that such play needs on a random fleet. Null where that can't be told. */
	readonly strength: number | null;
	/** The sum of its shots' `shotsLost`. */
	readonly shotsLost: number | null;
	/** The shots that luck saved it, or cost it if negative. Null where `strength` is. */
	readonly luckInShots: number | null;
	/** Its poor shots, worst first: up to three, and one for each fault. */
	readonly costliest: readonly ShotReview[];
	readonly shots: readonly ShotReview[];
};

export type GameReview = {
	readonly rules: Rules;
	readonly finished: boolean;
	readonly winner: number | null;
	readonly assisted: boolean;
	/** Every seat once the game has ended. Until then, only the first person's, or seat 0. */
	readonly seats: readonly SeatReview[];
	/** For every seat, its hits by the end of each round. */
	readonly race: readonly (readonly number[])[];
	/** For every seat, its chance of winning at the start, and then after each round. */
	readonly winChances: readonly (readonly number[])[];
};

export function reviewData(playback: Playback, { scorecards, race, winChances }: Review): GameReview {
	const { rules, names, isFinished, assisted, seats, end } = playback;
	const plain = (shot: ReviewedShot): ShotReview => ({
		turn: shot.turn.round,
		cell: makeCell(rules, shot.cell),
		best: shot.best && makeCell(rules, shot.best),
		chance: shot.chance,
		bestChance: shot.bestChance,
		cost: shot.cost,
		shotsLost: countsShots(rules) ? shot.cost : null,
		grade: shot.grade,
		target: shot.target,
		answer: shot.answer,
		fault: shot.fault?.kind ?? null,
		reason: shot.fault && faultText(rules, shot.fault),
	});
	const view = playback.viewAt(end, seats[0]);
	const places = placesIn(view);
	return {
		rules,
		finished: isFinished,
		winner: view.outcome?.winner ?? null,
		assisted,
		seats: scorecards.map(({ shots, costliest, account, ...card }) => ({
			name: names[card.seat],
			...card,
			luck: shots.reduce((left, { chance }) => left - chance, card.hits),
			strength: account?.strength ?? null,
			luckInShots: account?.luck ?? null,
			place: places[card.seat]?.rank ?? null,
			costliest: costliest.slice(0, 3).map(plain),
			shots: shots.map(plain),
		})),
		race,
		winChances,
	};
}
