import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, median, report, run, temporaryFolder } from './measure.js';
import { timeToOpen, timeUntil } from './screen.js';

const sample = (path) => readFileSync(new URL(`../fixtures/stored/${path}`, import.meta.url), 'utf8');

/** Of every ten games, one is a daily fleet, one a mission, and the rest are classic games with the coach's figures. */
function storeGames(home, count) {
	const names = readdirSync(new URL('../fixtures/stored/campaign-v1/games', import.meta.url));
	const [daily, mission] = names.map((name) => sample(`campaign-v1/games/${name}`));
	const figures = `"strength":49.5,${/"losses":\{.*?\}/.exec(mission)[0]},"shots"`;
	const [classic, day] = [sample('v1/games/classic.json'), daily].map((text) => text.replace('"shots"', figures));
	mkdirSync(join(home, 'games'));
	for (let game = 0; game < count; game++) {
		const date = new Date(Date.UTC(2020, 0, game / 10)).toISOString().slice(0, 10);
		const kinds = [
			['mission', mission],
			[`daily-${date}`, day.replaceAll('2026-12-27', date)],
		];
		const [tag, text] = kinds[game % 10] ?? ['classic', classic];
		writeFileSync(join(home, 'games', `${date}T00-00-00-00${game % 10}Z-${game % 10 ? '' : 'a-'}${tag}.json`), text);
	}
}

/** Each has the keys that open it from the menu, and a text that it shows once it has read the history. */
const screens = [
	['the opponents', '1', 'Choose your opponent'],
	['the daily fleet', '2', 'Par is'],
	['the campaign', '3', 'Mission'],
	['the puzzles', '4', 'lesson 1'],
	['your games', '\t2', 'Choose one'],
	['the statistics', '\t3', 'Rating'],
];

export async function history() {
	const [empty, full, out] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
	storeGames(full, 10_000);
	report(
		'stats of 10,000 games',
		median([0, 1, 2, 3, 4].map(() => run(['stats'], { BATTLESHIP_TUI_HOME: full }).seconds)),
		's',
		'at most 1',
	);

	const ratios = [];
	for (let round = 0; round < 15; round++)
		ratios.push((await timeUntil([cli], 'quit', full)) / (await timeUntil([cli], 'quit', empty)));
	report('first frame, 10,000 games against none', median(ratios), 'x', 'about 1');

	for (const [name, keys, text] of screens) {
		const times = [];
		for (let round = 0; round < 5; round++) times.push(await timeToOpen(keys, text, full));
		report(`opening ${name} with 10,000 games`, median(times), 'ms', 'at most 500');
	}

	run(['arena', 'random', 'random', '--games', '5', '--seed', 'bench', '--out', out]);
	report(
		'review of a long classic game, slowest of 5',
		Math.max(
			...readdirSync(out)
				.filter((file) => file.includes('-match'))
				.map((file) => run(['review', join(out, file)]).seconds),
		),
		's',
		'at most 2',
	);
}
