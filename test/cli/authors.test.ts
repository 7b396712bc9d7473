import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reviewRecord } from '../../source/library/review.js';
import { available, json, starter } from '../support/bots.js';
import { run, scratch } from '../support/command.js';
import { folderOf, writeFiles } from '../support/folders.js';
import { isLong } from '../support/fuzz.js';

const logsIn = (folder) =>
	readdirSync(folder).flatMap((file) => (file.endsWith('.log') ? [readFileSync(join(folder, file), 'utf8')] : []));

describe('compare', () => {
	test('stops early with a verdict, the same whatever --jobs is, on pairs that have the same fleets', () => {
		const out = scratch();
		const result = json(['compare', 'alpha', 'hunter', '--seed', 's', '--out', out, '--jobs', '2']);
		const { verdict, games, difference, interval, bots } = result;
		expect([verdict, difference]).toEqual(['second', (bots[0].wins - bots[1].wins) / games]);
		expect([games < 100, interval[0] < difference, difference < interval[1], interval[1] < 0]).not.toContain(false);
		expect(json(['compare', 'alpha', 'hunter', '--seed', 's', '--jobs', '1'])).toEqual(result);
		const [one, other] = [1, 2].map((it) => JSON.parse(readFileSync(join(out, `run1-compare${it}-game0002.json`))));
		expect([one.fleets, one.names]).toEqual([other.fleets, other.names.toReversed()]);
	});

	test('takes the luck out, says why it stopped, and plays on with --all', () => {
		const args = ['compare', 'hunter', 'density', '--seed', 's'];
		expect(run(args).stdout).toMatch(
			/^density is stronger.*with the luck taken out.*\n[1-4]\d games.*stopped as soon as.*--all/s,
		);
		const { games, verdict, differenceLessLuck, interval } = json([...args, '--all', '--games', '60']);
		expect([games, verdict, interval[0] < differenceLessLuck, differenceLessLuck < interval[1]]).toEqual([
			60,
			'second',
			true,
			true,
		]);
	});

	test('says when it cannot tell', () => {
		expect(run(['compare', 'a=random', 'b=random', '--rules', 'melee']).stdout).toMatch(
			/^Undecided: a and b are within 5/,
		);
		expect(run(['compare', 'alpha', 'hunter', '--games', '4']).stdout).toMatch(/^Undecided: .* Raise --games/);
	});
});

test('review sums up the records that bench keeps, with each set of rules apart', () => {
	const cwd = scratch();
	for (const rules of ['quick', 'tactics'])
		run(['bench', 'random', '--rules', rules, '--games', '3', '--seed', 's', '--out', 'out'], { cwd });
	const files = readdirSync(join(cwd, 'out')).map((file) => join('out', file));
	const alone = files
		.slice(0, 3)
		.map((file) => reviewRecord(JSON.parse(readFileSync(join(cwd, file), 'utf8'))).seats[0]);
	writeFiles(cwd, { 'out/cut.json': '{"version":', 'out/standings.json': '{}' });
	const { games, players, skipped } = json(['review', 'out', files[0]], { cwd });
	expect([games, skipped.map(({ file }) => file)]).toEqual([6, [join('out', 'cut.json')]]);
	expect(players).toMatchObject([
		{ name: 'random', games: 3, strength: expect.closeTo(alone.reduce((sum, it) => sum + it.strength / 3, 0)) },
		{ name: 'random', games: 3, strength: null },
	]);
	expect(players[0].worstGames[0].cost).toBeCloseTo(Math.max(...alone.map((it) => it.shotsLost)));
	expect(run(['review', ...files, '--jobs', '1'], { cwd })).toMatchObject({
		stdout: expect.stringMatching(
			/^Reviewed 6 games.*random \(quick\): costliest faults.*Firing at a cell again.*worst games/s,
		),
		stderr: expect.stringMatching(/6 of 6 games\n$/),
	});
	expect(run(['review', scratch()])).toMatchObject({ status: 2, stderr: expect.stringContaining('no game record') });
});

describe.skipIf(!available.python || !available.ruby)('in three languages', () => {
	/** Gives a folder that holds the starters of each protocol, in folders named 1 and 2. */
	function starters() {
		const cwd = scratch();
		for (const extension of ['mjs', 'rb', 'py'])
			for (const protocol of ['1', '2'])
				run(['new-bot', `${protocol}/${extension}${protocol}.${extension}`, '--protocol', protocol], { cwd });
		return cwd;
	}

	test.runIf(isLong)('starters of the first protocol repeat a seeded run', () => {
		const cwd = starters();
		const recordsOf = (seed, out) => {
			const { standings } = json(['arena', '1', 'random', '--gauntlet', '--games', '1', '--seed', seed, '--out', out], {
				cwd,
			});
			expect(standings.map(({ disqualified }) => disqualified)).toEqual([0, 0, 0, 0]);
			return readdirSync(join(cwd, out)).flatMap((file) =>
				/game/.test(file) ? [readFileSync(join(cwd, out, file), 'utf8')] : [],
			);
		};
		const first = recordsOf('s', 'a');
		expect(recordsOf('s', 'b')).toEqual(first);
		expect(recordsOf('t', 'c').filter((record) => first.includes(record))).toEqual([]);
	});

	test('starters of the second protocol play a melee, and one of the first is left out', () => {
		const cwd = starters();
		const { standings, skipped } = json(
			['arena', '2', '1/mjs1.mjs', '--rules', 'melee', '--games', '2', '--skip-broken'],
			{ cwd },
		);
		expect(standings.map(({ wins, draws, losses, disqualified }) => [wins + draws + losses, disqualified])).toEqual(
			Array(3).fill([4, 0]),
		);
		expect(skipped).toMatchObject([{ name: 'mjs1', reason: expect.stringContaining('classic rules only') }]);
	});

	test.runIf(isLong)('starters of the second protocol work with check, bench, watch and play', () => {
		const cwd = starters();
		expect(run(['check', '2', '--salvo', '--no-touch', '--size', '7', '--ships', '3,2,2'], { cwd }).status).toBe(0);
		expect(json(['bench', '2/py2.py', '--rules', 'tactics', '--games', '2'], { cwd }).games).toBe(2);
		expect(run(['watch', '2/rb2.rb', '2/mjs2.mjs', '--rules', 'melee'], { cwd }).stdout).toMatch(/(wins!|Nobody.*)\n$/);
		const played = run(['play', '--rules', 'quick', '--opponent', '2/py2.py'], { cwd, input: '0\n0\n'.repeat(40) });
		expect(played.stdout).toMatch(/You lose\.\.\.\n$/);
	});

	test('check says what is wrong with each, in its author’s terms', () => {
		const [js, ruby, python] = ['mjs', 'rb', 'py'].map(starter);
		const cwd = writeFiles(scratch(), {
			'bom.py': python.replace('bot = Starter()', 'bot = Starter()\nreplies.write("\\ufeff")'),
			'chatty.py': python.replace(
				'replies, sys.stdout = sys.stdout, sys.stderr',
				'replies = sys.stdout\nprint("hello")',
			),
			crlf: `#!/usr/bin/env python3\n${python}`.replaceAll('\n', '\r\n'),
			'deaf.mjs': js.replace('targetResult(', 'target_result('),
			'deep.mjs': `${js.replace('this.untried.shift()', 'outer()')}\nfunction outer() { inner(); }\nfunction inner() { null.x; }`,
			'deep.rb': ruby
				.replace('@untried.shift', 'outer')
				.replace('  private', '  def outer; inner; end\n  def inner; nil.x; end'),
			'forgetful.mjs': js
				.replace('this.freeRows = ', 'this.freeRows ??= ')
				.replace('[...rows]);\n\t}', "[...'ABCDE']);\n\t}"),
			'hearing.rb': ruby.replace('return if !was_hit', 'raise "ouch" if was_hit\n    return if !was_hit'),
			'slow-start.py': `import time\ntime.sleep(3)\n${python}`,
		});
		const { status, stdout } = run(['check', '.', '--seed', 's', '--timeout', '2', '--jobs', '4'], { cwd });
		const reports = stdout.split(/^(?=\S)/m);
		expect([status, ...reports]).toEqual([
			1,
			...[
				/^bom: ok/,
				/^chatty: failed before any game.*wrote "hello".*to standard error/s,
				/^crlf: failed.*Windows line endings/s,
				/^deaf: ok.*no targetResult/s,
				/^deep.mjs: failed in game 1, turn 1.*nextTarget failed with TypeError.*at inner.*at outer.*nextTarget/s,
				/^deep.rb: failed in game 1, turn 1.*NoMethodError.*inner.*outer.*next_target/s,
				/^forgetful: failed in game 2, before its first shot.*carrierPlacement returned/s,
				/^hearing: failed in game 1, turn \d+.*target_result failed with RuntimeError: ouch/s,
				/^slow-start: ok/,
				/^3 of 9 bots passed, with seed s/,
			].map((pattern) => expect.stringMatching(pattern)),
		]);
	});

	// It takes the whole time for loading to learn that a bot is silent.
	test.runIf(isLong)('check tells a silent Python bot to flush', () => {
		const cwd = writeFiles(scratch(), { 'silent.py': starter('py').replace(', flush=True', '') });
		const { stdout } = run(['check', 'silent.py', '--timeout', '2'], { cwd, env: { PYTHONUNBUFFERED: '' } });
		expect(stdout).toMatch(/^silent: failed.*must flush.*flush=True/s);
	});

	test.each(['', '-2'])('an exception costs the Python starter%s a game, and not its process', (protocol) => {
		const code = readFileSync(`source/agents/assets/starter${protocol}.py`, 'utf8')
			.replace(/def (next_target|act)\(.*\n/, '$&        calls.append(0); 1 / (len(calls) - 1)\n')
			.replace('class Starter', 'calls = []\nclass Starter');
		const cwd = writeFiles(scratch(), { 'once.py': code });
		const { standings } = json(['arena', 'once.py', 'random', '--games', '2'], { cwd });
		expect(standings.find(({ name }) => name === 'once')).toMatchObject({
			disqualified: 1,
			commonestDisqualification: { reason: expect.stringContaining('failed with ZeroDivisionError') },
		});
	});

	test('a command that did not ask for several requests at once gets one at a time', () => {
		const byChunk = starter('py')
			.replace('{"pipelining": True}', 'None')
			.replace('for line in sys.stdin:', 'for line in iter(lambda: os.read(0, 9999), b""):');
		const cwd = writeFiles(scratch(), { 'bots/chunk.py': byChunk });
		const { standings } = json(['arena', ...Array(2).fill('exec:python3 bots/chunk.py'), '--games', '2'], { cwd });
		expect(standings.map(({ disqualified }) => disqualified)).toEqual([0, 0]);
	});

	test.skipIf(process.platform !== 'linux')('pages that forked workers share are counted once', () => {
		const forks =
			'import os, time\ntable = b"x" * 150_000_000\nfor _ in range(4):\n    if os.fork() == 0: time.sleep(60); os._exit(0)\ntime.sleep(0.5)\n';
		const cwd = writeFiles(scratch(), { 'forks.py': forks + starter('py') });
		expect(run(['check', 'forks.py'], { cwd }).stdout).toMatch(/^forks: ok/);
	});
});

test('a log marks games and turns, holds the whole trace, and on request the protocol', () => {
	const bot = starter('mjs').replace(
		'return this.untried.shift();',
		"console.log('aiming'); return this.untried.length > 98 ? this.untried.shift() : deep();",
	);
	const cwd = writeFiles(scratch(), { 'bot.mjs': `${bot}\nfunction deep() { throw new Error('lost'); }` });
	run(['bench', 'bot.mjs', '--games', '1', '--out', 'out'], { cwd });
	expect(logsIn(join(cwd, 'out'))).toEqual([
		expect.stringMatching(
			/^--- game 1, turn 1 ---\naiming\n--- game 1, turn 2 ---\naiming\n--- game 1, turn 3 ---\naiming\n.*Error: lost\n +at deep .*\n +at Starter.nextTarget.*! Disqualified/s,
		),
	]);
	const { stderr } = run(['arena', 'bot.mjs', 'random', '--games', '1', '--trace'], { cwd });
	expect(stderr).toMatch(/^bot: > \{"jsonrpc":"2.0","id":7,"method":"next_target","params":\[\]\}$/m);
	expect(stderr).toMatch(/^bot: < \{"jsonrpc":"2.0","id":7,"result":"[A-J]\d+"\}$/m);
});

const inManual = (language) =>
	new RegExp(`^\`\`\`${language}\n([^\`]*)`, 'm').exec(readFileSync('docs/bots.md', 'utf8'))[1];

test('the manual’s sample request is one that a bot gets, under its own name', () => {
	const cwd = folderOf({ 'pilot.mjs': readFileSync('source/agents/assets/starter-2.mjs', 'utf8') });
	const { stderr } = run(['check', 'pilot.mjs', '--size', '3', '--ships', '2', '--seed', '1', '--trace'], { cwd });
	const requests = [...stderr.matchAll(/^pilot: > (.*"act".*)/gm)].map(([, line]) => JSON.parse(line));
	expect(requests[1]).toEqual(JSON.parse(inManual('json')));
});

test.skipIf(!available.c)('the manual’s bot in C is built by its run script, and passes', () => {
	const cwd = writeFiles(scratch(), { 'gus/bot.c': inManual('c'), 'gus/run': inManual('bash') });
	chmodSync(join(cwd, 'gus/run'), 0o755);
	expect(run(['check', 'gus'], { cwd })).toMatchObject({ status: 0, stdout: expect.stringMatching(/: ok/) });
});

test('the manual’s bot stands on the solver, with nothing installed', () => {
	const cwd = folderOf({ 'solver.mjs': inManual('javascript') });
	expect(json(['bench', 'solver.mjs', '--rules', 'salvo', '--games', '2', '--seed', 's'], { cwd })).toMatchObject({
		games: 2,
		meanShots: expect.toSatisfy((shots) => shots < 75),
	});
});

test.skipIf(!available.ruby)(
	'a player for Ruby 1.8 runs from its folder or its gem, and only such a one is translated',
	() => {
		const [cwd, temporary] = [scratch(), scratch()];
		cpSync(resolve('test/fixtures/bots/relic-0.1'), join(cwd, 'relic-0.1'), { recursive: true });
		execFileSync('tar', ['czf', 'data.tar.gz', '-C', 'relic-0.1', 'Battleship.Rakefile', 'lib'], { cwd });
		execFileSync('tar', ['cf', 'relic-0.2.gem', 'data.tar.gz'], { cwd });
		const { standings } = json(['arena', 'relic-0.1', 'relic-0.2.gem', '--games', '2'], {
			cwd,
			env: { TMPDIR: temporary },
		});
		expect([...standings.map(({ disqualified }) => disqualified), readdirSync(temporary)]).toEqual([0, 0, []]);
		rmSync(join(cwd, 'relic-0.1/Battleship.Rakefile'));
		writeFiles(cwd, { 'empty.gem': 'not a gem' });
		expect(run(['check', 'relic-0.1', 'empty.gem'], { cwd }).stdout).toMatch(/SyntaxError.*empty.gem is not a gem/s);
	},
);
