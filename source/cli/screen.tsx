import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import { type Display, lookOf } from '../app/look.js';
import { contextOf, hasMouse, initialModel, topOf } from '../app/model.js';
import { viewportOf } from '../layout/viewport.js';
import type { Start } from '../modes/start.js';
import { savedSentence, sharedResult } from '../runtime/farewell.js';
import { open } from '../runtime/open.js';
import { startRuntime } from '../runtime/runtime.js';
import { readSettings } from '../storage/settings.js';
import { App } from '../ui/app.js';
import type { Clicks } from '../ui/components/surface.js';
import { detectCapabilities } from '../ui/terminal/capabilities.js';
import { FullScreen } from '../ui/terminal/full-screen.js';
import { feedKeys } from '../ui/terminal/key-feed.js';
import { isMouseReport, parseClick, parseDrag } from '../ui/terminal/mouse.js';
import { themeOf } from '../ui/theme/theme.js';
import { inWorkerThread } from '../worker/client.js';

/** How the command line ends the program. */
type Shutdown = { finishBeforeExit(work: () => Promise<unknown>): void; exitOn(signal: 'SIGINT' | 'SIGHUP'): void };

/** Takes over the terminal until the player quits, and then ends the process. Without a start it opens at the menu. */
export async function runApp(
	start: Start | null,
	flags: Pick<Display, 'ascii' | 'noMouse'>,
	shutdown: Shutdown,
): Promise<void> {
	const { stdin, stdout, stderr } = process;
	const runTask = inWorkerThread();
	// A start that cannot be opened is an error of the command, and so is reported before the screen is taken over.
	const opened = start && (await open(start, runTask));
	const kept = readSettings();
	// The menu shows the fault itself. This line is there to be read after any other screen.
	if (kept.fault && start) stderr.write(`warning: ${kept.fault}\n`);
	const size = (): { columns: number; rows: number } => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
	const model = initialModel(
		kept,
		{ ...detectCapabilities(process.env), ascii: flags.ascii, noMouse: flags.noMouse },
		viewportOf(size().columns, size().rows),
	);

	let ink: Instance | undefined;
	let shared: string | null = null;
	async function finish(work: Promise<unknown>): Promise<void> {
		[shared] = await Promise.all([sharedResult(runtime.games(), contextOf(runtime.model()).isAscii), work]);
	}
	const runtime = startRuntime(model, opened, {
		runTask,
		write: (text) => stdout.write(text),
		quit: () => ink?.unmount(),
		fail(error) {
			if (!ink) throw error;
			ink.unmount(error as Error);
		},
	});
	const screen = new FullScreen(() => {
		const now = runtime.model();
		return { size: now.viewport, paper: themeOf(lookOf(now.settings, now.display)).paper, hasMouse: hasMouse(now) };
	});
	// Every way out passes through here.
	process.on('exit', () => {
		screen.leave();
		const saved = savedSentence(runtime.games());
		if (shared) console.log(shared);
		if (saved) stderr.write(`${saved}\n`);
	});
	shutdown.finishBeforeExit(() => finish(runtime.flush()));
	// The input ends only when the window is closed, and its signal may come too late or not at all.
	stdin.on('end', () => shutdown.exitOn('SIGHUP'));

	screen.enter();
	stdout.on('resize', () => {
		runtime.dispatch({ type: 'resize', ...size() });
		screen.repaint();
	});
	let shown = topOf(runtime.model()).screen.type;
	runtime.subscribe(() => {
		const { type } = topOf(runtime.model()).screen;
		// Some fonts spill into the next cell, and would leave specks of one screen on the next.
		if (type !== shown) screen.repaint();
		shown = type;
	});
	const clicks: Clicks = new EventEmitter();
	// Each board and each list listens for itself.
	clicks.setMaxListeners(0);
	const keys = feedKeys(stdin, (key) => {
		if (key === '\x03') shutdown.exitOn('SIGINT');
		if (key === '\x0c') screen.repaint();
		if (key === '\x1a') screen.suspend();
		const click = parseClick(key);
		const drag = parseDrag(key);
		if (click) clicks.emit('click', click);
		if (drag) clicks.emit('drag', drag);
		return isMouseReport(key);
	});
	ink = render(<App store={runtime} clicks={clicks} />, {
		stdin: keys.stream,
		stdout: screen.frames,
		// In this mode Ink writes each frame whole, and moves no cursor.
		debug: true,
		interactive: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	keys.hold(ink.waitUntilRenderFlush());
	await ink.waitUntilExit();
	await finish(runtime.close());
	process.exit(0);
}
