import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { command, run, scratch } from '../support/command.js';
import { openTerminal } from '../support/terminal.js';

const battle = ['play', '--auto-place', '--seed', 'e2e'];

function open(file, args, { env, ...options } = {}) {
	const terminal = openTerminal(file, args, { env: { BATTLESHIP_TUI_HOME: scratch(), ...env }, ...options });
	onTestFinished(() => terminal.child.kill('SIGKILL'));
	return terminal;
}
/** E2E_NODE tries the command on another release of Node than the one that runs the tests. */
const node = process.env.E2E_NODE ?? process.execPath;
const launch = (args, options) => open(node, [command, ...args], options);

test('these tests read no frame until all of it has come', async () => {
	const terminal = open('bash', ['-c', 'printf "\\e[?2026htop"; sleep 0.3; printf " bottom\\e[?2026l"; read']);
	expect(await terminal.until('top')).toContain('top bottom');
});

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
	writeFileSync(join(env.BATTLESHIP_TUI_HOME, 'settings.json'), '{"version":1,"pace":"instant"}');
	const boards = (text) => text.split('\n').slice(1, 22).join('\n');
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

test('quitting says that the game is saved, unless there is nothing to save', async () => {
	const farewellAfter = async (keys) => {
		const terminal = launch(battle);
		await terminal.until('q quit');
		terminal.type(keys);
		await terminal.exited;
		return terminal.output().split('\x1b[?1049l')[1];
	};
	expect(await farewellAfter('\rq')).toContain('Your game is saved');
	expect(await farewellAfter('q')).not.toContain('saved');
});

test('a burst picks the right menu entry', async () => {
	const terminal = launch([]);
	await terminal.until('Choose a game');
	terminal.type(`${'\x1b[B'.repeat(5)}\n\n\n`);
	expect(await terminal.until('dealt to you')).toContain('Tactics');
});

test('every notch of the wheel counts, even with Enter right behind', async () => {
	const terminal = launch([]);
	await terminal.until('Choose a game');
	terminal.type(`${'\x1b[<65;9;9M'.repeat(4)}\r`);
	expect(await terminal.until('Choose your opponent')).toContain('Quick');
});

test('clicks in one burst aim and fire, and --no-mouse leaves the mouse alone', async () => {
	const click = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
	const terminal = launch(battle);
	await terminal.until('q quit');
	await terminal.until(() => terminal.screen.modes.mouseTrackingMode === 'drag');
	// The board in play is the one on the right.
	const ruler = terminal.lines().find((line) => line.endsWith(' 10'));
	const labels = terminal.lines().map((line) => line.slice(ruler.lastIndexOf(' 1 ') - 3).trim());
	const [c4, e4] = ['C', 'E'].map((row) => click(ruler.lastIndexOf('4'), labels.indexOf(row)));
	terminal.type(c4 + c4 + e4 + e4);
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
	terminal.type('ty\r');
	await terminal.until(/turn 2/);
	terminal.type('xyes\r');
	await terminal.until('v review');
	terminal.type('v');
	expect(await terminal.until('Chance of winning')).toMatch(/You[\s\S]*Skill.* 100%[\s\S]*You used hints/);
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

describe('whatever the terminal', () => {
	/** The cursor's place, colours, bold and reverse, the wipe on leaving, and the modes that are set and reset. */
	const known = [
		/^\[\d+;\d+H/,
		/^\[((1|22|7|27|[34][0-79]|9[0-7]|10[0-7]|[34]8;5;\d+|[34]8;2;\d+;\d+;\d+)(;(?!m)|(?=m)))*m/,
		/^\[[HJ]/,
		/^\[\?(7|25|1000|1002|1006|1049|2004|2026)[hl]/,
	];

	test.each([
		['16 colours', { TERM: 'xterm' }],
		['true colour', { COLORTERM: 'truecolor' }],
	])('a tour in %s sends only the sequences that they all know', async (_, env) => {
		const terminal = launch([], { env });
		await terminal.until('Choose a game');
		for (const [keys, shown] of [
			['\x1b[F\r', 'Bell'],
			['\x1b[C\x1b', 'Choose a game'],
			['\x1b[H\r\r', 'place your ships'],
			['\rc7\r', /You +C7/],
			['?', 'fire, or click twice'],
			[' \x0cxyes\r', 'v review'],
			['v', 'Chance of winning'],
		]) {
			terminal.type(keys);
			await terminal.until(shown);
		}
		terminal.resize(120, 30);
		await terminal.until(() => terminal.lines()[29].includes('q quit'));
		terminal.type('q');
		expect(await terminal.exited).toBe(0);

		const [before, ...pieces] = terminal.output().split('\x1b');
		const strange = pieces.filter((piece) => !known.some((sequence) => sequence.test(piece)));
		expect([before, strange]).toEqual(['', []]);
		// A line feed or a tab would move the cursor too.
		expect(pieces.filter((piece) => /\p{Cc}/u.test(piece))).toEqual([]);
	});

	test('with no second screen, as in GNU Screen, only the farewell is left after quitting', async () => {
		const terminal = launch(battle, { hasSecondScreen: false });
		await terminal.until('q quit');
		expect([terminal.screen.buffer.active.type, terminal.paintedCells()]).toEqual(['normal', 80 * 24]);
		terminal.type('\rq');
		await terminal.exited;
		expect((await terminal.until('Your game is saved')).trimEnd()).toMatch(/^Your game is saved.*$/);
		expect(terminal.paintedCells()).toBe(0);
	});
});

test('without colour the cursor still shows', async () => {
	const terminal = launch(battle, { env: { NO_COLOR: '1' } });
	expect(await terminal.until('q quit')).toContain('[·]');
	expect(terminal.output().replaceAll('\x1b', 'ESC')).not.toMatch(/ESC\[[\d;]*[1-9][\d;]*m/);
});

test('a paste that comes in pieces is one paste, and the keypad and the wheel work', async () => {
	const terminal = launch(battle);
	await terminal.until(() => terminal.screen.modes.bracketedPasteMode);
	terminal.type('\x1b[200~galaxyes\r');
	await sleep(1200);
	terminal.type(' and so on\r\x1b[201~');
	await terminal.until(/turn 1[\s\S]*Pasted text is ignored/);
	terminal.type('\x1b[<65;9;9M');
	await terminal.until('Aim B1');
	terminal.type(':b\x1bOw\r');
	expect(await terminal.until(/turn 2/)).toMatch(/You +B7/);
	terminal.type('й');
	expect(await terminal.exited).toBe(0);
});

test('a game is open in one window at a time', async () => {
	const home = scratch();
	const first = launch(battle, { env: { BATTLESHIP_TUI_HOME: home } });
	await first.until('Aim A1');
	first.type('\r');
	await first.until('turn 2');
	first.child.kill('SIGSTOP');
	expect(run(['resume'], { home, input: 'resign' })).toMatchObject({ status: 2, stdout: '' });
	first.child.kill('SIGKILL');
	await first.exited;
	expect(run(['resume'], { home, input: 'resign' }).stdout).toContain('You lose');
});

test('Ctrl+C at the end of a game waits for its accuracy and for what admiral learns', async () => {
	const home = scratch();
	const terminal = launch(['play', '--auto-place', '--opponent', 'admiral'], { env: { BATTLESHIP_TUI_HOME: home } });
	await terminal.until('Aim A1');
	terminal.type('\r');
	await terminal.until(/turn 2[\s\S]*Your turn/);
	terminal.type('xyes\r');
	await terminal.until('You lose');
	terminal.type('\x03');
	expect(await terminal.exited).toBe(130);
	expect(JSON.parse(run(['stats', '--json'], { home }).stdout).accuracy).toHaveLength(1);
	expect(readdirSync(join(home, 'habits'))).toHaveLength(1);
});

test.each([[battle], [[...battle, '--plain']]])('closing the window ends %j cleanly', async (args) => {
	const log = join(scratch(), 'log');
	// The shell outlives the window, to say how the game ended.
	const script = 'trap "" HUP; "$@" 2>"$LOG"; echo "status $?" >>"$LOG"';
	const terminal = open('bash', ['-c', script, '-', node, command, ...args], { env: { LOG: log } });
	await terminal.until(/q quit|Choose a row/);
	terminal.child.destroy();
	await expect
		.poll(() => stripVTControlCharacters(readFileSync(log, 'utf8')), { timeout: 30_000 })
		.toBe('status 129\n');
});

test.each([
	['SIGINT', 130],
	['SIGTERM', 143],
])('%s ends piped play before its input ends', async (signal, status) => {
	const child = spawn(node, [command, ...battle], { env: { ...process.env, BATTLESHIP_TUI_HOME: scratch() } });
	let prompts = 0;
	child.stdout.on('data', (text) => {
		if (prompts === 0 && text.includes('Try ')) child.kill(signal);
		prompts += `${text}`.split('Try ').length - 1;
	});
	child.stdin.end('hint\n'.repeat(500));
	expect((await once(child, 'close'))[0]).toBe(status);
	expect(prompts).toBeLessThan(500);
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
			expect(terminal.screen.modes.bracketedPasteMode).toBe(false);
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
		const before = await terminal.until('Aim B1');
		terminal.type('\x1a');
		await expectRestored(148);
		terminal.type('fg\n');
		await terminal.until((text) => text === before);
		terminal.type('j');
		await terminal.until('Aim C1');
		expect(terminal.screen.modes.bracketedPasteMode).toBe(true);
	});

	test.each(['', 'bg; sleep 0.3; '])('after Ctrl+Z, %jkill %%1 ends the game', async (first) => {
		const { terminal, expectRestored } = await inShell();
		terminal.type('\x1a');
		await expectRestored(148);
		terminal.type(
			`${first}kill %1; while jobs | grep -q 'Stopped\\|Running'; do sleep 0.05; jobs >/dev/null; done; echo "all $(echo gone)"\n`,
		);
		expect(await terminal.until('all gone')).not.toContain('error');
	});
});
