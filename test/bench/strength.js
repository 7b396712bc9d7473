import { report, run } from './measure.js';
import { lessLuck, reportGames, reportMatches, seed, trial } from './pool.js';

function reportShots(bot, rules, games, target = '') {
	const { stdout, megabytes } = run(['bench', bot, '--rules', rules, '--games', `${games}`, '--seed', seed, '--json']);
	const { meanShots, standardError, millisecondsPerMove } = JSON.parse(stdout);
	report(`${bot}, ${rules}, ${games} games`, meanShots, `± ${standardError.toFixed(2)} shots`, ` ${target}`);
	return { ...millisecondsPerMove, megabytes };
}

export async function people() {
	for (const model of (await trial('peopleModelNames', 1))[0])
		reportGames(`admiral, ${model}`, await lessLuck(await trial('shotsOnPeople', 2, { model, games: 600 })), 'shots');
	for (const bot of ['random', 'alpha', 'hunter', 'density'])
		reportGames(`${bot}, by maximum entropy`, await trial('levelOnPeople', 2, { bot, games: 4000 }), 'shots');
	const style = 'shortest ship on the rim';
	reportGames(`admiral, ${style}`, await trial('shotsOnStyle', 2, { bot: 'admiral', style, games: 1000 }), 'shots');
}

export function shots() {
	const { mean, p99, megabytes } = reportShots('admiral', 'classic', 10_000, 'at most 44.8');
	report('time a move, mean', mean, 'ms', 'at most 2');
	report('time a move, 99th percentile', p99, 'ms', 'at most 20');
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
	reportMatches('wins against density, matches of 10', await trial('match', 150, { games: 10 }), '%', 'at least 75');
	reportMatches('wins against density, matches of 100', await trial('match', 15, { games: 100 }), '%', 'at least 87');
	reportMatches('tactics, wins by moving and scanning', await trial('manoeuvres', 1000), '%', 'at least 60');
}

export async function learning() {
	for (const style of ['never touching', 'uniform']) {
		for (const learns of [false, true]) {
			const matches = await lessLuck(await trial('learning', style === 'uniform' ? 60 : 80, { style, learns }));
			reportMatches(`${style}, ${learns ? 'matches of 20' : 'first games'}`, matches, 'shots');
		}
	}
}

/** Each level against each style of hiding, and against the level below it. */
export async function styles() {
	const bots = ['random', 'alpha', 'hunter', 'density', 'admiral'];
	for (const style of (await trial('styleNames', 1))[0]) {
		for (const bot of bots)
			reportGames(`${bot}, ${style}`, await trial('shotsOnStyle', 2, { bot, style, games: 100 }), 'shots');
	}
	for (const [place, weaker] of bots.slice(0, -1).entries()) {
		const pair = [bots[place + 1], weaker];
		reportGames(`${pair.join(' beats ')}, first games`, await trial('match', 600, { games: 1, bots: pair }), '%');
	}
}
