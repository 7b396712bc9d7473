import { EventEmitter } from 'node:events';
import { render } from 'ink';
import type { ReactNode } from 'react';
import type { DailyResult } from '../progress/streaks.js';
import { dailyResult } from '../session/daily.js';
import type { Session } from '../session/session.js';
import { readSettings } from '../storage/settings.js';
import { shareLines } from '../text/daily.js';
import { inWorkerThread } from '../worker/client.js';
import { App, type Opened, type ScreenFlags, usesAscii } from './app.js';
import type { Clicks } from './clicks.js';
import { routeTo, type Start } from './route.js';
import { detectCapabilities } from './terminal/capabilities.js';
import { enterFullScreen, leaveFullScreen, listenToMouse, useTerminal } from './terminal/full-screen.js';
import { feedKeys } from './terminal/key-feed.js';
import { isMouseReport, parseClick, parseDrag } from './terminal/mouse.js';

const saved = 'Your game is saved. Continue it from the menu, or with "battleship-tui resume".';
const notSaved = 'The last moves of this game could not be saved.';

/** How the command line ends the program. */
type Shutdown = { finishBeforeExit(work: () => Promise<unknown>): void; interrupt(): void };

/** Takes over the terminal until the player quits, and then ends the process. */
export async function runApp(destination: Start, flags: ScreenFlags, shutdown: Shutdown): Promise<void> {
	const runTask = inWorkerThread();
	const start = await routeTo(destination, runTask);
	let opened: Opened = {};
	const dailies: Session[] = [];
	let result: DailyResult | null = null;
	async function noteResult(): Promise<void> {
		const ended = dailies.findLast((session) => session.hasRecord);
		if (ended) result = await dailyResult(ended);
	}
	shutdown.finishBeforeExit(() => Promise.all([opened.session?.flush(), opened.network?.close(), noteResult()]));
	const capabilities = detectCapabilities(process.env);
	const { fault } = readSettings();
	// The menu shows it too. This line is there to be read after any other screen.
	if (fault && start.screen !== 'menu') process.stderr.write(`warning: ${fault}\n`);
	let unmount = (): void => {};
	// Every way out passes through here. Ink goes first, or its last frame would land in the scrollback.
	process.on('exit', () => {
		unmount();
		leaveFullScreen();
		const { session, network } = opened;
		if (result) console.log(shareLines(result, usesAscii(flags, readSettings().settings, capabilities)).join('\n'));
		if (session?.snapshot().isSaved === false) process.stderr.write(`warning: ${notSaved}\n`);
		else if ((session ?? network)?.hasSave) process.stderr.write(`${saved}\n`);
	});
	enterFullScreen();
	const clicks: Clicks = new EventEmitter();
	// Each entry of a list listens for itself.
	clicks.setMaxListeners(0);
	const keys = feedKeys(process.stdin, (key) => {
		if (key === '\x03') shutdown.interrupt();
		const click = parseClick(key);
		const drag = parseDrag(key);
		if (click) clicks.emit('click', click);
		if (drag) clicks.emit('drag', drag);
		return isMouseReport(key);
	});
	const ink = render(
		<InTerminal>
			<App
				start={start}
				runTask={runTask}
				onOpen={(game) => {
					opened = game;
					if (game.session?.setup.daily) dailies.push(game.session);
				}}
				capabilities={capabilities}
				flags={flags}
				clicks={clicks}
				onMouse={listenToMouse}
				holdKeys={keys.hold}
			/>
		</InTerminal>,
		{
			stdin: keys.stream,
			interactive: true,
			incrementalRendering: true,
			maxFps: 120,
			exitOnCtrlC: false,
			patchConsole: false,
			isScreenReaderEnabled: false,
		},
	);
	unmount = ink.unmount;
	keys.hold(ink.waitUntilRenderFlush());
	await ink.waitUntilExit();
	await Promise.all([opened.session?.close(), opened.network?.close(), noteResult()]);
	process.exit(0);
}

function InTerminal({ children }: { readonly children: ReactNode }): ReactNode {
	useTerminal();
	return children;
}
