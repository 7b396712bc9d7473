import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

/** Runs a program in a real pty and emulates its screen. Ink rewrites parts of lines, so only the screen tells the truth. */
export function openTerminal(file, args, { columns = 80, rows = 24, env = {}, cwd } = {}) {
	const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
	const child = pty.spawn(file, args, {
		name: env.TERM ?? 'xterm-256color',
		cols: columns,
		rows,
		cwd,
		env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
	});
	let output = '';
	child.onData((data) => {
		output += data;
		screen.write(data);
	});
	const exited = new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode)));
	const lines = () =>
		Array.from({ length: screen.rows }, (_, y) =>
			screen.buffer.active
				.getLine(screen.buffer.active.baseY + y)
				.translateToString(true)
				.trimEnd(),
		);
	const text = () => lines().join('\n');
	return {
		child,
		screen,
		exited,
		lines,
		text,
		output: () => output,
		type: (keys) => child.write(keys),
		resize(width, height) {
			screen.resize(width, height);
			child.resize(width, height);
		},
		/** Waits for a text, a pattern or a condition on the screen. A frame may come in pieces, so only whole ones count. */
		async until(wanted) {
			const holds = (shown) =>
				typeof wanted === 'function'
					? wanted(shown)
					: typeof wanted === 'string'
						? shown.includes(wanted)
						: wanted.test(shown);
			for (let tries = 0; screen.modes.synchronizedOutputMode || !holds(text()); tries++) {
				if (tries > 1500) throw new Error(`Never saw ${wanted} in:\n${text()}`);
				await sleep(10);
			}
			return text();
		},
	};
}
