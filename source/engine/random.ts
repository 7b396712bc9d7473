import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A stream of random numbers. Transitions never draw from one; placement and bots do. */
export type Random = {
	/** A whole number from 0 to `bound - 1`. */
	below(bound: number): number;
	/** A number from 0 up to, but not including, 1. */
	fraction(): number;
	state(): readonly number[];
};

/** The same seed gives the same stream on every machine. Without a seed it is unpredictable. */
export function createRandom(seed: string | number = freshSeed()): Random {
	// Hashing keeps the streams of neighbouring seeds, such as 1 and 2, unrelated.
	const digest = createHash('sha256').update(String(seed)).digest();
	const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)));
	return {
		below: (bound) => uniformInt(generator, 0, bound - 1),
		fraction: () => (generator.next() >>> 0) / 2 ** 32,
		state: () => generator.getState(),
	};
}

export function freshSeed(): string {
	return Math.random().toString(36).slice(2, 12);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
	return items[random.below(items.length)];
}

/** Picks at random among the items that score highest. */
export function pickBest<Item>(random: Random, items: readonly Item[], score: (item: Item) => number): Item {
	const scores = items.map(score);
	const best = scores.reduce((most, value) => Math.max(most, value), -Infinity);
	const tied = items.filter((_, index) => scores[index] === best);
	return pick(random, tied);
}

/** An index, drawn in proportion to its weight. At least one weight must be positive. */
export function pickWeighted(random: Random, weights: ArrayLike<number>): number {
	let left = 0;
	for (let index = 0; index < weights.length; index++) left += weights[index];
	left *= random.fraction();
	let chosen = 0;
	for (let index = 0; index < weights.length && left >= 0; index++) {
		if (weights[index] > 0) chosen = index;
		left -= weights[index];
	}
	return chosen;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
	const left = [...items];
	return items.map(() => left.splice(random.below(left.length), 1)[0]);
}
