import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { json, starter } from '../support/bots.js';
import { run, scratch } from '../support/command.js';
import { writeFiles } from '../support/folders.js';
import { isLong } from '../support/fuzz.js';
import { startCommand } from '../support/processes.js';

const bot = starter('mjs');
const withoutTimes = ({ standings, ...rest }) => ({
	...rest,
	standings: standings.map(({ millisecondsPerMove: _, ...it }) => it),
});

test('a class enters at once, with all its broken bots reported together', () => {
	const cwd = writeFiles(scratch(), {
		'class/alice/bot.mjs': `import { readFileSync } from 'node:fs'; readFileSync('table' + '.json');\n${bot}`,
		'class/alice/table.json': '{}',
		'class/bob/bot.mjs': bot,
		'class/carol/bot.mjs': 'class (',
		'class/dave.mjs': 'export default class {}',
		'class/gus/bot.cpp': '',
	});
	const refused = run(['arena', 'class', 'nowhere.py'], { cwd });
	expect([refused.status, refused.stdout]).toEqual([2, '']);
	expect(refused.stderr).toMatch(
		/carol.*SyntaxError.*\n.*dave.*lacks.*\n.*nowhere.py.*\nerror: 3 of 5 .*--skip-broken/,
	);
	const { standings, skipped } = json(['arena', 'class', '--skip-broken', '--games', '2', '--out', 'out'], { cwd });
	expect(standings.map(({ name, path }) => [name, path]).sort()).toEqual(
		['alice', 'bob'].map((name) => [name, join(cwd, 'class', name, 'bot.mjs')]),
	);
	expect(skipped.map(({ name }) => name)).toEqual(['carol', 'dave', 'gus']);

	const resumed = run(['arena', 'class', '--out', 'out', '--resume'], { cwd });
	expect(resumed.stdout).toMatch(
		/Did not play\n {2}carol: .*SyntaxError.*\n {2}dave: .*lacks.*\n {2}gus: .*bot.cpp needs/,
	);
	const read = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
	const rows = parse(read('standings.csv'), { bom: true, columns: true });
	expect(rows.map((row) => [row.name, row.skipped])).toEqual([
		...standings.map(({ name }) => [name, '']),
		...skipped.map(({ name, reason }) => [name, reason]),
	]);
	expect(read('index.html').match(/\w+(?=<\/bdi><\/th><td[^>]*><span>Did not play)/g)).toEqual([
		'carol',
		'dave',
		'gus',
	]);
});

test('an entry with no bot fails the check, but does not hold up the others’ tournament', () => {
	const cwd = writeFiles(scratch(), {
		'class/alice/bot.mjs': bot,
		'class/hal/submission.zip': '',
		'class/kim/.keep': '',
	});
	expect(run(['check', 'class'], { cwd })).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/^alice: ok.*hal: failed.*Unpack it.*kim: failed.*is empty.*1 of 3 bots passed/s),
	});
	const { stdout } = run(['arena', 'hunter', 'class', '--gauntlet', '--games', '1', '--out', 'out'], { cwd });
	expect(stdout).toMatch(/Did not play\n {2}hal: .*\n {2}kim: /);
	expect(readFileSync(join(cwd, 'out/index.html'), 'utf8').match(/(?<=<h2>).*(?=<\/h2>)/g)).toEqual([
		'Against <bdi>hunter</bdi>',
		'Games',
	]);
});

test.each([
	['"size":10', '"size":1', /progress.jsonl: It is damaged, since its rules cannot be played/],
	['"wins"', '"w"', /progress.jsonl, line 2: It is damaged.*Remove that line/],
])('a progress file in which %s has become %s is named in the error', (from, to, message) => {
	const progress = readFileSync('test/fixtures/stored/tournament-v1/run1-progress.jsonl', 'utf8');
	const out = writeFiles(scratch(), { 'run1-progress.jsonl': progress.replace(from, to) });
	expect(run(['arena', 'random', 'hunter', '--out', out, '--resume'])).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(message),
	});
});

test.runIf(isLong)('a looping bot forfeits the rest of its match, and two of them share it', () => {
	const cwd = writeFiles(scratch(), { 'loop.mjs': bot.replace('return this.untried.shift();', 'for (;;);') });
	const { standings } = json(['arena', 'a=loop.mjs', 'b=loop.mjs', 'random', '--gauntlet', '--timeout', '0.5'], {
		cwd,
	});
	const rows = standings.map((it) => [it.name, it.winsAgainst, it.forfeited, it.commonestDisqualification?.count]);
	expect(rows.sort()).toEqual([
		['a', { b: 50, random: 0 }, 47 + 97, 6],
		['b', { a: 50 }, 47, 3],
		['random', { a: 100 }, 0, undefined],
	]);
});

test('--resume goes on after kill -9, and then plays again only what has changed', async () => {
	const folder = scratch();
	const [out, hold] = [join(folder, 'out'), join(folder, 'hold')];
	const waits = `newGame(opponent) { if (opponent === 'alpha' && ++games === 2 && existsSync(${JSON.stringify(hold)})) for (;;);`;
	writeFiles(folder, {
		'mine/bot.mjs': `import { existsSync } from 'node:fs'; let games = 0;\n${bot.replace('newGame(_opponentName) {', waits)}`,
	});
	const args = ['arena', 'random', 'alpha', 'hunter', join(folder, 'mine'), '--jobs', '1'];
	const settings = ['--games', '2', '--seed', 's', '--timeout', '600'];
	const whole = withoutTimes(json([...args, ...settings]));
	writeFiles(folder, { hold: '' });
	const killed = startCommand([...args, ...settings, '--out', out]);
	await expect.poll(() => existsSync(join(out, 'run1-match5-alpha-mine-game1.json')), { timeout: 40_000 }).toBe(true);
	expect(run([...args, '--out', out, '--resume'], { home: killed.home }).stderr).toMatch(/Another arena is playing/);
	await killed.kill();
	rmSync(hold);
	appendFileSync(join(out, 'run1-progress.jsonl'), '{"number":');

	const writtenSince = (before = {}) => {
		const records = readdirSync(out).filter((file) => file.includes('-game'));
		const times = Object.fromEntries(records.map((file) => [file, statSync(join(out, file)).mtimeMs]));
		const pairs = records
			.filter((file) => times[file] !== before[file])
			.map((file) => file.split('-').slice(2, 4).join());
		return { times, count: records.length, pairs: [...new Set(pairs)].sort() };
	};
	const atKill = writtenSince();
	expect(withoutTimes(json([...args, '--out', out, '--resume']))).toEqual(whole);
	const resumed = writtenSince(atKill.times);
	expect([resumed.count, resumed.pairs]).toEqual([12, ['alpha,mine', 'hunter,mine', 'random,alpha']]);

	appendFileSync(join(folder, 'mine/bot.mjs'), '// better');
	expect(run([...args, '--out', out, '--resume']).stderr).toMatch(/3 of 6 pairings done.* playing again: mine\./);
	expect(writtenSince(resumed.times)).toMatchObject({ count: 12, pairs: ['alpha,mine', 'hunter,mine', 'random,mine'] });
	expect(run([...args, '--out', out, '--resume', '--games', '3'])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('began with --games 2'),
	});
});

test('a bot that keeps notes has not changed, and a loop in game_over costs it nothing', () => {
	const notes = "gameOver() { appendFileSync('notes.txt', 'x'); for (;;); }";
	const cwd = writeFiles(scratch(), {
		'mine/bot.mjs': `import { appendFileSync } from 'node:fs';\n${bot.replace(/gameOver\(.*/, notes)}`,
		'mine/notes.txt': '',
	});
	const args = ['arena', 'mine', 'random', '--games', '5', '--timeout', '0.5', '--out', 'out'];
	expect(json(args, { cwd }).standings.map(({ disqualified }) => disqualified)).toEqual([0, 0]);
	expect(run([...args, '--resume'], { cwd }).stderr).toMatch(/^Resuming with 1 of 1 pairing done\.\n/);
	expect(readFileSync(join(cwd, 'mine/notes.txt'), 'utf8')).toBe('xxx');
});

test('a tournament of format 1 is resumed with a late entry, and an absent bot loses nothing', () => {
	const out = scratch();
	cpSync('test/fixtures/stored/tournament-v1', out, { recursive: true });
	// An editor may drop the last line's ending.
	writeFiles(out, { 'run1-progress.jsonl': readFileSync(join(out, 'run1-progress.jsonl'), 'utf8').trimEnd() });
	const resume = (...bots) => run(['arena', ...bots, '--out', out, '--resume']);
	expect(resume('density', 'hunter', 'random').stderr).toMatch(/^Resuming with 1 of 3 pairings done\.\n/);
	const { stdout, stderr } = resume('random', 'alpha', 'hunter');
	expect([stderr.split('\n')[0], stdout.split('\n')[0]]).toEqual([
		'Resuming with 3 of 3 pairings done.',
		'12 games, seed stored',
	]);
});

test('names stay text in the page and the spreadsheet, every link works, and the table fits', () => {
	const out = scratch();
	const names = ['=1+1', '<script>alert(1)</script>', '"><img>', '@a;+b, c', '__proto__', '船'.repeat(30)];
	const cwd = writeFiles(scratch(), { '=1+1.mjs': bot });
	const args = ['arena', '=1+1.mjs', ...names.slice(1).map((name) => `${name}=random`), '--games', '2'];
	const { stdout } = run([...args, '--out', out], { cwd, env: { COLUMNS: '50' } });
	expect(stdout.split('\n').filter((line) => stringWidth(line) > 50)).toEqual([]);
	const read = (name) => readFileSync(join(out, name), 'utf8');
	const { standings } = JSON.parse(read('standings.json'));
	expect(standings.map(({ name }) => name).sort()).toEqual(names.toSorted());
	expect(
		parse(read('standings.csv'), { bom: true, columns: true }).map(({ name, wins }) => [name, Number(wins)]),
	).toEqual(standings.map(({ name, wins }) => [name.replace(/^[=@]/, "'$&"), wins]));
	const page = read('index.html');
	// The page's own scripts are the packed games and the viewer.
	const markup = page.replace(/<script type="application\/octet-stream" id="games\d+">[\w+/=]+<\/script>/g, '');
	expect(markup.match(/<script|<img|https?:/g)).toEqual(['<script']);
	const links = [...page.matchAll(/href="([^"]*)"/g)].map(([, link]) => link);
	expect(page.match(/data-outcomes="[WL]{2}"/g)).toHaveLength(15);
	expect(
		links.filter((it) => !(it[0] === '#' ? page.includes(`id="${it.slice(1)}"`) : existsSync(join(out, it)))),
	).toEqual([]);
});

test('a run replaces neither the last one’s standings nor a file of the user’s', () => {
	const out = writeFiles(scratch(), { 'index.html': 'mine' });
	for (const seed of ['first', 'second'])
		run(['arena', 'random', 'alpha', '--games', '1', '--seed', seed, '--out', out]);
	const files = ['index.html', 'run1-index.html', 'run2-index.html', 'run1-standings.json', 'standings.json'];
	expect(files.map((name) => /^mine$|(?<=seed(": "| ))\w+/.exec(readFileSync(join(out, name), 'utf8'))[0])).toEqual([
		'mine',
		'first',
		'second',
		'first',
		'second',
	]);
});
