import type { Hider } from '../engine/fleet.js';
import { type Answer, isHit } from '../engine/observation.js';
import { canBeDamaged, conventionsOf, type RuleSetName, type Rules, ruleSetOf } from '../engine/rules.js';
import { initialKnowledge, type Knowledge } from '../engine/view.js';
import { efforts } from '../solver/solve.js';
import { assess } from './assessment.js';
import { shotsNeeded } from './costs.js';
import type { Judgement } from './judge.js';

// A result is what good play needs, plus what such choices lose in a whole game of average length, less luck. So luck
// includes how many chances the game gave to go wrong. `npm run bench -- strength` checks the constants here.

export type Account = {
	/** What such play needs on average, on a random fleet. */
	readonly strength: number;
	/** The same on a fleet that is hidden as this opponent hides. */
	readonly expected: number;
	/** How far ahead of `expected` the player was when the game stopped. */
	readonly luck: number;
	readonly hasSunkFleet: boolean;
};

type AnsweredShot = Pick<Judgement, 'cost' | 'blindCost' | 'hadOpenHit'> & { readonly answer: Answer };

/**
 * How long the late search lasts is luck, and a poor search loses more the longer it lasts. So only the `counted` share
 * of its losses is taken as it fell. The rest is `linear` × b + `square` × b², where its blindness b is its losses
 * over those of firing blindly. Where b reaches its limit, the `beyond` share of the excess is added.
 */
type LateSearch = Readonly<Record<'counted' | 'linear' | 'square' | 'beyond', number>>;

/** The rules under which the coach's figures have been checked against play. The others have no account. */
const lateSearches: Readonly<Partial<Record<RuleSetName | 'custom', LateSearch>>> = {
	classic: { counted: 0.3, linear: 4.1, square: 5.7, beyond: 0.35 },
	quick: { counted: 0.3, linear: 2.1, square: 2, beyond: 0.9 },
	russian: { counted: 1, linear: 0, square: 0, beyond: 0 },
};

/** Whether a shot's cost is a true number of shots. Salvos, moves and scans change what a shot is worth. */
export function countsShots(rules: Rules): boolean {
	return ruleSetOf(rules) in lateSearches;
}

/** The account of all of a seat's shots, given what it knew after the last. Null if there were too few to tell. */
export function accountOf(shots: readonly AnsweredShot[], knowledge: Knowledge, hider: Hider): Account | null {
	const { rules, seat, sides } = knowledge;
	const lateSearch = lateSearches[ruleSetOf(rules)];
	if (!lateSearch) return null;
	const neededFrom = (known: Knowledge, by: Hider): number => shotsNeeded(assess(known, 1 - seat, efforts.fast, by));
	const start = initialKnowledge(rules, seat, []);
	const [par, parHere] = [neededFrom(start, 'random'), neededFrom(start, hider)];
	// A fleet whose owner has resigned is out, but has not sunk.
	const hasSunkFleet = sides[1 - seat].sunk.every(Boolean);
	if (!hasSunkFleet && shots.length < par / 2) return null;
	const lostSoFar = totalOf(shots, costOf);
	const usualLoss = searchLoss(shots, lateSearch, par) + followUpLoss(shots, rules);
	// No play needs more shots than the board has cells, unless it fires at a cell twice.
	const most = conventionsOf(rules).repeatShots ? Infinity : rules.size ** 2 - Math.max(par, parHere);
	const lost = Math.min(most, hasSunkFleet ? usualLoss : Math.max(usualLoss, lostSoFar));
	const expected = parHere + lost;
	// The losses that are yet to come would be added to the rest of the game.
	const rest = hasSunkFleet ? 0 : neededFrom(knowledge, hider) + Math.max(0, lost - lostSoFar);
	return { strength: par + lost, expected, luck: expected - shots.length - rest, hasSunkFleet };
}

const costOf = ({ cost }: AnsweredShot): number => cost;

function totalOf(shots: readonly AnsweredShot[], measure: (shot: AnsweredShot, number: number) => number): number {
	return shots.reduce((sum, shot, number) => sum + measure(shot, number), 0);
}

/** The search is wholly late from this share of a good game on. */
const lateFrom = 0.57;
/** Some searches are worse than blind, but a short game can make a fair one look so. */
const mostBlindness = 1.3;

/** What the shots that were fired with no hit open would lose in a game of average luck. */
function searchLoss(
	shots: readonly AnsweredShot[],
	{ counted, linear, square, beyond }: LateSearch,
	par: number,
): number {
	const lateShare = ({ hadOpenHit }: AnsweredShot, number: number): number =>
		hadOpenHit ? 0 : Math.min(1, number / (lateFrom * par)) ** 3;
	const all = totalOf(shots, ({ cost, hadOpenHit }) => (hadOpenHit ? 0 : cost));
	const late = totalOf(shots, (shot, number) => shot.cost * lateShare(shot, number));
	const blind = totalOf(shots, (shot, number) => shot.blindCost * lateShare(shot, number));
	const blindness = Math.min(mostBlindness, late / (blind || 1));
	const excess = late - blindness * blind;
	return all - late + counted * late + linear * blindness + square * blindness ** 2 + beyond * excess;
}

/** A very few hits say too little to be scaled up in full. */
const mostScale = 4;

/** What the shots that were fired with a hit open lost, scaled up to the whole fleet if it did not all sink. */
function followUpLoss(shots: readonly AnsweredShot[], rules: Rules): number {
	const cells = canBeDamaged(rules) ? rules.ships.reduce((sum, length) => sum + length) : rules.ships.length;
	const scale = cells / Math.max(1, shots.filter(isHit).length);
	// A careless player's last hits cost far more than the first. For blind play the power must be about 1.7.
	const carelessness = Math.min(1, totalOf(shots, costOf) / (totalOf(shots, (it) => it.blindCost) || 1));
	const lost = totalOf(shots, ({ cost, hadOpenHit }) => (hadOpenHit ? cost : 0));
	return lost * Math.min(mostScale, scale ** (1 + 0.7 * carelessness ** 2));
}
