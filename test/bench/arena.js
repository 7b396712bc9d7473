import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserPath, openBrowser } from '../support/browser.js';
import { cli, median, report, run, temporaryFolder } from './measure.js';

/** The seconds that `games` more games add, which leaves out starting up. */
function marginal(args, games) {
	const seconds = (count) => run([...args, '--games', String(count), '--jobs', '1']).seconds;
	return median([0, 1, 2].map(() => seconds(games * 1.25) - seconds(games / 4)));
}

function outsideCalls(language, entrant) {
	const folder = temporaryFolder();
	execFileSync(process.execPath, [cli, 'new-bot', join(folder, 'bot'), '--lang', language]);
	const args = ['arena', entrant(join(folder, 'bot')), 'random'];
	run([...args, '--games', '50', '--out', folder]);
	const actions = Array.from(
		{ length: 50 },
		(_, game) =>
			JSON.parse(readFileSync(join(folder, `run1-match1-bot-random-game${String(game + 1).padStart(2, '0')}.json`)))
				.actions.length,
	);
	// Seven calls a game, two for each of its own shots and one for each of the opponent's.
	const callsPerGame = 7 + (1.5 * actions.reduce((sum, count) => sum + count)) / 50;
	report(`calls to a ${language} bot`, (200 * callsPerGame) / marginal(args, 200), '/s', 'at least 5000');
	const pair = ['arena', args[1], args[1]];
	report(`two ${language} bots`, 160 / marginal(pair, 160), 'games/s');
}

/** The round trips a second between two bare Node processes, which no protocol can beat. */
async function bareRoundTrips() {
	const echo = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)']);
	const trip = () => echo.stdin.write('.') && once(echo.stdout, 'data');
	await trip();
	const start = performance.now();
	for (let count = 0; count < 20_000; count++) await trip();
	echo.kill();
	return 20_000_000 / (performance.now() - start);
}

/** Random bots play the longest games, and so make the largest page. */
export async function page() {
	if (!browserPath) throw new Error('This group needs Chromium.');
	const out = temporaryFolder();
	const field = ['arena', ...Array(30).fill('random'), '--out', out];
	run(field);
	report('writing the page for 30 bots', run([...field, '--resume']).seconds, 's');
	const file = join(out, 'index.html');
	report('its size', statSync(file).size / 1e6, 'MB');
	const browser = await openBrowser();
	const [loads, games] = [[], []];
	for (let trial = 0; trial < 7; trial++) {
		const tab = await browser.newPage();
		await tab.goto(pathToFileURL(file).href);
		loads.push(await tab.evaluate(() => performance.getEntriesByType('navigation')[0].domComplete));
		const start = performance.now();
		await tab.evaluate(() => location.assign('#match435-game100'));
		await tab.waitForSelector('.board');
		games.push(performance.now() - start);
		await tab.close();
	}
	await browser.close();
	report('loading it in Chromium: median', median(loads), 'ms', 'at most 1000');
	report('loading it in Chromium: slowest of 7', Math.max(...loads), 'ms');
	report('opening a game in it: median', median(games), 'ms');
}

/** What a second core gives two programs that share nothing. A busy machine lowers this, and the jobs' figures with it. */
async function secondCore() {
	const spin = () => once(spawn(process.execPath, ['-e', 'for (let step = 0; step < 4e9; step++);']), 'exit');
	const times = [];
	for (const copies of [1, 2]) {
		const start = performance.now();
		await Promise.all(Array.from({ length: copies }, spin));
		times.push(performance.now() - start);
	}
	return (2 * times[0]) / times[1];
}

export async function arena() {
	const duel = ['arena', 'random', 'random'];
	report('random against random, one job', 8000 / marginal(duel, 8000), 'games/s', 'at least 2000');
	report('round trips to a process that only echoes', await bareRoundTrips(), '/s');
	outsideCalls('js', (stem) => `${stem}.mjs`);
	if (spawnSync('ruby', ['-v']).status === 0) outsideCalls('ruby', (stem) => `${stem}.rb`);
	if (spawnSync('python3', ['-V']).status === 0) outsideCalls('python', (stem) => `${stem}.py`);
	for (const args of [
		['bench', 'hunter', '--games', '40000'],
		['arena', ...Array(5).fill('hunter'), '--games', '2500'],
	]) {
		const [one, two] = ['1', '2'].map((jobs) => run([...args, '--jobs', jobs]).seconds);
		report(`${args[0]}, two jobs against one`, one / two, 'x', 'at least 1.7');
	}
	report('two bare loops against one', await secondCore(), 'x', 'about 2 on an idle machine');
	const records = temporaryFolder();
	run(['arena', 'hunter', 'density', '--games', '200', '--out', records]);
	const [alone, together] = ['1', '2'].map((jobs) => run(['review', records, '--jobs', jobs]).seconds);
	report('review of a folder, two jobs', 200 / together, 'games/s');
	report('review, two jobs against one', alone / together, 'x');
	const [few, many] = ['10000', '100000'].map((games) => run([...duel, '--games', games]).megabytes);
	report('peak memory, 100,000 games against 10,000', many / few, 'x', 'flat');
	const [small, large] = [
		[16, 170],
		[64, 10],
	].map(
		([bots, games]) =>
			run(['arena', ...Array(bots).fill('random'), '--games', `${games}`, '--out', temporaryFolder()]).megabytes,
	);
	report('peak memory, 64 bots against 16, with --out', large / small, 'x', 'flat');
}
