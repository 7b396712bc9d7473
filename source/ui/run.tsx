import { render } from 'ink';
import type { ReactNode } from 'react';
import { choresDone } from '../session/keeper.js';
import { thinkInBackground } from '../session/thinker.js';
import { App } from './app.js';
import { makeLook } from './look/look.js';
import type { Route } from './route.js';
import { detectAbilities } from './terminal/abilities.js';
import { enterFullScreen, leaveFullScreen } from './terminal/full-screen.js';
import { feedKeys } from './terminal/key-feed.js';
import { useTerminal } from './terminal/use-terminal.js';

/** Takes over the terminal until the player quits, and then ends the process. */
export async function runApp(start: Route, flags: { readonly ascii?: boolean }): Promise<void> {
	const abilities = detectAbilities(process.env);
	const look = makeLook({ ...abilities, ascii: flags.ascii ?? abilities.ascii });
	let unmount = (): void => {};
	// Every way out passes through here. Ink goes first, or its last frame would land in the scrollback.
	process.on('exit', () => {
		unmount();
		leaveFullScreen();
	});
	thinkInBackground();
	enterFullScreen();
	const keys = feedKeys(process.stdin, (key) => key === '\x03' && process.exit(130));
	const ink = render(
		<InTerminal>
			<App start={start} look={look} holdKeys={keys.hold} />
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
	await choresDone();
	process.exit(0);
}

function InTerminal({ children }: { readonly children: ReactNode }): ReactNode {
	useTerminal();
	return children;
}
