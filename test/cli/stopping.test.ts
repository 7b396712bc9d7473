import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { allCoordinates } from '../../source/agents/player.js';
import { command, installed, scratch } from '../support/command.js';
import { isLong, sized } from '../support/fuzz.js';

const moody = resolve('test/fixtures/bots/moody.mjs');

/** Stops Node once the bot has begun to wait, and lets the bot go on only after Node has. */
async function runWithStop(args, mood, seconds, input = '') {
	const marker = join(scratch(), 'done');
	const env = { ...process.env, BATTLESHIP_TUI_HOME: scratch(), MOOD: mood, MARKER: marker };
	const child = spawn(process.execPath, args, { env, cwd: installed });
	const finished = Promise.all([once(child, 'exit'), child.stdout.toArray(), child.stderr.toArray()]);
	child.stdin.end(input);
	await expect.poll(() => existsSync(marker), { timeout: 30_000, interval: 5 }).toBe(true);
	child.kill('SIGSTOP');
	await sleep(seconds * 1000);
	child.kill('SIGCONT');
	writeFileSync(`${marker}.go`, '');
	const [[status], stdout, stderr] = await finished;
	return { status, stdout: stdout.join(''), stderr: stderr.join('') };
}

const timeout = sized(2, 5);
const oneGame = ['--games', '1', '--json', ...sized(['--timeout', `${timeout}`], [])];

// These tests only wait, so they run together. A limit that no flag can shorten is waited out only in the long run.
test.runIf(isLong).concurrent('a stop does not use up the time for loading', async () => {
	const result = await runWithStop([command, 'arena', moody, 'random', '--games', '1'], 'wait to load', 10.2);
	expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/^1 game,/) });
});

test.concurrent('a stop does not disqualify a bot in the arena', async () => {
	const { stdout } = await runWithStop([command, 'arena', moody, 'random', ...oneGame], 'wait', timeout + 0.2);
	expect(JSON.parse(stdout).standings.map(({ disqualified }) => disqualified)).toEqual([0, 0]);
});

test.concurrent('a stop neither disqualifies a bot in bench nor counts as its move', async () => {
	const { stdout } = await runWithStop([command, 'bench', moody, ...oneGame], 'wait', timeout + 0.2);
	const { games, disqualified, millisecondsPerMove } = JSON.parse(stdout);
	expect([games, disqualified]).toEqual([1, 0]);
	expect(millisecondsPerMove.slowest).toBeLessThan(timeout * 1000);
});

test.runIf(isLong).concurrent('a stop does not disqualify a person’s opponent', async () => {
	const args = [command, 'play', '--auto-place', '--opponent', moody];
	const { stdout } = await runWithStop(args, 'wait', 5.2, allCoordinates.join('\n'));
	expect(stdout).toMatch(/You (win!|lose\.\.\.)\n$/);
	expect(stdout).not.toContain('disqualified');
});

test.concurrent('a stop does not disqualify a waiting player of playGame', async () => {
	// Another process writes the marker, so that the stop comes while this one is idle.
	const program = `
		import { exec } from 'node:child_process';
		import { promisify } from 'node:util';
		import { Alpha, playGame } from 'battleship-tui';
		const seats = [new Alpha(), new Alpha()].map((player) => ({ name: 'bot', player }));
		seats[0].player.enemyTargeting = () => {
			delete seats[0].player.enemyTargeting;
			return promisify(exec)('sleep 0.2; touch "$MARKER"; until [ -e "$MARKER.go" ]; do sleep 0.1; done');
		};
		console.error((await playGame(seats, { timeout: 3 })).reason);`;
	const { stderr } = await runWithStop(['--input-type=module', '-e', program], '', 3.2);
	expect(stderr).toBe('null\n');
});
