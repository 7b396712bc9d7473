import { limits } from '../engine/rules.js';
import { pointsOn } from './chart.js';
import type { Piece } from './puzzle.js';

/** A piece, and those of its berths that are still clear. */
export type Hand = { readonly piece: Piece; readonly berths: readonly number[] };

const mostPoints = pointsOn(limits.size);
const scratch = (length: number): Float64Array[] => [0, 1, 2].map(() => new Float64Array(length));
/** For each ship: its own berths, stamped. */
const presence = scratch(mostPoints);
/** For each ship: the other two's berths, each weighted by how many of the third's it clashes with. */
const quarrels = scratch(mostPoints);
/** For each ship and berth: the pairs of berths that it leaves to the other two, clashing or not. */
const pairsLeft = scratch(2 * limits.size ** 2);
/** For each ship: the weight of all its berths. A ship that is missing has one, which clashes with nothing. */
const rooms = new Float64Array(3);

/**
 * Counts the layouts of up to three ships without listing them, by inclusion and exclusion, and adds `scale` times
 * each berth's count to its tally. It relies on three rectangles that meet in pairs all meeting in one place.
 */
export function countTrio(size: number, hands: readonly Hand[], scale: number): number {
	if (hands.length < 2) return hands.length === 0 ? 1 : countSolo(hands[0], scale);
	for (let own = 0; own < 3; own++) {
		presence[own].fill(0, 0, pointsOn(size));
		quarrels[own].fill(0, 0, pointsOn(size));
		rooms[own] = own < hands.length ? stampAll(hands[own], presence[own]) : 1;
	}
	const clashingPairs = [0, 0, 0];
	for (let own = 0; own < hands.length; own++) clashingPairs[(own + 2) % 3] = noteClashes(hands[own], own);
	let total = 0;
	for (let own = 0; own < hands.length; own++) total = tallyAll(hands[own], own, clashingPairs[own], scale);
	return total;
}

function countSolo({ piece: { weights, tally }, berths }: Hand, scale: number): number {
	let total = 0;
	for (const berth of berths) {
		total += weights[berth];
		tally[berth] += weights[berth] * scale;
	}
	return total;
}

// The three passes below spell out `stamp` and `clashWith`, because nearly all of an exact count is spent in them.

function stampAll({ piece: { chart, weights }, berths }: Hand, grid: Float64Array): number {
	const { span, points } = chart;
	let room = 0;
	for (let place = 0; place < berths.length; place++) {
		const berth = berths[place];
		const weight = weights[berth];
		for (let at = berth * span, end = at + span; at < end; at++) grid[points[at]] += weight;
		room += weight;
	}
	return room;
}

/** Gives the weight of the pairs in which this ship clashes with the next. */
function noteClashes({ piece: { chart, weights }, berths }: Hand, own: number): number {
	const { span, points } = chart;
	const next = presence[(own + 1) % 3];
	const last = presence[(own + 2) % 3];
	const nextQuarrels = quarrels[(own + 1) % 3];
	const lastQuarrels = quarrels[(own + 2) % 3];
	const nextRoom = rooms[(own + 1) % 3];
	const lastRoom = rooms[(own + 2) % 3];
	const left = pairsLeft[own];
	let pairs = 0;
	for (let place = 0; place < berths.length; place++) {
		const berth = berths[place];
		const end = (berth + 1) * span;
		let withNext = 0;
		let withLast = 0;
		for (let at = end - span; at < end; at++) {
			const point = points[at];
			withNext = next[point] - withNext;
			withLast = last[point] - withLast;
		}
		left[berth] = (nextRoom - withNext) * (lastRoom - withLast);
		withNext *= weights[berth];
		withLast *= weights[berth];
		pairs += withNext;
		for (let at = end - span; at < end; at++) {
			const point = points[at];
			lastQuarrels[point] += withNext;
			nextQuarrels[point] += withLast;
		}
	}
	return pairs;
}

function tallyAll(
	{ piece: { chart, weights, tally }, berths }: Hand,
	own: number,
	clashing: number,
	scale: number,
): number {
	const { span, points } = chart;
	const next = presence[(own + 1) % 3];
	const last = presence[(own + 2) % 3];
	const quarrel = quarrels[own];
	const left = pairsLeft[own];
	let total = 0;
	for (let place = 0; place < berths.length; place++) {
		const berth = berths[place];
		// The clashing pairs that this berth rules out anyway, which `left` has not counted.
		let ruledOut = 0;
		for (let at = berth * span, end = at + span; at < end; at++) {
			const point = points[at];
			ruledOut = quarrel[point] - next[point] * last[point] - ruledOut;
		}
		const ways = left[berth] - clashing + ruledOut;
		// With weights that aren't whole, rounding leaves a trace where the answer is 0.
		if (ways <= 1e-12 * (clashing + left[berth])) continue;
		total += weights[berth] * ways;
		tally[berth] += weights[berth] * ways * scale;
	}
	return total;
}
