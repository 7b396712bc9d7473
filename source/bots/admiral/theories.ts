import type { Rules } from '../../engine/rules.js';
import { chartOf } from '../../solver/chart.js';
import { blankEvidence, type Evidence, weighted } from '../../solver/evidence.js';
import { efforts, type Solution, solve } from '../../solver/solve.js';
import { leaningWeights } from './leanings.js';

/** What is believed about where an opponent hides. */
export type Beliefs = {
	/** One for each of `hypotheses`, adding up to 1. */
	readonly trust: readonly number[];
	readonly leanings: readonly number[];
	/** For each ship and berth, how often the ship has lain there lately. */
	readonly haunts: readonly (readonly number[])[];
};

type Theory = { readonly apart: boolean; weightsOf?(evidence: Evidence, beliefs: Beliefs): Float64Array[] };

/** Ways in which an opponent might lay out a fleet. The first is that there is no pattern. */
export const theories: readonly Theory[] = [
	{ apart: false },
	{ apart: true },
	{ apart: false, weightsOf: leaningWeights },
	{ apart: true, weightsOf: leaningWeights },
	{ apart: false, weightsOf: hauntWeights },
];

/** That the opponent follows a theory in this share of games, and no pattern in the others. */
const hypotheses = [
	{ theory: 0, fidelity: 1, prior: 0.68 },
	{ theory: 1, fidelity: 0.99, prior: 0.17 },
	{ theory: 1, fidelity: 0.6, prior: 0.015 },
	{ theory: 2, fidelity: 0.97, prior: 0.05 },
	{ theory: 2, fidelity: 0.5, prior: 0.01 },
	{ theory: 3, fidelity: 0.99, prior: 0.035 },
	{ theory: 3, fidelity: 0.6, prior: 0.005 },
	{ theory: 4, fidelity: 0.97, prior: 0.025 },
	{ theory: 4, fidelity: 0.5, prior: 0.01 },
];

/** The chance, each game, that the opponent has changed its ways. It keeps any habit from being trusted for good. */
const fickleness = 0.015;

export function freshBeliefs({ size, ships }: Rules, leanings: readonly number[]): Beliefs {
	return {
		trust: hypotheses.map(({ prior }) => prior),
		leanings,
		haunts: ships.map((length) => chartOf(size, length).ships.map(() => 0)),
	};
}

/** The chance that the next fleet follows each theory. */
export function sharesOf(trust: Beliefs['trust']): number[] {
	const shares = theories.map(() => 0);
	for (const [place, { theory, fidelity }] of hypotheses.entries()) {
		shares[theory] += trust[place] * fidelity;
		shares[0] += trust[place] * (1 - fidelity);
	}
	return shares;
}

/** `ratios` says how many times better than no pattern each theory predicted a game that it had not yet seen. */
export function updatedTrust(trust: Beliefs['trust'], ratios: readonly number[]): number[] {
	const scores = hypotheses.map(
		({ theory, fidelity }, place) => trust[place] * (fidelity * ratios[theory] + 1 - fidelity),
	);
	const total = scores.reduce((sum, score) => sum + score);
	return hypotheses.map(({ prior }, place) => ((1 - fickleness) * scores[place]) / total + fickleness * prior);
}

type Premise = { readonly weights: readonly Float64Array[] | undefined; readonly layouts: number };

const premises = new WeakMap<Beliefs, Map<Theory, Premise>>();

/** The odds if a theory holds, and the chance that it gave to the answers so far. */
export function oddsOn(
	theory: Theory,
	evidence: Evidence,
	beliefs: Beliefs,
): { berths: Solution['berths']; likelihood: number } {
	const under = (given: Evidence, weights: Premise['weights']): Evidence => ({
		...(weights ? weighted(given, weights) : given),
		apart: given.apart || theory.apart,
	});
	const known = premises.get(beliefs) ?? new Map<Theory, Premise>();
	premises.set(beliefs, known);
	let premise = known.get(theory);
	if (!premise) {
		const weights = theory.weightsOf?.(evidence, beliefs);
		premise = { weights, layouts: solve(under(blankEvidence(evidence), weights), efforts.brisk).layouts };
		known.set(theory, premise);
	}
	const { berths, layouts } = solve(under(evidence, premise.weights), efforts.brisk);
	return { berths, likelihood: premise.layouts > 0 ? layouts / premise.layouts : 0 };
}

/** The berths that were used before, with a little left over for new ones. Ships of one length may swap places. */
function hauntWeights({ lengths }: Evidence, { haunts }: Beliefs): Float64Array[] {
	return haunts.map((counts, ship) => {
		const twins = haunts.filter((_, other) => lengths[other] === lengths[ship]);
		return Float64Array.from(counts, (count, berth) =>
			twins.reduce((sum, twin) => sum + twin[berth] / 4, count + 0.3 / counts.length),
		);
	});
}
