import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../source/index.js';
import { command, run, scratch } from '../support/command.js';

const cells = [...'ABCDEFGHIJ'].flatMap((row) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((column) => row + column));
const play = ['play', '--auto-place', '--seed', 'files'];
const json = (args, options) => JSON.parse(run([...args, '--json'], options).stdout);

test('a piped game is resumed, reviewed, replayed and counted', () => {
	const home = scratch();
	expect(run(['resume'], { home })).toMatchObject({ status: 2, stderr: expect.stringMatching(/no game to resume/) });
	run(play, { home, input: cells.slice(0, 9).join('\n') });
	expect(json(['review'], { home })).toMatchObject({ finished: false, seats: [{ name: 'Player' }] });
	const ending = run(['resume'], { home, input: cells.slice(9).join('\n') }).stdout;
	expect(ending.slice(-2000)).toBe(run(play, { input: cells.join('\n') }).stdout.slice(-2000));

	const review = json(['review'], { home });
	expect(review).toMatchObject({
		finished: true,
		winner: 1,
		assisted: false,
		seats: [
			{ name: 'Player', place: 2 },
			{ name: 'Hunter', place: 1 },
		],
	});
	expect(review.winChances.map((chances) => chances.at(-1))).toEqual([0, 1]);
	expect(review.seats[0].shots[0]).toMatchObject({ fault: 'few-ways', reason: expect.stringContaining('corner') });
	expect(json(['stats'], { home })).toMatchObject({ games: 1, losses: 1, accuracy: [review.seats[0].accuracy] });
	expect(run(['replay'], { home }).stdout).toMatch(
		/^Turn 1\. You fired at A1 .*Doubtful.* corner in 10 ways[\s\S]*Hunter won in turn \d+\.\n$/,
	);
});

test('the review of an open game names no cell that is still to be shot', () => {
	const home = scratch();
	run(play, { home, input: 'A1\nJ10' });
	expect(json(['review'], { home }).seats[0].shots).toMatchObject([{ best: null, grade: 'doubtful' }, { best: null }]);
	for (const name of ['review', 'replay'])
		expect(new Set(run([name], { home }).stdout.match(/\b[A-J]\d+\b/g))).toEqual(new Set(['A1', 'J10']));
});

test('hint and odds in plain mode cost no turn, and mark the game', () => {
	const home = scratch();
	expect(run(play, { home, input: 'hint\nodds\nresign' }).stdout).toMatch(/Try [A-J]\d+, .*%[\s\S]*Chance of a hit/);
	expect(json(['review'], { home })).toMatchObject({ assisted: true, seats: [{ shots: [] }, { shots: [] }] });
});

test('a game against an outside bot is replayed, and not resumed', () => {
	const home = scratch();
	run(['new-bot', 'mate'], { cwd: home });
	run([...play, '--opponent', 'mate.mjs'], { home, cwd: home, input: 'A1\nA2' });
	expect(run(['resume'], { home })).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(/replayed, but not resumed/),
	});
	expect(run(['replay'], { home }).stdout).toContain('Turn 2. You fired at A2');
});

test('admiral learns from every one of several games that end together', async () => {
	const home = scratch();
	const games = Array.from({ length: 4 }, () =>
		spawn(process.execPath, [command, 'play', '--auto-place', '--opponent', 'admiral'], {
			env: { ...process.env, BATTLESHIP_TUI_HOME: home },
		}),
	);
	await Promise.all(games.map((game) => game.stdin.write('A1\n') && once(game.stdout, 'data')));
	await Promise.all(games.map((game) => game.stdin.end('resign\n') && game.stdout.resume() && once(game, 'close')));
	const [file] = readdirSync(join(home, 'habits'));
	expect(JSON.parse(readFileSync(join(home, 'habits', file), 'utf8')).habits.games).toBe(4);
});

test('an arena record is reviewed', () => {
	const out = scratch();
	run(['arena', 'alpha', 'density', '--games', '1', '--seed', '1', '--out', out]);
	const { seats } = json(['review', join(out, 'run1-match1-alpha-density-game1.json')]);
	expect(seats.map(({ name }) => name)).toEqual(['alpha', 'density']);
	expect(seats[1].accuracy).toBeGreaterThan(seats[0].accuracy);
});

test.skipIf(process.platform === 'win32')(
	'on a disk that fills up, the game goes on, warns once, and keeps its last whole save',
	() => {
		const home = scratch();
		const { status, stdout, stderr } = spawnSync(
			'bash',
			['-c', 'trap "" XFSZ; ulimit -f 2; exec "$@"', '-', process.execPath, command, ...play],
			{
				input: cells.join('\n'),
				encoding: 'utf8',
				env: { ...process.env, BATTLESHIP_TUI_HOME: home },
			},
		);
		expect({ status, stderr }).toEqual({
			status: 0,
			stderr: expect.stringMatching(/^warning: This game cannot be saved[^\n]*\n$/),
		});
		expect(stdout).toMatch(/You lose\.\.\.\n$/);
		expect(json(['review'], { home }).seats[0].shots.length).toBeGreaterThan(3);
		expect(readdirSync(join(home, 'saves'))).toHaveLength(1);
	},
);

describe('the stored formats of version 1', () => {
	function storedHome() {
		const home = scratch();
		cpSync(new URL('../fixtures/stored/v1', import.meta.url), home, { recursive: true });
		return home;
	}

	test('finished games are counted and reviewed', () => {
		const home = storedHome();
		expect(run(['stats'], { home })).toMatchSnapshot();
		const ends = readdirSync(join(home, 'games')).map((name) => json(['review', join(home, 'games', name)]));
		expect(ends.map(({ winner, race }) => [winner, race[0].length])).toMatchSnapshot();
	});

	test('a save resumes, with its habits', () => {
		const { status, stdout, stderr } = run(['resume'], { home: storedHome() });
		expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
		expect(stdout).toMatchSnapshot();
	});

	test('habits are read, and added to', () => {
		const home = storedHome();
		expect(run(['play', '--auto-place', '--opponent', 'admiral'], { home, input: cells.join('\n') }).stderr).toBe('');
		const [file] = readdirSync(join(home, 'habits'));
		expect(JSON.parse(readFileSync(join(home, 'habits', file), 'utf8')).habits.games).toBe(2);
	});

	test('statistics say what admiral has learned, and name damaged habits', () => {
		const home = storedHome();
		cpSync(join(home, 'habits-located'), join(home, 'habits'), { recursive: true });
		writeFileSync(join(home, 'habits', '6x6-4-3-2-2-any-hit.json'), '{');
		const { status, stdout, stderr } = run(['stats', '--json'], { home });
		expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/^warning: Left out .*any-hit/) });
		expect(JSON.parse(stdout).learned).toEqual([
			{
				size: 10,
				ships: [5, 4, 3, 3, 2],
				sinking: 'all-cells',
				noTouch: false,
				games: 3,
				habit: 'ships-along-edge',
				sentence: 'Of the last 15 ships I located, you put all 15 along the edge.',
			},
		]);
	});

	test('statistics name a damaged game, and count one that was saved again by an editor', () => {
		const home = storedHome();
		const { games } = json(['stats'], { home });
		const [first, second] = readdirSync(join(home, 'games')).map((name) => join(home, 'games', name));
		writeFileSync(first, readFileSync(first, 'utf8').slice(0, 900));
		writeFileSync(second, `\ufeff${readFileSync(second, 'utf8').replaceAll('\n', '\r\n')}`);
		const { stdout, stderr } = run(['stats', '--json'], { home });
		expect(JSON.parse(stdout).games).toBe(games - 1);
		expect(stderr).toContain(`${first}: It is damaged`);
	});
});

test('a game with named hits is told, saved, resumed, coached and counted', () => {
	const home = scratch();
	const first = run([...play, '--name-hits'], { home, input: cells.slice(0, 22).join('\n') }).stdout;
	expect(first).toMatch(/You fired at (\w+) and hit the (\w+)\.[\s\S]*Hunter: .*\2 \(\d, hit at \1\)/);
	const rest = run(['resume'], { home, input: ['hint', ...cells.slice(22)].join('\n') }).stdout;
	expect(rest).toMatch(/A hit says which ship it struck[\s\S]*Try [\s\S]*You lose\.\.\.\n$/);
	expect(json(['review'], { home })).toMatchObject({ rules: { nameHits: true }, finished: true });
	expect(json(['stats'], { home }).games).toBe(1);
});

test('where hits are named, a scan says whose each cell is', () => {
	const flags = ['--name-hits', '--scans', '1', '--scan-size', '4', '--seed', '3', '--auto-place'];
	expect(run(['play', ...flags], { input: 'scan\nA5\n' }).stdout).toMatch(/A6 \(submarine\), B8 \(battleship\)/);
});

test('the stored format of version 2 opens', () => {
	const home = scratch();
	cpSync(new URL('../fixtures/stored/v2', import.meta.url), home, { recursive: true });
	const [file] = readdirSync(join(home, 'games')).map((name) => join(home, 'games', name));
	expect([json(['stats'], { home }).games, json(['review', file]).rules.nameHits]).toEqual([1, true]);
	expect(replay(JSON.parse(readFileSync(file, 'utf8'))).value.progress.outcome).toEqual({ winner: 1 });
	expect(run(['resume'], { home })).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('which ship it struck'),
	});
});

describe('advise', () => {
	test('takes a fleet to be random, unless it is told that a person hid it', () => {
		const input = 'E5 miss\nE6 hit';
		expect(json(['advise', '--against', 'random'], { input })).toEqual(json(['advise'], { input }));
		const { odds, exact, layouts } = json(['advise', '--against', 'people']);
		expect([odds[0][0].toFixed(2), odds[4][4].toFixed(2), exact, layouts]).toEqual(['0.18', '0.15', false, undefined]);
		expect(run(['advise', '--against', 'people'], { input }).stdout).toContain('a person hid the fleet');
		expect(run(['advise', '--against', 'robots'])).toMatchObject({
			status: 2,
			stderr: expect.stringMatching(/people, random/),
		});
	});

	test.each([[[]], [['--name-hits']]])('counts only the layouts that agree with a named hit (%j)', (flags) => {
		const layoutsAfter = (input) => json(['advise', '--size', '3', '--ships', '3,2', ...flags], { input }).layouts;
		// By hand: 2 ways for A through the corner, with 7 for B each; 2 ways for B, with 3 for A each.
		expect(['A1 hit A', 'A1 hit B', 'A1 hit'].map(layoutsAfter)).toEqual(['14', '6', '20']);
	});

	test('counts the empty board', () => {
		const { odds, ...rest } = json(['advise']);
		expect(rest).toEqual({ best: expect.stringMatching(/^[A-J]\d+$/), exact: true, layouts: '30093975536', shots: 0 });
		expect(odds.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(17, 9);
	});

	test('reads a file and a pipe alike, and gives shot cells no chance', () => {
		const file = join(scratch(), 'shots.txt');
		const input = 'A1 hit\nB1 miss\n';
		writeFileSync(file, Buffer.from(`\ufeff${input}`, 'utf16le'));
		const advice = json(['advise', file]);
		expect(advice).toEqual(json(['advise'], { input }));
		expect([advice.best, advice.odds[0][0], advice.odds[1][0], advice.odds[0][1]]).toEqual(['A2', 0, 0, 1]);
	});

	test('says how many shots it read, what it passed over, and how it took the destroyer', () => {
		expect(run(['advise'], { input: 'My game\n#1 E4 hit\n#2 E5 hit\n#3 E6 destroyer sunk' })).toMatchObject({
			status: 0,
			stdout: expect.stringMatching(/^Read 3 shots\.\nThe destroyer was taken to have 3 cells/),
			stderr: 'warning: Line 1: "My game" was taken as a title.\n',
		});
	});

	test('answers a Russian list in its own rows too', () => {
		expect(run(['advise', '--rules', 'russian'], { input: 'В1 hit\nБ1 miss\nГ1 miss' }).stdout).toMatch(
			/Try C2.*\n.* В2\.\n$/,
		);
	});

	test('refuses an impossible answer, and input past its limit', () => {
		expect(run(['advise'], { input: 'A1 miss\nA2 sunk 5' })).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringMatching(/Line 2/),
		});
		expect(run(['advise'], { input: '#'.repeat(2 ** 20 + 1) }).stderr).toMatch(/limit of 1 MB/);
	});
});
