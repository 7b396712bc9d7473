import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { makeCell } from '../../source/engine/notation.js';
import { ruleSets } from '../../source/engine/rules.js';
import { command, run, scratch } from '../support/command.js';
import { shipCells } from '../support/daily.js';

const date = '2026-12-01';
const cells = shipCells(date).map((cell) => `${makeCell(ruleSets.classic, cell)}\n`);

/** Types the lines, and kills the command once it has printed the text. */
async function killAfter(args, input, text, home) {
	const child = spawn(process.execPath, [command, ...args], { env: { ...process.env, BATTLESHIP_TUI_HOME: home } });
	child.stdin.write(input);
	let output = '';
	child.stdout.on('data', (chunk) => {
		output += chunk;
		if (output.includes(text)) child.kill('SIGKILL');
	});
	await once(child, 'close');
}

test('a daily fleet in plain mode survives kill -9, and is resumed like any game', async () => {
	const home = scratch();
	await killAfter(['daily', '--date', date], cells.slice(0, 5).join(''), 'sank the carrier', home);
	const input = `quiet\nhint\nfleet\nstatus\n${cells.slice(5).join('')}`;
	const { status, stdout } = run(['resume'], { input, home });
	expect(status).toBe(0);
	expect(stdout.replace(/(You fired at .*\s+Choose .*\s+){11}/, '...\n')).toMatchSnapshot();

	const again = run(['daily', '--date', date, '--plain'], { input: 'A1\n', home }).stdout;
	expect(again).toMatch(/You have had your attempt[\s\S]*Mo {2}Tu[\s\S]* 1- [\s\S]*17 shots/);
	expect(again).not.toContain('Choose');
	expect(JSON.parse(run(['stats', '--json'], { home }).stdout)).toMatchObject({ games: 0, daily: { played: 1 } });
	expect(JSON.parse(run(['review', '--json'], { home }).stdout).seats).toMatchObject([{ seat: 0, hits: 17 }]);
});

test.each([
	['9999-01-01', /not out yet/],
	['2026-02-30', /no such day/],
	['tomorrow', /the year, the month and the day/],
])('the date %s is refused', (text, cause) => {
	expect(run(['daily', '--date', text])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('puzzles in plain mode keep their progress through kill -9', async () => {
	const home = scratch();
	await killAfter(['puzzle'], 'E7\n', 'Lesson 2 of 3', home);
	const { status, stdout } = run(['puzzle', '--plain'], { input: 'A1\nF\n7\nquiet\nstatus\nrow h\nhint\nH6\n', home });
	expect([status, stdout.slice(stdout.indexOf('Level'))]).toEqual([0, expect.stringContaining('Find the best shot')]);
	expect(stdout.slice(0, stdout.indexOf('Level'))).toMatchSnapshot();
});
