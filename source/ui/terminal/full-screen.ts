import { useApp, useInput, useStdout } from 'ink';
import { useCallback, useEffect } from 'react';
import { mouseOff, mouseOn } from './mouse.js';

const homeAndClear = '\x1b[H\x1b[2J';

let wantsMouse = false;

/** A stopped process runs no handler, so `kill` can end it only while it has none. Nothing needs cleaning up by then. */
function whileKillable(mayStop: () => void): void {
	const signals = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
	const listeners = signals.map((signal) => process.listeners(signal));
	for (const signal of signals) process.removeAllListeners(signal);
	try {
		mayStop();
	} finally {
		for (const [place, signal] of signals.entries()) for (const each of listeners[place]) process.on(signal, each);
	}
}

export function enterFullScreen(): void {
	// In the background this stops the process until `fg`.
	whileKillable(() => process.stdin.setRawMode(true));
	process.stdout.write(`\x1b[?1049h\x1b[?25l${homeAndClear}${wantsMouse ? mouseOn : ''}`);
}

export function listenToMouse(isWanted: boolean): void {
	if (isWanted !== wantsMouse) process.stdout.write(isWanted ? mouseOn : mouseOff);
	wantsMouse = isWanted;
}

export function leaveFullScreen(): void {
	try {
		process.stdout.write(`${wantsMouse ? mouseOff : ''}\x1b[0m\x1b[?1049l\x1b[?25h`);
		process.stdin.setRawMode(false);
	} catch {
		// After a hang-up there is no terminal left to restore.
	}
}

/** Keeps the real terminal in order through resizing, pasting, Ctrl+L and Ctrl+Z. */
export function useTerminal(): void {
	const { waitUntilRenderFlush, suspendTerminal } = useApp();
	const { write } = useStdout();

	// Writing through Ink makes it draw the whole frame again, over whatever the terminal has rewrapped.
	const repaint = useCallback((): void => {
		void waitUntilRenderFlush().then(() => write(homeAndClear));
	}, [waitUntilRenderFlush, write]);

	const suspend = useCallback((): void => {
		if (process.platform === 'win32') return;
		void suspendTerminal(() => {
			leaveFullScreen();
			process.off('SIGTSTP', suspend);
			// The whole process group, or the shell would go on waiting for npx. This returns after `fg`.
			whileKillable(() => process.kill(0, 'SIGTSTP'));
			process.on('SIGTSTP', suspend);
			enterFullScreen();
			// The window may have changed size in the meantime.
			process.kill(process.pid, 'SIGWINCH');
		});
	}, [suspendTerminal]);

	useEffect(() => {
		process.stdout.on('resize', repaint);
		process.on('SIGTSTP', suspend);
		return () => {
			process.stdout.off('resize', repaint);
			process.off('SIGTSTP', suspend);
		};
	}, [repaint, suspend]);

	useInput((input, key) => {
		if (key.ctrl && input === 'z') suspend();
		if (key.ctrl && input === 'l') repaint();
	});
}
