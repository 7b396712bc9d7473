import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { command, scratch } from '../support/command.js';
import { openTerminal } from '../support/terminal.js';

const battle = ['play', '--auto-place', '--seed', 'e2e'];

function open(file, args, { env, ...options } = {}) {
	const terminal = openTerminal(file, args, { env: { BATTLESHIP_TUI_HOME: scratch(), ...env }, ...options });
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	return terminal;
}
/** Set to try the command on another release of Node than the one that runs the tests. */
const node = process.env.E2E_NODE ?? process.execPath;
const launch = (args, options) => open(node, [command, ...args], options);

test('a whole game from the menu, typed in one burst', async () => {
	const terminal = launch([], { env: { CI: 'true' } });
	await terminal.until('Choose a game');
	const rows = Array.from({ length: 10 }, (_, row) => `\r${(row % 2 ? 'h\r' : 'l\r').repeat(9)}j`);
	terminal.type(`\r\r\r${rows.join('')}`);
	expect(await terminal.until(/You (win|lose)/)).toContain('r rematch');
	expect(terminal.output()).toContain('\x1b[48;5;');
	terminal.type('q');
	expect(await terminal.exited).toBe(0);
});

test('after kill -9, the menu continues the game as it stood', async () => {
	const env = { BATTLESHIP_TUI_HOME: scratch() };
	const boards = (text) => text.split('\n').slice(4, 21).join('\n');
	const first = launch([...battle, '--opponent', 'admiral'], { env });
	await first.until('Aim A1');
	first.type(':e5\r:f6\r');
	const before = await first.until(/turn 3[\s\S]*Your turn/);
	first.child.kill('SIGKILL');
	const second = launch([], { env });
	await second.until('Continue');
	second.type('\r');
	expect(boards(await second.until((text) => boards(text) === boards(before)))).toContain('F6');
});

test('a burst picks the right menu entry', async () => {
	const terminal = launch([]);
	await terminal.until('Choose a game');
	terminal.type('\x1b[B\x1b[B\n\n');
	expect(await terminal.until('Aim (0,0)')).toContain('Tactics');
});

test('clicks in one burst aim and fire, and --no-mouse leaves the mouse alone', async () => {
	const click = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
	const terminal = launch(battle);
	await terminal.until('q quit');
	await terminal.until(() => terminal.screen.modes.mouseTrackingMode === 'vt200');
	const x = terminal.lines()[2].lastIndexOf('4');
	terminal.type(`${click(x, 5)}${click(x, 5)}${click(x, 7)}${click(x, 7)}`);
	expect(await terminal.until(/You +E4/)).toMatch(/You +C4/);
	const without = launch([...battle, '--no-mouse']);
	await without.until('q quit');
	without.type('j');
	await without.until('Aim B1');
	expect(without.output()).not.toContain('?1000h');
});

test('the review is worked out on the second thread', async () => {
	const terminal = launch(battle);
	await terminal.until('q quit');
	terminal.type('t\r');
	await terminal.until(/turn 2/);
	terminal.type('xy');
	await terminal.until('v review');
	terminal.type('v');
	expect(await terminal.until('Accuracy')).toMatch(/Assisted[\s\S]*Player +100%/);
});

test('200 arrows all count, and so does one that is cut in two', async () => {
	const terminal = launch(battle);
	await terminal.until('Aim A1');
	terminal.type(`${'\x1b[C\x1b[C\x1b[D\x1b[D'.repeat(49)}${'\x1b[B'.repeat(4)}`);
	await terminal.until('Aim E1');
	terminal.type('\x1b[');
	await sleep(40);
	terminal.type('C');
	expect(await terminal.until('Aim E2')).toContain('Your turn');
});

test('the screen is still while it waits', async () => {
	const terminal = launch(battle);
	await terminal.until('q quit');
	await sleep(200);
	const before = terminal.output();
	await sleep(700);
	expect(terminal.output()).toBe(before);
});

test('resizing leaves what a fresh start at that size shows', async () => {
	const terminal = launch(battle);
	await terminal.until('q quit');
	for (const [columns, rows] of [
		[60, 20],
		[130, 45],
		[30, 8],
		[80, 24],
		[80, 18],
	]) {
		const fresh = await launch(battle, { columns, rows }).until(/q quit|quit\./);
		terminal.resize(columns, rows);
		expect(await terminal.until((text) => text === fresh)).toBe(fresh);
	}
});

test('without colour the cursor still shows', async () => {
	const terminal = launch(battle, { env: { NO_COLOR: '1' } });
	expect(await terminal.until('q quit')).toContain('[·]');
	expect(terminal.output().replaceAll('\x1b', 'ESC')).not.toMatch(/ESC\[[\d;]*[1-9][\d;]*m/);
});

test('a dumb terminal gets plain mode', async () => {
	const terminal = launch(battle, { env: { TERM: 'dumb' } });
	await terminal.until('Choose a row');
	expect(terminal.output()).not.toContain('\x1b');
	terminal.type('\x03');
	expect(await terminal.exited).toBe(130);
});

describe('the terminal is left as it was', () => {
	async function inShell() {
		const folder = scratch();
		const [pidFile, preload] = [join(folder, 'pid'), join(folder, 'preload.cjs')];
		writeFileSync(
			preload,
			`require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
			process.on('SIGUSR2', () => { throw new Error('a fault'); });`,
		);
		const env = { PS1: '$ ', NODE: node, GAME: command, PRELOAD: preload, HISTFILE: '/dev/null' };
		const terminal = open('bash', ['--norc', '--noediting'], { env });
		await terminal.until('$');
		terminal.type(`echo earlier output; modes=$(stty -g); "$NODE" -r "$PRELOAD" "$GAME" ${battle.join(' ')}\n`);
		await terminal.until('Aim A1');
		const expectRestored = async (status) => {
			await terminal.until(/\$$/m);
			terminal.type('echo "status $? $([ "$modes" = "$(stty -g)" ] && echo same)."\n');
			const text = await terminal.until(/status \d+.*\./);
			expect(text).toMatch(new RegExp(`^earlier output[\\s\\S]*status ${status} same`, 'm'));
			expect(text).not.toContain('BATTLESHIP');
			expect([terminal.screen.buffer.active.type, terminal.screen.modes.mouseTrackingMode]).toEqual(['normal', 'none']);
			expect(terminal.output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(terminal.output().lastIndexOf('\x1b[?25l'));
			return text;
		};
		return { terminal, expectRestored, signal: (name) => process.kill(Number(readFileSync(pidFile, 'utf8')), name) };
	}

	test.each([
		['q', 0],
		['\x03', 130],
	])('after the key %j', async (key, status) => {
		const { terminal, expectRestored } = await inShell();
		terminal.type(key);
		await expectRestored(status);
	});

	test.each([
		['SIGTERM', 143],
		['SIGHUP', 129],
		['SIGINT', 130],
	])('after %s', async (name, status) => {
		const { signal, expectRestored } = await inShell();
		signal(name);
		await expectRestored(status);
	});

	test('after a crash, which gets one line', async () => {
		const { signal, expectRestored } = await inShell();
		signal('SIGUSR2');
		expect(await expectRestored(1)).toMatch(/^error: a fault\n\$/m);
	});

	test('after Ctrl+Z, and the game is back after fg', async () => {
		const { terminal, expectRestored } = await inShell();
		terminal.type('j');
		const before = await terminal.until(/Aim B1[\s\S]*B \[/);
		terminal.type('\x1a');
		await expectRestored(148);
		terminal.type('fg\n');
		await terminal.until((text) => text === before);
		terminal.type('j');
		await terminal.until('Aim C1');
	});
});
