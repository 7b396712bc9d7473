import { CommanderError } from 'commander';
import { printable } from '../engine/text.js';

const signalStatuses = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** Routes every way of dying through `process.exit`, whose listeners put the terminal back and end child processes. */
export function handleFailures(): void {
	process.on('uncaughtException', reportFailure);
	for (const [signal, status] of Object.entries(signalStatuses)) process.on(signal, () => process.exit(status));
	// A reader such as `head` has seen enough.
	process.stdout.on('error', (error: NodeJS.ErrnoException) =>
		error.code === 'EPIPE' ? process.exit(0) : reportFailure(error),
	);
}

/** Gives the next Ctrl+C to a command that wants to finish tidily. The one after that ends the program at once. */
export function onInterrupt(handler: () => void): void {
	process.removeAllListeners('SIGINT');
	process.once('SIGINT', () => {
		// npx passes the terminal's signal on, so one Ctrl+C can arrive twice.
		const first = Date.now();
		process.on('SIGINT', () => Date.now() - first > 500 && process.exit(signalStatuses.SIGINT));
		handler();
	});
}

export function reportFailure(error: unknown): never {
	// Commander has already printed its message, its help or the version.
	if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
	const message = error instanceof Error ? error.message : String(error);
	// As the last exit listener, this prints after the full screen has been left.
	process.on('exit', () => process.stderr.write(`error: ${printable(message, 500)}\n`));
	// By name, since the full screen's bundle has a class of its own.
	process.exit(error instanceof Error && error.name === 'InputError' ? 2 : 1);
}
