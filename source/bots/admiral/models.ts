import { conventionsOf, type Rules } from '../../engine/rules.js';
import { reflectionsOf } from '../../engine/ship.js';
import { blankEvidence, type Evidence, weighted } from '../../solver/evidence.js';
import { placementIndex, placementTable } from '../../solver/placements.js';
import { efforts, type Solution, solve } from '../../solver/solve.js';
import { noPreferences, preferenceWeights } from './preferences.js';
import { styleWeights } from './styles.js';

export type Beliefs = {
	/** The chance of each of `hypotheses`. */
	readonly posterior: readonly number[];
	/** For the model in preferences.ts. */
	readonly featureWeights: readonly number[];
	/** For each ship and placement, how often the ship has lain there lately. */
	readonly placementCounts: readonly (readonly number[])[];
	/** How many times likelier past games have made each style. Habits from earlier releases have none. */
	readonly styleFactors?: readonly number[];
};

/** A model without weights of its own uses the mixture of common styles. */
type FleetModel = { readonly noTouch: boolean; weightsOf?(evidence: Evidence, beliefs: Beliefs): Float64Array[] };

/** Ways in which an opponent might lay out a fleet. The first is that it has no habit. */
export const models: readonly FleetModel[] = [
	{ noTouch: false },
	{ noTouch: true },
	{ noTouch: false, weightsOf: preferenceWeights },
	{ noTouch: true, weightsOf: preferenceWeights },
	{ noTouch: false, weightsOf: repeatWeights },
];

/** Each hypothesis says that the opponent follows a model in a share of its games, and otherwise model 0. */
const hypotheses = [
	{ model: 0, consistency: 1, prior: 0.68 },
	{ model: 1, consistency: 0.99, prior: 0.17 },
	{ model: 1, consistency: 0.6, prior: 0.015 },
	{ model: 2, consistency: 0.97, prior: 0.05 },
	{ model: 2, consistency: 0.5, prior: 0.01 },
	{ model: 3, consistency: 0.99, prior: 0.035 },
	{ model: 3, consistency: 0.6, prior: 0.005 },
	{ model: 4, consistency: 0.97, prior: 0.025 },
	{ model: 4, consistency: 0.5, prior: 0.01 },
];

/** The chance, each game, that the opponent has changed its ways. It keeps any habit from being trusted for good. */
const switchRate = 0.015;

export function freshBeliefs({ size, ships }: Rules): Beliefs {
	return {
		posterior: hypotheses.map(({ prior }) => prior),
		featureWeights: noPreferences(size),
		placementCounts: ships.map((length) => placementTable(size, length).ships.map(() => 0)),
	};
}

/** A cache, so that the priors of an unknown opponent are worked out once for each board and fleet. */
const strangers = new Map<string, Beliefs>();

export function beliefsOfStranger(rules: Rules): Beliefs {
	const key = JSON.stringify([rules.size, rules.ships, rules.sinking, rules.noTouch]);
	const beliefs = strangers.get(key) ?? freshBeliefs(rules);
	strangers.set(key, beliefs);
	return beliefs;
}

/** The chance that an unknown opponent keeps its ships apart by choice. */
const apartShare = 0.035;

/** The chance that an unknown opponent's fleet follows each model. The models that learn are left out. */
export function sharesOfStranger(rules: Rules): number[] {
	return rules.noTouch || conventionsOf(rules).dealtFleets ? [1] : [1 - apartShare, apartShare];
}

/** The chance that the next fleet follows each model. */
export function modelShares(posterior: Beliefs['posterior']): number[] {
	const shares = models.map(() => 0);
	for (const [place, { model, consistency }] of hypotheses.entries()) {
		shares[model] += posterior[place] * consistency;
		shares[0] += posterior[place] * (1 - consistency);
	}
	return shares;
}

/** Bayes' rule, then a fixed share back to the prior. `ratios` are each model's likelihood over the first model's. */
export function updatedPosterior(posterior: Beliefs['posterior'], ratios: readonly number[]): number[] {
	const scores = hypotheses.map(
		({ model, consistency }, place) => posterior[place] * (consistency * ratios[model] + 1 - consistency),
	);
	const total = scores.reduce((sum, score) => sum + score);
	return hypotheses.map(({ prior }, place) => ((1 - switchRate) * scores[place]) / total + switchRate * prior);
}

type Prior = { readonly under: (evidence: Evidence) => Evidence; readonly layouts: number };

/** A cache: the weight of all layouts under a model is the same for every shot of a game. */
const priors = new WeakMap<Beliefs, Map<FleetModel, Prior>>();

type Fit = { readonly placements: Solution['placements']; readonly likelihood: number };

/** The odds if a model holds, and the chance that it gave to the answers so far. */
export function solveUnder(model: FleetModel, rules: Rules, evidence: Evidence, beliefs: Beliefs): Fit {
	const known = priors.get(beliefs) ?? new Map<FleetModel, Prior>();
	const prior = known.get(model) ?? priorOf(model, rules, blankEvidence(evidence), beliefs);
	priors.set(beliefs, known.set(model, prior));
	const { placements, layouts } = solve(prior.under(evidence), efforts.bot);
	return { placements, likelihood: prior.layouts > 0 ? layouts / prior.layouts : 0 };
}

function priorOf(model: FleetModel, rules: Rules, blank: Evidence, beliefs: Beliefs): Prior {
	const learned = model.weightsOf?.(blank, beliefs);
	function under(given: Evidence): Evidence {
		const evidence = { ...given, noTouch: given.noTouch || model.noTouch };
		if (learned) return weighted(evidence, learned);
		return conventionsOf(rules).dealtFleets
			? evidence
			: weighted(evidence, styleWeights(evidence, beliefs.styleFactors));
	}
	return { under, layouts: solve(under(blank), efforts.bot).layouts };
}

/** What a placement's count lends to its eight images, in case the same fleet comes again turned or mirrored. */
const imageShare = 0.4;

/** The counts of earlier placements, smoothed so that none is ruled out. Ships of one length may swap places. */
function repeatWeights({ size, lengths }: Evidence, { placementCounts }: Beliefs): Float64Array[] {
	return placementCounts.map((counts, ship) => {
		const twins = placementCounts.filter((_, other) => lengths[other] === lengths[ship]);
		const used = counts.map((count, placement) => twins.reduce((sum, twin) => sum + twin[placement] / 4, count));
		const images = symmetrised(size, lengths[ship], used);
		return Float64Array.from(used, (count, placement) => count + imageShare * images[placement] + 0.3 / used.length);
	});
}

/** For each placement, the mean count of its images under the board's symmetries. */
function symmetrised(size: number, length: number, counts: readonly number[]): readonly number[] {
	const { ships } = placementTable(size, length);
	return reflectionsOf(size).reduce(
		(means, reflect) => means.map((mean, at) => (mean + means[placementIndex(size, reflect(ships[at]))]) / 2),
		counts,
	);
}
