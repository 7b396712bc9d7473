import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installed, run, scratch } from '../support/command.js';

const everyCell = (size, write) =>
	Array.from({ length: size * size }, (_, index) => write(Math.floor(index / size), index % size)).join('\n');

test.each([
	[['--nonsense'], /unknown option '--nonsense'/],
	[['plya'], /unknown command 'plya'/],
	[['play', 'extra'], /too many arguments/],
	[['play', '--rules', 'chess'], /classic, quick/],
	[['play', '--size', '6.5'], /--size.*not a whole number/],
	[['play', '--size', '27'], /from 1 to 26/],
	[['play', '--ships', '4,,3'], /--ships.*not a fleet/],
	[['play', '--size', '6', '--ships', '4,4,4,4,4,4,4,4,4'], /cannot be laid out/],
	[['play', '--opponent', 'nobody\x1b[2J'], /"nobody \[2J"/],
	[['play', '--opponent', 'random', '--opponent', 'random'], /Several opponents/],
])('%j is refused in two lines at most', (args, cause) => {
	const { status, stdout, stderr } = run(args);
	expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
	expect(stderr).toMatch(cause);
	expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
});

test('prints its version', () => {
	expect(run(['--version'])).toEqual({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: '' });
});

test.each([
	['classic', `\n${everyCell(10, (row, column) => `${'abcdefghij'[row]}${column + 1}`)}`],
	['quick', everyCell(6, (row, column) => `${row}\n${column}`)],
	['tactics', `${everyCell(6, (row, column) => `\n${row}\n${column}`)}\n`.repeat(2)],
	['melee', `\n\n1\n${`${everyCell(6, (row, column) => `\n${row}\n${column}`)}\n`.repeat(4)}`],
])('%s is played to its end from a pipe, the same way for the same seed', (rules, input) => {
	const result = run(['play', '--rules', rules, '--seed', 'pipe'], { input });
	expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/\nYou (win!|lose\.\.\.)\n$/) });
	expect(run(['play', '--rules', rules, '--seed', 'pipe'], { input }).stdout).toBe(result.stdout);
});

test('placement and mistakes in plain mode', () => {
	const input = [
		'A8 h',
		'A1 horizontal',
		'a1 v',
		'b1 h',
		'c1 h',
		'd1 h',
		'e1 h',
		'z9',
		' B 7',
		'7b',
		'c',
		'0',
		'3',
		'resign',
	];
	expect(run(['--plain', '--seed', '1'], { input: input.join('\r\n') }).stdout).toMatchSnapshot();
});

test('melee asks for its size, and takes moves, scans and targets', () => {
	const input = ['3', '5', '9', '3', '', 'scan', '2', '3', '2', '2', 'move', 'back', 'shoot', '0', '1', '0', '0'];
	expect(run(['play', '--rules', 'melee', '--seed', '1'], { input: input.join('\n') }).stdout).toMatchSnapshot();
});

test('the installed library has types and leaves Ink alone', () => {
	const script = `import { BattleshipModel, createRandom } from 'battleship-tui';
		console.log(new BattleshipModel(6, [4, 3, 2, 2], createRandom(1)).grids()[1][0], typeof WebAssembly);`;
	// Ink's layout engine cannot load without WebAssembly.
	const output = execFileSync(process.execPath, ['--jitless', '--input-type=module', '-e', script], {
		cwd: installed,
		encoding: 'utf8',
		stdio: 'pipe',
	});
	expect(output).toBe('?????? undefined\n');
	const dist = join(installed, 'node_modules/battleship-tui/dist');
	expect(readFileSync(join(dist, 'types/index.d.ts'), 'utf8')).toContain('BattleshipModel');
	expect(readdirSync(dist)).toContain('THIRD-PARTY-NOTICES.txt');
});

test('plain mode leaves Ink alone', () => {
	expect(run(['--plain', '--auto-place'], { env: { NODE_OPTIONS: '--jitless' } })).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('Choose a row'),
	});
});

test.each(['salvo', 'russian'])('%s is played to its end from a pipe', (rules) => {
	const input = `\n${everyCell(10, (row, column) => `${'abcdefghij'[row]}${column + 1}`)}`;
	expect(run(['play', '--rules', rules], { input })).toMatchObject({
		status: 0,
		stderr: '',
		stdout: expect.stringMatching(/\nYou (win!|lose\.\.\.)\n$/),
	});
});

test('in plain hot seat, each person’s text is cleared before the next reads', () => {
	const input = ['', 'a1 h', '', 'c1 h', '', 'b2', '', '', 'a1', '', '', 'resign'].join('\n');
	const { stdout } = run(['play', '--size', '3', '--ships', '2', '--opponent', 'human'], { input });
	expect(stdout.split(/\n{100,}/)).toMatchSnapshot();
});

test('in plain hot seat, a person whose last ship has sunk fires their last shot blind', () => {
	const args = ['play', '--rules', 'quick', '--ships', '2', '--opponent', 'human', '--seed', 'a'];
	const last = run(args, { input: '\n0\n4\n\n\n' })
		.stdout.split(/\n{100,}/)
		.at(-1);
	expect(last).toMatch(/aa?.* {2}\?{6}/);
	expect(last).not.toContain('A');
});

test.each([
	[['--salvo'], 'Salvo'],
	[['--size', '7'], 'Custom 7x7'],
	[['--rules', 'quick', '--moves', '1', '--scans', '1'], 'Tactics'],
	[['--rules', 'melee', '--size', '7', '--scan-size', '3', '--opponent', 'random'], 'Melee 7x7'],
])('a game with %j is counted as %s', (flags, title) => {
	const home = scratch();
	run(['play', '--auto-place', ...flags], { home, input: 'resign' });
	expect(run(['stats'], { home }).stdout).toContain(`${title} v `);
});

test('a salvo in plain mode, for someone who is listening', () => {
	const home = scratch();
	const input = ['quiet', 'help', 'b1', 'b1', 'undo', 'a1', 'c3', 'boards'].join('\n');
	const args = ['play', '--salvo', '--size', '4', '--ships', '2,2', '--auto-place', '--seed', 'pipe'];
	expect(run(args, { home, input }).stdout).toMatchSnapshot();
	expect(run(['resume'], { home }).stdout).toMatch(/You fired at A1.*\nYou fired at C3/);
});

test('an empty line keeps the ships that were typed, and quiet is heard while placing', () => {
	const { stdout } = run(['play'], { input: 'quiet\nA1 h\nC1 h\nundo\nJ1 h\n\nboards\n' });
	expect(stdout).not.toContain('not a placement');
	expect(stdout.match(/^A {2}S {2}S {2}S {2}S {2}S /gm)).toHaveLength(1);
	expect(stdout).toMatch(/^J {2}S {2}S {2}S {2}S /m);
});

test('a numbered cell may be given whole at the row prompt', () => {
	expect(run(['play', '--rules', 'tactics'], { input: '\n2,1\n' }).stdout).toContain('You fired at (2,1)');
});

test('flags after the command win over those before it, and opponents add up', () => {
	expect(run(['--size', '8', 'play', '--size', '12', '--auto-place']).stdout).toContain('[A-L]');
	const flags = ['--opponent', 'hunter', 'play', '--rules', 'quick', '--opponent', 'density'];
	expect(run(flags).stdout).toContain('1 = Hunter, 2 = Density');
});

test('help names a command that it does not know', () => {
	expect(run(['help', 'nope'])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining("'nope'") });
	expect(run(['help', 'arena'])).toMatchObject({ status: 0, stdout: run(['arena', '--help']).stdout });
});
