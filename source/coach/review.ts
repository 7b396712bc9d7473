import { entriesOf } from '../engine/log.js';
import { type Answer, isHit, type SeenShot } from '../engine/observation.js';
import type { View } from '../engine/view.js';
import { type Account, accountOf, countsShots } from './account.js';
import { type Grade, grades, isPoor, type Judgement, judge } from './judge.js';
import type { Playback, Turn } from './playback.js';
import { type Losses, lossesOf } from './weakness.js';
import { winChances } from './winning.js';

export type ReviewedShot = Judgement & { readonly turn: Turn; readonly target: number; readonly answer: Answer };

/** The figures that are shown as a game ends. */
export type Appraisal = {
	readonly seat: number;
	/** The share of its shots that was not wasted, which the screen calls skill. Null if it fired none. */
	readonly accuracy: number | null;
	readonly account: Account | null;
	readonly losses: Losses;
};

/** The worst shot with one kind of fault. `repeats` counts the other poor shots that had it. */
export type CostlyShot = ReviewedShot & { readonly repeats: number };

export type Scorecard = Appraisal & {
	readonly shots: readonly ReviewedShot[];
	readonly grades: Readonly<Record<Grade, number>>;
	readonly hits: number;
	/** The sum of its shots' costs. Null under rules where those are not true shots. */
	readonly shotsLost: number | null;
	/** Worst first, and up to nine. */
	readonly costliest: readonly CostlyShot[];
};

export type Review = {
	/** In the order of the playback's seats. */
	readonly scorecards: readonly Scorecard[];
	/** For every seat, its hits by the end of each round. */
	readonly race: readonly (readonly number[])[];
	/** For every seat, its chance of winning at the start, and then after each round. */
	readonly winChances: readonly (readonly number[])[];
};

export function reviewedShots(playback: Playback, turn: Turn, judgements: readonly Judgement[]): ReviewedShot[] {
	const answers = playback.eventsOf(turn) as SeenShot[];
	return judgements.map((it, place) => ({ ...it, turn, target: answers[place].target, answer: answers[place].answer }));
}

/** Judges every shot that may be shown. */
export function judgedShots(playback: Playback): ReviewedShot[] {
	return playback.turns.flatMap((turn) => reviewedShots(playback, turn, judge(playback.decisionAt(turn)).shots));
}

export function reviewOf(playback: Playback, shots: readonly ReviewedShot[]): Review {
	const views = viewsByRound(playback);
	const chances = views.map(winChances);
	return {
		scorecards: playback.seats.map((seat) => scorecardOf(playback, seat, shots)),
		race: raceOf(views),
		winChances: playback.names.map((_, seat) => chances.map((it) => it[seat])),
	};
}

export function scorecardOf(playback: Playback, seat: number, allShots: readonly ReviewedShot[]): Scorecard {
	const shots = allShots.filter(({ turn }) => turn.seat === seat);
	const counts = grades.map((grade) => [grade, shots.filter((shot) => shot.grade === grade).length]);
	return {
		seat,
		shots,
		accuracy: accuracyOf(shots),
		account: accountOf(shots, playback.viewAt(playback.end, seat), playback.hiders[1 - seat]),
		losses: lossesOf(shots),
		grades: Object.fromEntries(counts),
		hits: shots.filter(isHit).length,
		shotsLost: countsShots(playback.rules) ? totalCost(shots) : null,
		costliest: costliestOf(shots),
	};
}

export function totalCost(shots: readonly Judgement[]): number {
	return shots.reduce((sum, { cost }) => sum + cost, 0);
}

function accuracyOf(shots: readonly Judgement[]): number | null {
	return shots.length > 0 ? 1 - totalCost(shots) / shots.length : null;
}

function costliestOf(shots: readonly ReviewedShot[]): CostlyShot[] {
	const poor = shots
		.filter(isPoor)
		.sort((one, other) => other.cost - one.cost || (other.bestChance ?? 0) - (one.bestChance ?? 0));
	return [...new Set(poor.map(({ fault }) => fault?.kind))].slice(0, 9).map((kind) => {
		const [worst, ...others] = poor.filter(({ fault }) => fault?.kind === kind);
		return { ...worst, repeats: others.length };
	});
}

/** An appraisal judges at most this many turns × cells × ships. No game of a named rule set needs more. */
const sampleBudget = 100_000;

/** On a large board only evenly spaced turns are judged, to stay quick. */
export function appraisalOf(playback: Playback, seat: number): Appraisal {
	const { size, ships } = playback.rules;
	const own = playback.turns.filter((turn) => turn.seat === seat);
	const stride = Math.ceil((own.length * size * size * ships.length) / sampleBudget);
	const shots = own.flatMap((turn, place) =>
		place % stride === 0 ? reviewedShots(playback, turn, judge(playback.decisionAt(turn)).shots) : [],
	);
	const { accuracy, account, losses } = scorecardOf(playback, seat, shots);
	return { seat, accuracy, account: stride === 1 ? account : null, losses };
}

/** The player's view at the start, and after each round. */
function viewsByRound(playback: Playback): View[] {
	const roundEnds = playback.turns.filter((turn, place) => place > 0 && turn.round > playback.turns[place - 1].round);
	return [0, ...roundEnds.map(({ step }) => step), playback.end].map((step) =>
		playback.viewAt(step, playback.seats[0]),
	);
}

/** Every seat hears of every hit, so one seat's views are enough. */
function raceOf([start, ...views]: readonly View[]): number[][] {
	const race = start.sides.map(() => [0]);
	let told = 0;
	for (const { log } of views) {
		const news = entriesOf(log, told);
		told += news.length;
		const hits = news.filter((seen) =>
			seen.type === 'shot' ? isHit(seen) : seen.type === 'other-shot' && seen.sunk !== null,
		);
		for (const [side, line] of race.entries())
			line.push(line[line.length - 1] + hits.filter(({ by }) => by === side).length);
	}
	return race.map((line) => line.slice(1));
}
