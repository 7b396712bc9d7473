import Tinypool from 'tinypool';
import { bundled, report, run } from './measure.js';

/** Tuning used other seeds. */
const seed = 'report';

function summary(values) {
	const mean = values.reduce((sum, value) => sum + value) / values.length;
	const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
	return { mean, error: Math.sqrt(squares / (values.length - 1) / values.length) };
}

/** Runs a trial many times on every core, and gives each run's figures. */
async function trial(name, runs, options = {}) {
	const pool = new Tinypool({ filename: bundled('test/bench/trials.ts') });
	const tasks = Array.from({ length: runs }, (_, place) => ({ ...options, seed: `${seed}/${name}/${place}` }));
	const results = await Promise.all(tasks.map((task) => pool.run(task, { name })));
	await pool.destroy();
	return results;
}

/** The games of one match depend on each other, so the error comes from whole matches. */
function reportRuns(what, results, scale, unit, target) {
	const { mean } = summary(results.flat());
	const { error } = summary(results.filter((games) => games.length > 0).map((games) => summary(games).mean));
	report(
		`${what}, ${results.flat().length} games`,
		mean * scale,
		`± ${(error * scale).toFixed(2)} ${unit}`,
		` ${target}`,
	);
}

function reportShots(bot, rules, games, target = '') {
	const { stdout, megabytes } = run(['bench', bot, '--rules', rules, '--games', `${games}`, '--seed', seed, '--json']);
	const { meanShots, standardError, millisecondsPerMove } = JSON.parse(stdout);
	report(`${bot}, ${rules}, ${games} games`, meanShots, `± ${standardError.toFixed(2)} shots`, ` ${target}`);
	return { ...millisecondsPerMove, megabytes };
}

export function shots() {
	const { mean, p99, megabytes } = reportShots('admiral', 'classic', 20_000, 'at most 43.8');
	report('time a move, mean', mean, 'ms', 'at most 5');
	report('time a move, 99th percentile', p99, 'ms', 'at most 100');
	report('peak memory, one thread a core', megabytes, 'MB', 'at most 200');
	reportShots('admiral', 'quick', 50_000, 'at most 12.3');
}

export function levels() {
	for (const [rules, games, bots] of [
		['classic', 20_000, ['random', 'alpha', 'hunter', 'density']],
		['salvo', 2000, ['hunter', 'density', 'admiral']],
		['russian', 2000, ['hunter', 'density', 'admiral']],
	]) {
		for (const bot of bots) reportShots(bot, rules, games);
	}
}

export async function duels() {
	reportRuns('wins against density, matches of 10', await trial('match', 400, { games: 10 }), 100, '%', 'at least 75');
	reportRuns('wins against density, matches of 100', await trial('match', 40, { games: 100 }), 100, '%', 'at least 87');
	reportRuns('tactics, wins by moving and scanning', await trial('manoeuvres', 1000), 100, '%', 'at least 60');
}

export async function learning() {
	for (const [what, runs, noTouch, target] of [
		['saved, fleets that never touch', 400, true, 'at least 4.5'],
		['saved, uniform fleets, less luck', 150, false, 'above -0.1'],
	]) {
		const [saved] = await trial('lessLuck', 1, { matches: await trial('learning', runs, { noTouch }) });
		reportRuns(what, saved, 1, 'shots', target);
	}
}
