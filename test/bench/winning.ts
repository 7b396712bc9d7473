// How well the review's chance of winning foretells seeded games between the built-in bots.
import { winChances } from '../../source/coach/winning.js';
import { viewOf } from '../../source/engine/game.js';
import { ruleSets } from '../../source/engine/rules.js';
import { playOut, randomGame } from '../support/games.js';

/** Each seat's chance at the start of each turn, and whether it won. A game that nobody won is shared among its last fleets. */
export function forecastsFor(rules, names, seed) {
	const states = playOut(randomGame(rules, seed), names, seed);
	const { outcome, contenders } = states.at(-1).progress;
	const winners = outcome.winner === null ? contenders : [outcome.winner];
	return states
		.filter((game, step) => step === 0 || game.progress.round > states[step - 1].progress.round)
		.flatMap((game) =>
			winChances(viewOf(game, 0)).map((chance, seat) => ({ chance, won: winners.includes(seat) / winners.length })),
		);
}

const meanOf = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;

/** The Brier score of the forecasts, or of one constant chance. */
export const brierOf = (forecasts, constant) =>
	meanOf(forecasts, ({ chance, won }) => ((constant ?? chance) - won) ** 2);

export function calibration(games, seed) {
	const equals = ['hunter', 'density', 'admiral'].map((name) => [name]);
	const unequals = [
		['hunter', 'admiral'],
		['admiral', 'hunter'],
		['random', 'density'],
		['density', 'random'],
	];
	const rows = [...Object.keys(ruleSets).map((name) => [name, name, equals]), ['unequal', 'classic', unequals]];
	console.log('rules     Brier  constant  then, for each fifth of the scale: mean forecast / share won');
	for (const [title, name, tables] of rows) {
		const rules = ruleSets[name];
		const forecasts = Array.from({ length: games }, (_, game) =>
			forecastsFor(rules, tables[game % tables.length], `${seed}/${game}`),
		).flat();
		const buckets = [0, 1, 2, 3, 4].map((fifth) => {
			const some = forecasts.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
			return ['chance', 'won'].map((key) => Math.round(100 * meanOf(some, (it) => it[key]))).join('/');
		});
		const scores = [brierOf(forecasts), brierOf(forecasts, 1 / rules.seats)].map((it) => it.toFixed(3));
		console.log(`${title.padEnd(10)}${scores.join('  ')}     ${buckets.map((it) => it.padEnd(7)).join('')}`);
	}
}
