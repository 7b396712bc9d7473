import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allCoordinates } from '../../source/agents/player.js';
import { replay } from '../../source/index.js';
import { available, json } from '../support/bots.js';
import { command, run, scratch } from '../support/command.js';
import { isLong, sized } from '../support/fuzz.js';

// Every path below has a space in it.
const bots = scratch();
cpSync(new URL('../fixtures/bots', import.meta.url), bots, { recursive: true });
const moody = {
	js: join(bots, 'moody.mjs'),
	ruby: join(bots, 'old_timer-1.0'),
	python: `exec:python3 "${join(bots, 'moody.py')}"`,
};

const offences = {
	js: [
		['throw', /next_target failed with RangeError: {2}\[2Jout of ideas \(moody.mjs:\d+\)/],
		['stray', /exited with status 1: RangeError.*moody.mjs:\d+/],
		['loop', /next_target took more than 1 s/],
		['exit', /exited with status 3/],
		['memory', /used more than 512 MB/],
	],
	ruby: [
		['overflow', /SystemStackError/],
		['exit', /exited with status 3/],
		['loop', /took more than 1 s/],
		['nil', /returned null/],
	],
	python: [
		['chatter', /broke the protocol: it wrote "thinking..."/],
		['id', /broke the protocol/],
		['crash', /exited with status 1: .*ValueError: no idea/],
		['flood', /flooded its output/],
	],
};

/** Each offence costs a whole arena, so the quick run tries only these. */
const sampled = { js: ['throw', 'loop', 'exit'], ruby: ['overflow'], python: ['chatter'] };

for (const language of ['js', 'ruby', 'python']) {
	describe.skipIf(!available[language])(`a ${language} bot`, () => {
		test('from new-bot runs with the printed command, and is never overwritten', () => {
			const cwd = scratch();
			const printed = run(['new-bot', 'my random', '--lang', language], { cwd }).stdout.trim().split('\n').at(-1);
			const line = printed.replace('battleship-tui', `"${process.execPath}" "${command}"`);
			const { standings } = JSON.parse(
				spawnSync(`${line} --games 4 --json`, { cwd, shell: true, encoding: 'utf8' }).stdout,
			);
			expect(standings).toContainEqual(expect.objectContaining({ name: 'my random', disqualified: 0 }));
			const [file] = readdirSync(cwd);
			writeFileSync(join(cwd, file), 'mine');
			expect(run(['new-bot', 'my random', '--lang', language], { cwd }).status).toBe(2);
			expect(readFileSync(join(cwd, file), 'utf8')).toBe('mine');
		});

		test.each(offences[language].filter(([mood]) => isLong || sampled[language].includes(mood)))(
			'that commits "%s" loses that game and no more',
			(mood, reason) => {
				const env = { MOOD: mood, MARKER: join(scratch(), 'done') };
				const { standings } = json(
					['arena', moody[language], 'random', '--games', '3', '--timeout', mood === 'loop' ? '1' : '20'],
					{ env },
				);
				const bot = standings.find(({ name }) => name !== 'random');
				expect([bot.wins + bot.losses, bot.disqualified]).toEqual([3, 1]);
				expect(bot.commonestDisqualification.reason).toMatch(reason);
			},
		);

		test('that cannot be loaded is reported before any game, with its own error', () => {
			const path = join(scratch(), `broken.${{ js: 'mjs', ruby: 'rb', python: 'py' }[language]}`);
			writeFileSync(path, '\nclass (');
			const { status, stdout, stderr } = run([
				'arena',
				'random',
				language === 'python' ? `exec:python3 -S "${path}"` : path,
			]);
			expect([status, stdout]).toEqual([2, '']);
			expect(stderr).toMatch(/^error: The bot broken could not be loaded: .*SyntaxError.*\n$/);
		});

		test.runIf(isLong || language === 'js')('is measured by bench, and plays a person', () => {
			expect(json(['bench', moody[language], '--games', '3'])).toMatchObject({ games: 3, disqualified: 0 });
			const { status, stdout } = run(['play', '--auto-place', '--opponent', moody[language]], {
				input: allCoordinates.join('\n'),
			});
			expect([status, stdout]).toEqual([0, expect.stringMatching(/was shot![\s\S]*You (win!|lose\.\.\.)\n$/)]);
		});
	});
}

test.skipIf(!available.ruby)('--out keeps records that replay, and one Ruby instance plays the match', () => {
	const out = join(scratch(), 'games');
	for (let again = 0; again < 2; again++) json(['arena', moody.ruby, 'hunter', '--games', '2', '--out', out]);
	const read = (ending) =>
		readdirSync(out)
			.filter((file) => ending.test(file))
			.map((file) => readFileSync(join(out, file), 'utf8'));
	const records = read(/game\d+\.json$/).map((text) => JSON.parse(text));
	expect(records.map(({ names }) => names[0])).toEqual(['old_timer-1.0', 'hunter', 'old_timer-1.0', 'hunter']);
	for (const record of records) expect(replay(record).value.progress.outcome).not.toBeNull();
	expect(
		read(/\.log$/)[0]
			.replaceAll(/=\d+|victory|defeat/g, '')
			.split('\n')
			.slice(0, 6),
	).toEqual([
		'--- game 1 against hunter, start (BATTLESHIP_SEED) ---',
		'game 1 against hunter',
		'--- game 1 against hunter, end ---',
		':',
		'--- game 2 against hunter, start (BATTLESHIP_SEED) ---',
		'game 2 against hunter',
	]);
});

test.skipIf(!available.python)('a bot that exits after game_over loses nothing by it', () => {
	const { standings } = json(['arena', moody.python, 'random', '--games', sized('3', '6')], { env: { SIGN_OFF: '1' } });
	expect(standings.map(({ disqualified }) => disqualified)).toEqual([0, 0]);
});

test.skipIf(!available.python)('new-bot knows every module of this Python', () => {
	const program = 'import sys; print(*getattr(sys, "stdlib_module_names", ["bisect"]))';
	const modules = spawnSync('python3', ['-c', program], { encoding: 'utf8' }).stdout.trim().split(' ');
	const known = readFileSync('source/agents/assets/python-modules.txt', 'utf8').split(/\s+/);
	expect(modules.filter((name) => !known.includes(name))).toEqual([]);
});

test.skipIf(!available.ruby)('a Ruby bot hides no standard library, from itself or from another bot', () => {
	const cwd = scratch();
	const names = ['set.rb', 'time/time.rb'];
	for (const name of names) {
		run(['new-bot', name], { cwd });
		appendFileSync(join(cwd, name), "require 'set'\nrequire 'time'\nSet.new([Time.parse('2008-11-01')])\n");
	}
	expect(json(['arena', ...names, '--games', '1'], { cwd }).games).toBe(1);
});

test('missing Ruby gets a clear message', () => {
	expect(run(['arena', moody.ruby, 'random'], { env: { PATH: '' } })).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('needs Ruby'),
	});
});

test('a bot that offends against a person loses the game', () => {
	const env = { MOOD: 'exit', MARKER: join(scratch(), 'done') };
	expect(run(['play', '--auto-place', '--opponent', moody.js], { input: 'a1\n', env }).stdout).toMatch(
		/was disqualified.*status 3[\s\S]*You win!/,
	);
});

test.each(['SIGINT', 'SIGKILL'])('no process outlives %s', async (signal) => {
	const marker = join(scratch(), 'done');
	const args = [
		command,
		'arena',
		'random',
		'alpha',
		moody.js,
		'--games',
		'5',
		'--jobs',
		'1',
		'--timeout',
		'600',
		'--json',
	];
	const arena = spawn(process.execPath, args, { env: { ...process.env, MOOD: 'hang', MARKER: marker } });
	const printed = arena.stdout.toArray();
	await expect.poll(() => existsSync(`${marker}.pids`), { timeout: 20_000 }).toBe(true);
	arena.kill(signal);
	const [status] = await once(arena, 'exit');
	const pids = readFileSync(`${marker}.pids`, 'utf8').trim().replace(' ', ',');
	const living = () =>
		spawnSync('ps', ['-o', 'stat=', '-p', pids], { encoding: 'utf8' }).stdout.replaceAll(/Z.*|\s/g, '');
	await expect.poll(living, { timeout: 10_000 }).toBe('');
	if (signal === 'SIGINT')
		expect([status, JSON.parse((await printed).join(''))]).toMatchObject([130, { games: 5, interrupted: true }]);
});

test.runIf(isLong)('a seed gives the same bench whatever --jobs is', () => {
	const args = ['bench', 'hunter', '--rules', 'tactics', '--games', '200', '--seed', 's'];
	const [one, three] = ['1', '3'].map((jobs) => {
		const { millisecondsPerMove: _, ...bench } = json([...args, '--jobs', jobs]);
		return bench;
	});
	expect(three).toEqual(one);
});

test('a seed gives the same result whatever --jobs is', () => {
	const args = ['arena', 'random', 'alpha', 'hunter', 'hunter', '--games', '20', '--seed', 's'];
	// The time that a move takes depends on the machine's load, and not on the seed.
	const [one, three] = ['1', '3'].map((jobs) =>
		run([...args, '--jobs', jobs]).stdout.replaceAll(/ +<?[\d.]+ ms$/gm, ''),
	);
	expect(three).toEqual(one);
	expect(one).toMatchSnapshot();
});

test('bench agrees with the known mean for random shots', () => {
	const count = sized(500, 3000);
	const { games, meanShots, standardError } = json(['bench', 'random', '--games', `${count}`, '--seed', 's']);
	expect(games).toBe(count);
	// The last of 17 cells among 100 is expected at 17 × 101 / 18.
	expect(Math.abs(meanShots - (17 * 101) / 18)).toBeLessThan(3 * standardError);
});

test.each([
	[['arena', 'random'], /2 to 64 bots/],
	[['arena', 'random', 'nowhere.js'], /no bot or file "nowhere.js"/],
	[['arena', 'random', 'exec:no-such-command-here'], /could not be loaded.*not found/],
	[['arena', 'random', 'alpha', '--games', '0'], /--games/],
	[['arena', 'random', 'alpha', '--timeout', 'soon'], /--timeout/],
	[['--seed', '1', 'arena', 'random', 'alpha'], /flags go after/],
	[['arena', 'random', 'alpha', '--resume'], /--resume needs --out/],
	[['arena', 'random', 'alpha', '--resume', '--out', 'nowhere'], /no tournament in nowhere/],
	[['arena', 'random', '=alpha'], /cannot name a bot/],
	[['compare', 'random', 'alpha', '--games', '1'], /at least 2/],
	[['watch', 'random'], /2 to 8 bots/],
	[['bench', 'alpha', '--rules', 'quick'], /classic rules only/],
	[['play', '--opponent', 'alpha', '--size', '9'], /classic rules only/],
	[['new-bot', 'x', '--lang', 'cobol'], /js, ruby, python/],
	[['new-bot', 'bisect', '--lang', 'python'], /would hide Python's own bisect module/],
	[['new-bot', 'bots/_random.py'], /would hide Python's own _random module/],
])('%j is refused', (args, cause) => {
	expect(run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
