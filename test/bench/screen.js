import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTerminal } from '../support/terminal.js';
import { cli, median, report, temporaryFolder } from './measure.js';

const trueColour = { COLORTERM: 'truecolor' };

/** Milliseconds from starting Node in a pty until `text` has been written. */
export async function timeUntil(args, text, home) {
	const start = performance.now();
	const terminal = openTerminal(process.execPath, args, { env: { ...trueColour, BATTLESHIP_TUI_HOME: home } });
	await (text
		? new Promise((resolve) => terminal.child.onData(() => terminal.output().includes(text) && resolve()))
		: terminal.exited);
	const elapsed = performance.now() - start;
	terminal.child.kill('SIGKILL');
	await terminal.exited;
	return elapsed;
}

/** Milliseconds from typing the keys at the menu, once that has settled, until the text is on the screen. */
export async function timeToOpen(keys, text, home) {
	const terminal = openTerminal(process.execPath, [cli], { env: { ...trueColour, BATTLESHIP_TUI_HOME: home } });
	await terminal.until('Not played today');
	const start = performance.now();
	terminal.type(keys);
	await terminal.until(text);
	const elapsed = performance.now() - start;
	terminal.child.kill('SIGKILL');
	await terminal.exited;
	return elapsed;
}

async function startUp() {
	const cases = [
		['first frame', [cli], 'quit', 'at most 7'],
		['first frame of a battle', [cli, 'play', '--auto-place'], 'quit', 'at most 7'],
		['--version', [cli, '--version'], null, 'at most 2.5'],
		['--plain, first prompt', [cli, '--plain', '--rules', 'quick'], 'Choose a row', 'at most 2.5'],
	];
	const bare = [];
	const times = cases.map(() => []);
	// Interleaved, so that a busy moment slows both sides of each ratio.
	for (let round = 0; round < 21; round++) {
		bare.push(await timeUntil(['-e', '0']));
		for (const [index, [, args, text]] of cases.entries())
			times[index].push(await timeUntil(args, text, temporaryFolder()));
	}
	report('bare node -e 0', median(bare), 'ms');
	for (const [index, [what, , , target]] of cases.entries())
		report(what, median(times[index]) / median(bare), 'x bare', target);
}

/** Each frame ends by ending its synchronised update. */
const frameEnd = '\x1b[?2026l';

/** A battle some turns old, so that there are marks and a log to draw, and a second thread has been started. */
async function openBattle(columns, rows, pace) {
	const home = temporaryFolder();
	writeFileSync(`${home}/settings.json`, JSON.stringify({ version: 1, pace }));
	const args = [cli, 'play', '--auto-place', '--opponent', 'admiral', '--seed', 'bench'];
	const terminal = openTerminal(process.execPath, args, {
		columns,
		rows,
		env: { ...trueColour, BATTLESHIP_TUI_HOME: home },
	});
	await terminal.until('q quit');
	terminal.type([...'abcdefghij'].map((row, place) => `:${row}${10 - place}\r`).join(''));
	await terminal.until(/turn 11[\s\S]*our turn/);
	await sleep(1000);
	return terminal;
}

const statusOf = (terminal, field) =>
	execFileSync('ps', ['-o', `${field}=`, '-p', String(terminal.child.pid)], { encoding: 'utf8' });

async function cursorMoves(columns, rows, targets) {
	const terminal = await openBattle(columns, rows, 'instant');
	const lap = [...'lllllllll', ...'kkkkkkkkk', ...'hhhhhhhhh', ...'jjjjjjjjj'];
	const [times, sizes] = [[], []];
	for (let move = 0; move < 1000; move++) {
		await sleep(15);
		const [start, before] = [performance.now(), terminal.output().length];
		await new Promise((resolve) => {
			const listener = terminal.child.onData((data) => data.includes(frameEnd) && resolve(listener.dispose()));
			terminal.type(lap[move % lap.length]);
		});
		times.push(performance.now() - start);
		sizes.push(Buffer.byteLength(terminal.output().slice(before)));
	}
	const window = `${columns}x${rows}`;
	report(`cursor move at ${window}, median`, median(times), 'ms', targets.time);
	report(`cursor move at ${window}, median`, median(sizes), 'bytes', targets.size);
	report(`cursor move at ${window}, most`, Math.max(...sizes), 'bytes', targets.size);
	report(`memory after 1,000 moves at ${window}`, Number(statusOf(terminal, 'rss')) / 1024, 'MB', 'under 130');
	terminal.child.kill();
}

/** At the slow pace each shot's effect takes 500 ms, and ends before the next shot lands. */
async function effects() {
	const terminal = await openBattle(200, 50, 'slow');
	let frames = [];
	terminal.child.onData((data) =>
		frames.push(
			...data
				.split(frameEnd)
				.slice(1)
				.map(() => performance.now()),
		),
	);
	const rates = [];
	for (const cell of ['a1', 'b2', 'c3', 'd4', 'e5', 'f6', 'g7', 'h8']) {
		terminal.type(`:${cell}`);
		await sleep(200);
		frames = [];
		terminal.type('\r');
		await sleep(900);
		rates.push((1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]));
		await terminal.until(/our turn/);
		await sleep(700);
	}
	report('effects at 200x50, median', median(rates), 'fps', 'at least 30');
	report('effects at 200x50, slowest', Math.min(...rates), 'fps', 'at least 30');
	report('memory after those', Number(statusOf(terminal, 'rss')) / 1024, 'MB', 'under 130');
	await idle(terminal);
	terminal.child.kill();
}

/** `ps` gives only whole seconds of processor time, so this needs Linux. V8 tidies its heap in the first quiet seconds. */
async function idle(terminal) {
	const stat = `/proc/${terminal.child.pid}/stat`;
	const ticks = () =>
		readFileSync(stat, 'utf8')
			.split(') ')[1]
			.split(' ')
			.slice(11, 13)
			.reduce((sum, part) => sum + Number(part), 0);
	const bytes = terminal.output().length;
	await sleep(20_000);
	const before = existsSync(stat) ? ticks() : null;
	await sleep(10_000);
	report('output in 30 s of waiting', terminal.output().length - bytes, 'bytes', 'none');
	if (before !== null) report('processor time in the last 10 s of that', (ticks() - before) * 10, 'ms', 'none');
}

export async function screen() {
	await startUp();
	await cursorMoves(80, 24, { time: 'at most 10', size: 'at most 600' });
	await cursorMoves(200, 50, { time: 'at most 16', size: 'under 2048' });
	await effects();
}
