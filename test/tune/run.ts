// Fits admiral's weights from nothing: play, regress, and play again with the result. The same run gives the same table.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { traitNames } from '../../source/bots/admiral/traits.js';
import { ruleSets } from '../../source/engine/rules.js';
import { addSums, fit } from './regression.js';

export { practise as default } from './practice.js';

const rounds = 16;
const batches = 8;
const gamesPerBatch = { classic: 1000, quick: 500 };
/** How much of the earlier rounds' evidence each round keeps. */
const kept = 0.92;

const search = { logOdds: 0.09, gain: 0.22, shortestDiagonals: 0.01, shortestNet: 0.17, nextNet: 0.2 };
const finish = { logOdds: 0.5, sinking: 0.2, gain: 0.2, shortestNet: 0.15, nextNet: 0.1 };
const firstGuess = (key) => traitNames.map((name) => (key.startsWith('finish') ? finish : search)[name] ?? 0);

/** Each situation has too few shots to fit alone, so it is drawn towards the fit of its whole kind. */
function weightsFrom(evidence, key) {
	const isKin = ([other]) => other.split(' ')[0] === key.split(' ')[0];
	const { kind } = Object.entries(evidence)
		.filter(isKin)
		.reduce((all, [, sums]) => addSums(all, { kind: sums }), {});
	const shared = fit(kind, firstGuess(key), 60).coefficients.slice(0, traitNames.length);
	const own = evidence[key] ? fit(evidence[key], shared, 400).coefficients : shared;
	return shared.map((_, trait) => Number(own[trait].toFixed(3)));
}

async function tune() {
	const searches = ['hunt', 'sweep'].flatMap((kind) =>
		[2, 3].flatMap((short) => [1, 2, 3, 4].map((left) => `${kind} ${short} ${left}`)),
	);
	const finishes = ['2 1', '2 2', '3 0', '3 1', '3 2'].map((key) => `finish ${key}`);
	const weights = Object.fromEntries([...searches, ...finishes].map((key) => [key, firstGuess(key)]));
	const pool = new Tinypool({ filename: import.meta.url });
	const evidence = {};
	for (let round = 0; round < rounds; round++) {
		const temperature = 0.025 - (0.013 * round) / rounds;
		const fresh = {};
		for (const [name, games] of Object.entries(gamesPerBatch)) {
			const results = await Promise.all(
				Array.from({ length: batches }, (_, batch) =>
					pool.run({ rules: ruleSets[name], weights, temperature, games, seed: `tune/${round}/${batch}` }),
				),
			);
			for (const { sums } of results) addSums(fresh, sums);
			const { shots } = results.reduce((all, { totals }) => addSums(all, totals), {});
			const [mean, lessLuck] = [shots[0].at(-1) / shots[0][0], fit(shots).coefficients[0]].map((it) => it.toFixed(2));
			console.log(`round ${round + 1}, ${name}: ${mean} shots while exploring, ${lessLuck} without luck`);
		}
		addSums(evidence, fresh, kept);
		for (const key of Object.keys(weights)) weights[key] = weightsFrom(evidence, key);
		writeFileSync('source/bots/admiral/weights.json', `${JSON.stringify(weights)}\n`);
	}
	await pool.destroy();
}

if (isMainThread) await tune();
