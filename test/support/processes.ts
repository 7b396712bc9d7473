import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { command, offline, scratch } from './command.js';

/** Runs the installed command on pipes, behind `prefix` if there is one. */
export function startCommand(args, { home = scratch(), prefix = [], env = {}, program = command } = {}) {
	const [file, ...rest] = [...prefix, process.execPath, program, ...args];
	const child = spawn(file, rest, { env: { ...process.env, ...offline, BATTLESHIP_TUI_HOME: home, ...env } });
	onTestFinished(() => child.kill('SIGKILL'));
	const it = { child, home, stdout: '', stderr: '', exited: once(child, 'close').then(([status]) => status) };
	for (const name of ['stdout', 'stderr'])
		child[name].on('data', (data) => Object.assign(it, { [name]: it[name] + data }));
	child.stdin.on('error', () => {});
	it.type = (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join(''));
	it.until = (pattern) =>
		vi.waitFor(() => pattern.exec(it.stdout) ?? expect.fail(`Never saw ${pattern} in:\n${it.stdout}${it.stderr}`), {
			timeout: 40_000,
			interval: 10,
		});
	it.code = async () => (await it.until(/^Code: ([a-z]+(?:-[a-z]+){3})$/m))[1];
	it.kill = () => child.kill('SIGKILL') && it.exited;
	return it;
}

export const smallGame = ['--size', '4', '--ships', '3,2'];
export const everyCell = [...'ABCD'].flatMap((row) => [1, 2, 3, 4].map((column) => row + column));

/** Checks that both homes hold the same single record, apart from whose it is, and gives that record. */
export function sharedRecord(...homes) {
	const [one, other] = homes.map((home) => {
		// A process that is still running may be writing the coach's figures to a temporary file.
		const names = readdirSync(join(home, 'games')).filter((name) => name.endsWith('.json'));
		expect(names).toHaveLength(1);
		const { summary, humans, ...record } = JSON.parse(readFileSync(join(home, 'games', names[0]), 'utf8'));
		return record;
	});
	expect(one).toEqual(other);
	expect(one.audit).toBe('verified');
	return one;
}

export async function playToEnd(...players) {
	for (const player of players) player.type(...everyCell);
	expect(await Promise.all(players.map(({ exited }) => exited))).toEqual([0, 0]);
	expect(players.map(({ stdout }) => /checked out\.\n\n(.*)\n$/.exec(stdout)?.[1]).sort()).toEqual([
		'You lose...',
		'You win!',
	]);
	return sharedRecord(...players.map(({ home }) => home));
}
