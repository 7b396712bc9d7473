import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, median, report, run, temporaryFolder } from './measure.js';
import { timeUntil } from './screen.js';

const sample = new URL('../fixtures/stored/v1/games/classic.json', import.meta.url);

export async function history() {
	const [empty, full, out] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
	mkdirSync(join(full, 'games'));
	const text = readFileSync(sample);
	for (let game = 0; game < 10_000; game++) writeFileSync(join(full, 'games', `${game}.json`), text);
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
