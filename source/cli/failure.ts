import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { CommanderError } from 'commander';
import { InputError } from '../engine/result.js';
import { printable } from '../engine/text.js';
import { causeOf } from '../storage/home.js';

const signalStatuses = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** The exit waits for at most this many milliseconds. */
const longestFinish = 5000;

let finish: (() => Promise<unknown>) | undefined;

/** Names the one piece of work, such as recording a result, that a signal must wait for. */
export function finishBeforeExit(work: () => Promise<unknown>): void {
	finish = work;
}

export function exitOn(signal: keyof typeof signalStatuses): void {
	exitWith(signalStatuses[signal]);
}

function exitWith(status: number): void {
	const exit = (): never => process.exit(status);
	setTimeout(exit, longestFinish);
	// A front end that ends by itself meanwhile must not report success.
	process.on('exit', () => {
		process.exitCode = status;
	});
	Promise.resolve(finish?.()).then(exit, exit);
}

/** Routes every way of dying through `process.exit`, whose listeners put the terminal back and end child processes. */
export function handleFailures(): void {
	const terminals = [0, 1, 2].filter(isatty);
	const closedTerminals = (): number[] => terminals.filter((descriptor) => !isatty(descriptor));
	// A closed window fails a read or a write before its SIGHUP is heard.
	const onError = (error: unknown): void => (closedTerminals().length > 0 ? exitOn('SIGHUP') : reportFailure(error));
	process.on('uncaughtException', onError);
	for (const signal of Object.keys(signalStatuses)) process.on(signal, () => exitOn(signal as 'SIGINT'));
	// A reader such as `head` has seen enough.
	process.stdout.on('error', (error: NodeJS.ErrnoException) =>
		error.code === 'EPIPE' ? exitWith(0) : onError(new Error(`The output cannot be written: ${causeOf(error)}.`)),
	);
	// Node aborts if it can't restore the modes of a terminal, unless its descriptor has been closed.
	process.on('exit', () => closedTerminals().forEach((descriptor) => void closeSync(descriptor)));
}

export function reportFailure(error: unknown): never {
	// Commander has already printed its message, its help or the version.
	if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
	const message = error instanceof Error ? error.message : String(error);
	// As the last exit listener, this prints after the full screen has been left.
	process.on('exit', () => process.stderr.write(`error: ${printable(message, 500)}\n`));
	process.exit(error instanceof InputError ? 2 : 1);
}
