import { lateSearchCells } from '../../../source/bots/admiral/late-search.js';
import { cellAt } from '../../../source/engine/cell.js';
import { personUnder } from '../../../source/engine/fleet.js';
import { createRandom, pick, pickWeighted } from '../../../source/engine/random.js';
import { analyse } from '../../../source/solver/analysis.js';
import { evidenceOf, weighted } from '../../../source/solver/evidence.js';
import { featureNames } from '../../../source/solver/features.js';
import { weightsOf } from '../../../source/solver/hiders.js';
import { placementTable } from '../../../source/solver/placements.js';
import { scoreShots, situationOf } from '../../../source/solver/score.js';
import { efforts, solve } from '../../../source/solver/solve.js';
import { drawerOf } from '../../support/people.js';
import { sink } from '../../support/solo.js';
import { luckIn } from '../luck.js';
import { addSample } from '../regression.js';

/** A little less than in play. A long search then costs more, so the weights favour a short one in the worst case too. */
const allowance = 0.76;

/** Admiral expects a mixture of people's fleets and random ones. One set of weights between the two stands in for it. */
function expectedWeights(rules) {
	const alike = rules.ships.map((length) => Float64Array.from(placementTable(rules.size, length).ships, () => 1));
	return (weightsOf(personUnder(rules), rules) ?? alike).map((own) => own.map((weight) => weight ** 0.75));
}

/** `hunt` for `hunt 2 3`. The situations of one kind share most of their weights. */
export const kindOf = (situation) => situation.split(' ')[0];

/**
 * Plays games with a little exploration, and regresses each game's length on how the features of its shots differed
 * from the usual: a column for each feature in each of the `groups`, which are situations and their kinds. The luck of
 * the shots is regressed out too, which removes 99% of the variance.
 */
export function practise({ rules, weights, groups, temperature, seed, games }) {
	const sums = {};
	const expected = expectedWeights(rules);
	const draw = drawerOf(rules, expected);
	for (let game = 0; game < games; game++) {
		const random = createRandom(`${seed}/${game}`);
		const surprises = new Float64Array(groups.length * featureNames.length);
		const analyses = [];
		const { shots } = sink(rules, draw(random), (view) => {
			const evidence = weighted(evidenceOf(view, 1), expected);
			const analysis = analyse(evidence, solve(evidence, efforts.fast).placements);
			analyses.push(analysis);
			const late = lateSearchCells(analysis, view, 1, { allowance });
			if (late.length > 0) return { type: 'shoot', target: 1, cell: cellAt(rules.size, pick(random, late)) };
			const situation = situationOf(analysis, rules, evidence.noTouch);
			const { cell, surprise } = explore(scoreShots(analysis, weights[situation]), temperature, random);
			for (const group of new Set([situation, kindOf(situation)])) {
				const first = groups.indexOf(group) * featureNames.length;
				for (const [feature, amount] of surprise.entries()) surprises[first + feature] += amount;
			}
			return { type: 'shoot', target: 1, cell: cellAt(rules.size, cell) };
		});
		const luck = luckIn(analyses, shots);
		addSample(sums, 'saved', [...surprises, 1, ...luck], -shots.length);
		addSample(sums, 'shots', [1, ...luck], shots.length);
	}
	return sums;
}

/** Draws a shot by the softmax of the scores, and says how its features differ from their mean. */
function explore(candidates, temperature, random) {
	const priority = candidates.map(({ score }) => Math.exp((score - candidates[0].score) / temperature));
	const total = priority.reduce((sum, part) => sum + part);
	const chosen = pickWeighted(random, priority);
	const surprise = [...candidates[chosen].features];
	for (const [place, { features }] of candidates.entries()) {
		const share = priority[place] / total;
		if (share > 1e-6)
			for (let feature = 0; feature < features.length; feature++) surprise[feature] -= share * features[feature];
	}
	return { cell: candidates[chosen].cell, surprise };
}
