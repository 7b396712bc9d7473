import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTerminal } from '../support/terminal.js';
import { cli, median, report, temporaryFolder } from './measure.js';

const env = { BATTLESHIP_TUI_HOME: temporaryFolder() };

/** Milliseconds from starting Node in a pty until `text` has been written. */
export async function timeUntil(args, text, home = env.BATTLESHIP_TUI_HOME) {
	const start = performance.now();
	const terminal = openTerminal(process.execPath, args, { env: { BATTLESHIP_TUI_HOME: home } });
	await (text
		? new Promise((resolve) => terminal.child.onData(() => terminal.output().includes(text) && resolve()))
		: terminal.exited);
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

async function cursorMoves() {
	const terminal = openTerminal(process.execPath, [cli, 'play', '--auto-place', '--seed', 'bench'], { env });
	await terminal.until('q quit');
	const lap = [...'lllllllll', ...'jjjjjjjjj', ...'hhhhhhhhh', ...'kkkkkkkkk'];
	const [times, sizes] = [[], []];
	for (let move = 0; move < 1000; move++) {
		await sleep(15);
		const [start, before] = [performance.now(), terminal.output().length];
		await new Promise((resolve) => {
			// Ink ends each frame by ending its synchronised update.
			const listener = terminal.child.onData((data) => data.includes('\x1b[?2026l') && resolve(listener.dispose()));
			terminal.type(lap[move % lap.length]);
		});
		times.push(performance.now() - start);
		sizes.push(Buffer.byteLength(terminal.output().slice(before)));
	}
	const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(terminal.child.pid)], { encoding: 'utf8' }));
	terminal.child.kill();
	report('cursor move, median', median(times), 'ms', 'at most 10');
	report('cursor move, median', median(sizes), 'bytes', 'under 400');
	report('cursor move, most', Math.max(...sizes), 'bytes');
	report('memory after 1,000 moves', kilobytes / 1024, 'MB', 'under 120');
}

export async function screen() {
	await startUp();
	await cursorMoves();
}
