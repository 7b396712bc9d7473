import { report } from './measure.js';
import { lessLuck, reportGames, summary, trial } from './pool.js';

/** The shooters that make sense under the other rules. */
const general = ['density', 'hunter', 'one in four at random', 'two in five at random', 'the roomiest third', 'random'];

export async function strength() {
	const [{ seen, unseen }] = await trial('shooterNames', 1);
	for (const [name, shooters, games] of [
		['classic', [...seen, ...unseen], 150],
		['quick', general, 400],
		['russian', general, 100],
	]) {
		console.log(`${name}: true shots; strength and its spread; the same in a duel; mistakes a game`);
		const opponentShots = (await trial('trueShots', 2, { name, shooter: 'density', games: 200 })).flat();
		for (const shooter of shooters) {
			const truth = summary((await trial('trueShots', 2, { name, shooter, games: 750 })).flat());
			const coached = (await trial('coachedGames', 2, { name, shooter, games: games / 2, opponentShots })).flat();
			const [whole, inDuel, mistakes] = ['strength', 'inDuel', 'mistakes'].map((key) =>
				summary(coached.flatMap((game) => game[key] ?? [])),
			);
			const figures = [truth.mean, truth.error, whole.mean, whole.spread, inDuel.mean, inDuel.spread, mistakes.mean];
			console.log(shooter.padEnd(40) + figures.map((it) => it.toFixed(2).padStart(7)).join(''));
		}
	}
}

export async function costs() {
	const samples = (await trial('playouts', 8, { games: 900 })).flat();
	const [really] = await lessLuck([samples.map(({ figures }) => figures)]);
	const bounds = [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1];
	for (const hadOpenHit of [false, true]) {
		for (const [place, most] of bounds.slice(1).entries()) {
			const isIn = (it) => it.hadOpenHit === hadOpenHit && it.cost > bounds[place] && it.cost <= most;
			const { mean } = summary(samples.filter(isIn).map(({ cost }) => cost));
			const lost = really.filter((_, at) => isIn(samples[at]));
			reportGames(`${hadOpenHit ? 'with' : 'no'} hit open, costing ${mean.toFixed(2)}`, [lost], 'shots');
		}
	}
}

export async function odds() {
	for (const fleets of ['admiral', ...(await trial('peopleModelNames', 1))[0]]) {
		const runs = await trial('oddsShown', 2, { fleets, games: 1500 });
		for (const group of Object.keys(runs[0]).sort()) {
			const [cells, shown, ships] = runs[0][group].map((sum, at) => sum + runs[1][group][at]);
			report(`${fleets}, ${group}, shown`, (100 * shown) / cells, '%', `was ${((100 * ships) / cells).toFixed(1)}`);
		}
	}
}
