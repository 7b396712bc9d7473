import Tinypool from 'tinypool';
import { bundled, report } from './measure.js';

/** Tuning used other seeds. */
export const seed = process.env.SEED ?? 'report';

let pool;

/** Runs a trial of trials.ts many times on every core, and gives each run's figures. */
export function trial(name, runs, options = {}) {
	pool ??= new Tinypool({ filename: bundled('test/bench/trials.ts') });
	const tasks = Array.from({ length: runs }, (_, place) => ({ ...options, seed: `${seed}/${name}/${place}` }));
	return Promise.all(tasks.map((task) => pool.run(task, { name })));
}

export const closePool = () => pool?.destroy();

export function summary(values) {
	const mean = values.reduce((sum, value) => sum + value) / values.length;
	const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
	const spread = Math.sqrt(squares / (values.length - 1));
	return { mean, spread, error: spread / Math.sqrt(values.length) };
}

/** The games of one match depend on each other, so the error comes from whole matches. */
export function reportMatches(what, matches, unit, target = '') {
	const scale = unit === '%' ? 100 : 1;
	const { mean } = summary(matches.flat());
	const { error } = summary(matches.filter((games) => games.length > 0).map((games) => summary(games).mean));
	const margin = `± ${(error * scale).toFixed(2)} ${unit}`;
	report(`${what}, ${matches.flat().length} games`, mean * scale, margin, ` ${target}`);
}

/** For games that don't depend on each other, however they were shared out. */
export function reportGames(what, runs, unit, target) {
	const alone = runs.flat().map((figure) => [figure]);
	reportMatches(what, alone, unit, target);
}

/** Each game's shots. Where its figures go on to measure luck, what that explains is taken out. */
export async function lessLuck(runs) {
	return (await trial('lessLuck', 1, { runs }))[0];
}
