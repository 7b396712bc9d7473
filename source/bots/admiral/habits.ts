import { indexOf } from '../../engine/cell.js';
import { entriesOf } from '../../engine/log.js';
import type { SeenShot } from '../../engine/observation.js';
import type { Rules } from '../../engine/rules.js';
import type { Knowledge } from '../../engine/view.js';
import { type Evidence, evidenceOf } from '../../solver/evidence.js';
import { efforts, type Solution, solve } from '../../solver/solve.js';
import { affordableModels } from './budget.js';
import { type Located, locatedFits, withLocated } from './located.js';
import {
	type Beliefs,
	beliefsOfStranger,
	freshBeliefs,
	modelShares,
	models,
	sharesOfStranger,
	solveUnder,
	updatedPosterior,
} from './models.js';
import { updatedFeatureWeights } from './preferences.js';
import { updatedStyleFactors } from './styles.js';

/** What admiral has learned of one opponent under one set of rules. It is plain data, and survives JSON. */
export type Habits = Beliefs & {
	readonly games: number;
	/** Recent games, oldest first. */
	readonly searches: readonly Search[];
	/** Recent games, oldest first. Habits from earlier releases have none. */
	readonly located?: readonly Located[];
};

/** The opponent's shots in one game, as cell numbers: those that searched, and those that followed up a hit. */
export type Search = { readonly searching: readonly number[]; readonly following: readonly number[] };

const searchesKept = 40;
/** Each game multiplies the counts of where ships lay by this, so that recent games count most. */
const countDecay = 0.9;
/** A model with a smaller share than this is not worth solving. */
const leastShare = 0.02;

/** The models worth solving, as many as the budget allows. The first always stays: it alone can explain every game. */
export function trustedModels(rules: Rules, evidence: Evidence, habits?: Habits): { model: number; share: number }[] {
	const shares = habits ? modelShares(habits.posterior) : sharesOfStranger(rules);
	const [first, ...others] = shares.map((share, model) => ({ model, share }));
	const best = others.toSorted((one, other) => other.share - one.share).slice(0, affordableModels(evidence) - 1);
	return [first, ...others.filter((it) => it.share >= leastShare && best.includes(it))];
}

/** The chance of each placement, by Bayesian model averaging: a model's weight is its share × its likelihood. */
export function expectedPlacements(rules: Rules, evidence: Evidence, habits?: Habits): Solution['placements'] {
	if (affordableModels(evidence) < 2) return solve(evidence, efforts.bot).placements;
	const beliefs = habits ?? beliefsOfStranger(rules);
	const parts = trustedModels(rules, evidence, habits).map(({ model, share }) => {
		const { placements, likelihood } = solveUnder(models[model], rules, evidence, beliefs);
		return { placements, weight: share * likelihood };
	});
	const total = parts.reduce((sum, { weight }) => sum + weight, 0);
	if (parts.length === 1 || !(total > 0)) return parts[0].placements;
	return parts[0].placements.map((chances, ship) => {
		const mixed = new Float64Array(chances.length);
		for (const { placements, weight } of parts) {
			for (let placement = 0; placement < mixed.length; placement++)
				mixed[placement] += (placements[ship][placement] * weight) / total;
		}
		return mixed;
	});
}

export function expectsNoTouch(habits: Habits | undefined): boolean {
	const shares = habits ? modelShares(habits.posterior) : [];
	return shares.reduce((sum, share, model) => sum + (models[model].noTouch ? share : 0), 0) > 0.9;
}

/** Learns from the answers to its own shots and from the shots that came in. It is never shown the other fleet. */
export function learn(knowledge: Knowledge, known?: Habits): Habits {
	const { rules, seat } = knowledge;
	const habits = known ?? { ...freshBeliefs(rules), games: 0, searches: [] };
	const evidence = evidenceOf(knowledge, 1 - seat);
	const fits = models.map((model) => solveUnder(model, rules, evidence, habits));
	const [{ placements, likelihood: usual }] = fits;
	const ratios = fits.map(({ likelihood }) => (usual > 0 ? likelihood / usual : 1));

	return {
		games: habits.games + 1,
		posterior: updatedPosterior(habits.posterior, ratios),
		featureWeights: updatedFeatureWeights(habits, evidence),
		placementCounts: habits.placementCounts.map((counts, ship) =>
			counts.map((count, placement) => Number((count * countDecay + placements[ship][placement]).toFixed(2))),
		),
		styleFactors: updatedStyleFactors(evidence, habits.styleFactors),
		searches: [...habits.searches, searchIn(knowledge)].slice(-searchesKept),
		located: withLocated(rules, evidence, known?.located),
	};
}

/** A shot this close to a damaged ship's hit, and in line with it, is taken to follow that hit up. */
const followingReach = 2;

function searchIn({ rules, seat, log }: Knowledge): Search {
	const [searching, following] = [new Set<number>(), new Set<number>()];
	let openHits: SeenShot[] = [];
	for (const seen of entriesOf(log)) {
		if (seen.type !== 'shot' || seen.target !== seat) continue;
		const isFollowing = openHits.some(({ cell }) => {
			const [down, across] = [cell.row - seen.cell.row, cell.column - seen.cell.column];
			return down * across === 0 && Math.abs(down + across) <= followingReach;
		});
		(isFollowing ? following : searching).add(indexOf(rules.size, seen.cell));
		if (seen.answer === 'hit') openHits.push(seen);
		if (seen.answer === 'sunk') openHits = openHits.filter(({ ship }) => ship !== seen.ship);
	}
	return { searching: [...searching], following: [...following] };
}

/** Whether habits read from a file have the right shape for these rules. */
export function fitsRules(habits: Habits, rules: Rules): boolean {
	const { posterior, featureWeights, placementCounts, searches } = habits;
	const fresh = freshBeliefs(rules);
	const shapeOf = (lists: readonly (readonly number[])[]): string => lists.map(({ length }) => length).join();
	return (
		shapeOf([posterior, featureWeights, ...placementCounts]) ===
			shapeOf([fresh.posterior, fresh.featureWeights, ...fresh.placementCounts]) &&
		posterior.every((share) => share > 0) &&
		locatedFits(rules, habits.located) &&
		searches.every(({ searching, following }) => [...searching, ...following].every((cell) => cell < rules.size ** 2))
	);
}
