import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { command, scratch } from '../support/command.js';

/** A limit on the size of files cuts a write short, as a full disk does. */
function runWithLimit(blocks, args) {
	const cwd = scratch();
	const line = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, command, ...args];
	return { ...spawnSync('sh', line, { cwd, encoding: 'utf8' }), files: readdirSync(cwd) };
}

test.each([0, 1])('new-bot with room for %i blocks leaves no file, and says why', (blocks) => {
	expect(runWithLimit(blocks, ['new-bot', 'skipper'])).toMatchObject({
		status: 1,
		stdout: '',
		stderr: 'error: skipper.mjs cannot be written: file too large. Choose another folder.\n',
		files: [],
	});
});

test.each([
	['its settings', 0, 'alpha', 0, []],
	['a record', 1, 'alpha', 1, ['run1-progress.jsonl']],
	[
		'a log',
		1,
		resolve('test/fixtures/bots/moody.mjs'),
		1,
		['run1-match1-moody-hunter-bot1.log', 'run1-progress.jsonl'],
	],
])('an arena that cannot write %s stops, leaves no record, and gives its standings', (_, blocks, bot, games, left) => {
	const args = ['arena', bot, 'hunter', 'random', '--jobs', '1', '--out', '.', '--json'];
	const { status, stdout, stderr, files } = runWithLimit(blocks, args);
	expect([status, files]).toEqual([1, left]);
	expect(JSON.parse(stdout)).toMatchObject({ games, interrupted: true, standings: { length: 3 } });
	expect(stderr).toMatch(/error: The arena stopped, because it cannot write to \.: file too large\. Choose another/);
});

test('a comparison that cannot write does not ask for more games', () => {
	const { status, stdout } = runWithLimit(1, ['compare', 'alpha', 'hunter', '--jobs', '1', '--out', '.']);
	expect([status, stdout.split('\n')[0]]).toEqual([1, 'Undecided: these games do not show which is stronger.']);
});
