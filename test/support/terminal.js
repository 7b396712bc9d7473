import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

/** Runs a program in a real pty and emulates its screen. Only changed cells are sent, so only the screen tells the truth. */
export function openTerminal(file, args, { columns = 80, rows = 24, env = {}, cwd, hasSecondScreen = true } = {}) {
	const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
	const child = pty.spawn(file, args, {
		name: env.TERM ?? 'xterm-256color',
		cols: columns,
		rows,
		cwd,
		env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
	});
	const ignoresSecondScreen = ([mode]) => !hasSecondScreen && mode === 1049;
	for (const final of 'hl') screen.parser.registerCsiHandler({ prefix: '?', final }, ignoresSecondScreen);
	let output = '';
	child.onData((data) => {
		output += data;
		screen.write(data);
	});
	const exited = new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode)));
	// When the window narrows, the emulator keeps the cells that no longer show.
	const lines = () =>
		Array.from({ length: screen.rows }, (_, y) =>
			screen.buffer.active
				.getLine(screen.buffer.active.baseY + y)
				.translateToString(true, 0, screen.cols)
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
		/** How many cells have a background other than the terminal's own. */
		paintedCells() {
			const { active } = screen.buffer;
			const cellAt = (_, at) => active.getLine(active.baseY + Math.floor(at / screen.cols)).getCell(at % screen.cols);
			return Array.from({ length: screen.rows * screen.cols }, cellAt).filter((cell) => !cell.isBgDefault()).length;
		},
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
