// Refines admiral's weights, starting from those that it has: play, regress, and play again.
import { writeFileSync } from 'node:fs';
import table from '../../../source/bots/admiral/weights.json' with { type: 'json' };
import { ruleSets } from '../../../source/engine/rules.js';
import { featureNames } from '../../../source/solver/features.js';
import { weightsFrom } from '../../../source/solver/score.js';
import { addSums, fit } from '../regression.js';
import { kindOf } from './practice.js';

const rounds = 8;
const batches = 4;
/** How much of the earlier rounds' evidence each round keeps. */
const kept = 0.85;
/** How far each round moves the weights towards its fit. A whole step overshoots while there is little evidence. */
const step = 0.6;
/** A situation has too few shots to fit alone, so it is held close to its kind. */
const strength = { kind: 25, situation: 300 };

const exercises = [
	{ name: 'classic', rules: ruleSets.classic, games: 1400, kinds: ['hunt', 'finish'] },
	{ name: 'quick', rules: ruleSets.quick, games: 1000, kinds: ['any-hit'] },
	{
		name: 'no-touch',
		rules: { ...ruleSets.classic, noTouch: true },
		games: 350,
		kinds: ['hunt-no-touch', 'finish-no-touch'],
	},
];

const start = weightsFrom(table);

/** The weights for the situations that come up under these rules. */
async function tune(pool, { name, rules, games, kinds }) {
	const situations = table.situations.filter((it) => kinds.includes(kindOf(it)));
	const groups = [...new Set([...situations, ...kinds])];
	const priors = groups.flatMap((group) =>
		featureNames.map((_, feature) => ({
			value: start[group]?.[feature] ?? 0,
			strength: kinds.includes(group) ? strength.kind : strength.situation,
		})),
	);
	const weights = Object.fromEntries(situations.map((it) => [it, start[it]]));
	const evidence = {};
	for (let round = 0; round < rounds; round++) {
		const task = { rules, weights, groups, games, temperature: 0.022 - (0.008 * round) / rounds };
		const results = await Promise.all(
			Array.from({ length: batches }, (_, batch) =>
				pool.run({ ...task, seed: `refine/${round}/${batch}` }, { name: 'practise' }),
			),
		);
		const fresh = results.reduce((all, sums) => addSums(all, sums));
		console.log(`${name}, round ${round + 1}: ${fit(fresh.shots)[0].toFixed(2)} shots while exploring, less luck`);
		const coefficients = fit(addSums(evidence, fresh, kept).saved, priors);
		for (const situation of situations) {
			const firsts = [...new Set([situation, kindOf(situation)])].map((it) => groups.indexOf(it) * featureNames.length);
			weights[situation] = weights[situation].map((weight, feature) => {
				const fitted = firsts.reduce((sum, first) => sum + coefficients[first + feature], 0);
				return Number((weight + step * (fitted - weight)).toFixed(3));
			});
		}
	}
	return weights;
}

/** A line for each feature, with its weight in each situation. */
function asTable(weights) {
	const rows = featureNames.map(
		(name, at) => `\t\t"${name}": ${JSON.stringify(Object.values(weights).map((it) => it[at]))}`,
	);
	return `{\n\t"situations": ${JSON.stringify(Object.keys(weights))},\n\t"features": {\n${rows.join(',\n')}\n\t}\n}\n`;
}

/** Refits the exercises that are named, or all of them. */
export async function fitAdmiral(pool, names) {
	const weights = { ...start };
	for (const exercise of exercises.filter(({ name }) => names.length === 0 || names.includes(name)))
		Object.assign(weights, await tune(pool, exercise));
	writeFileSync('source/bots/admiral/weights.json', asTable(weights));
}
