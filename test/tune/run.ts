// Fits admiral's weights from nothing: play, regress, and play again with the result. The same run gives the same table.
import { readFileSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { ruleSets } from '../../source/engine/rules.js';
import { featureNames } from '../../source/solver/features.js';
import { weightsFrom } from '../../source/solver/score.js';
import { addSums, fit } from './regression.js';

export { practise as default } from './practice.js';

const rounds = 16;
const batches = 8;
const gamesPerBatch = { classic: 1000, quick: 500 };
/** How much of the earlier rounds' evidence each round keeps. */
const kept = 0.92;

const search = { logOdds: 0.09, gain: 0.22, shortestDiagonals: 0.01, shortestHittingSet: 0.17, nextHittingSet: 0.2 };
const finish = { logOdds: 0.5, sinking: 0.2, gain: 0.2, shortestHittingSet: 0.15, nextHittingSet: 0.1 };
const firstGuess = (key) => featureNames.map((name) => (key.startsWith('finish') ? finish : search)[name] ?? 0);

const rounded = (coefficients) => featureNames.map((_, feature) => Number(coefficients[feature].toFixed(3)));

/** Each situation has too few shots to fit alone, so it is drawn towards the fit of its whole kind. */
function fitted(evidence, key) {
	const isKin = ([other]) => other.split(' ')[0] === key.split(' ')[0];
	const { kind } = Object.entries(evidence)
		.filter(isKin)
		.reduce((all, [, sums]) => addSums(all, { kind: sums }), {});
	const shared = fit(kind, firstGuess(key), 60).coefficients.slice(0, featureNames.length);
	const own = evidence[key] ? fit(evidence[key], shared, 400).coefficients : shared;
	return rounded(own);
}

async function playRound(pool, name, rules, round, settings) {
	const results = await Promise.all(
		Array.from({ length: batches }, (_, batch) => pool.run({ ...settings, rules, seed: `tune/${round}/${batch}` })),
	);
	const { shots } = results.reduce((all, { totals }) => addSums(all, totals), {});
	const [mean, lessLuck] = [shots[0].at(-1) / shots[0][0], fit(shots).coefficients[0]].map((it) => it.toFixed(2));
	console.log(`round ${round + 1}, ${name}: ${mean} shots while exploring, ${lessLuck} without luck`);
	return results.map(({ sums }) => sums);
}

async function tuneUsual(pool) {
	const searches = ['hunt', 'any-hit'].flatMap((kind) =>
		[2, 3].flatMap((short) => [1, 2, 3, 4].map((left) => `${kind} ${short} ${left}`)),
	);
	const finishes = ['2 1', '2 2', '3 0', '3 1', '3 2'].map((key) => `finish ${key}`);
	const weights = Object.fromEntries([...searches, ...finishes].map((key) => [key, firstGuess(key)]));
	const evidence = {};
	for (let round = 0; round < rounds; round++) {
		const temperature = 0.025 - (0.013 * round) / rounds;
		const fresh = {};
		for (const [name, games] of Object.entries(gamesPerBatch)) {
			for (const sums of await playRound(pool, name, ruleSets[name], round, { weights, temperature, games }))
				addSums(fresh, sums);
		}
		addSums(evidence, fresh, kept);
		for (const key of Object.keys(weights)) weights[key] = fitted(evidence, key);
	}
	return weights;
}

/** Fleets that never touch get two rows of their own, drawn towards the usual ones. */
async function tuneNoTouch(pool, usual) {
	const priors = { 'hunt-no-touch': usual['hunt 2 2'], 'finish-no-touch': usual['finish 2 2'] };
	const weights = { ...usual, ...priors };
	const evidence = {};
	for (let round = 0; round < 6; round++) {
		const settings = { weights, temperature: 0.02, games: 700 };
		for (const sums of await playRound(pool, 'no touching', { ...ruleSets.classic, noTouch: true }, round, settings))
			addSums(evidence, sums);
		for (const [key, prior] of Object.entries(priors))
			weights[key] = rounded(fit(evidence[key], prior, 400).coefficients);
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

if (isMainThread) {
	const file = 'source/bots/admiral/weights.json';
	const pool = new Tinypool({ filename: import.meta.url });
	const usual =
		process.env.ONLY === 'no-touch' ? weightsFrom(JSON.parse(readFileSync(file, 'utf8'))) : await tuneUsual(pool);
	writeFileSync(file, asTable(await tuneNoTouch(pool, usual)));
	await pool.destroy();
}
