import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Result } from '../engine/result.js';
import { normalised, printable } from '../engine/text.js';

/** A conversation in lines of text. */
export type Console = {
	/** A person is typing, and not a file or a program. A script relies on every line, so only a person gets new ones. */
	readonly isInteractive: boolean;
	/** The boards are printed only when they are asked for. */
	isQuiet?: boolean;
	say(line?: string): void;
	/** Says something that is no part of the game's transcript. */
	warn(message: string): void;
	/** Puts all that has been said out of sight, as far as this output allows. */
	clear(): void;
	/** Throws `EndOfInput` when there is nothing more to read, or the answer is `quit`. */
	ask(prompt: string): Promise<string>;
};

/** This console suits a game in which things happen while nobody types. */
export type LiveConsole = Console & {
	/** Once this is aborted, `ask` throws `PromptCancelled`, and the next line stays unread. */
	cancellation?: AbortSignal;
	/** Says whether it has dealt with a word that means the same at every prompt. If so, the prompt comes again. */
	intercept?: (word: string) => boolean;
	/** Sends control sequences, if a person is at a terminal that takes them. */
	readonly control?: (sequences: string) => void;
	/** The next line, which stays unread, or null at the end of the input. */
	peek(): Promise<string | null>;
};

export class EndOfInput extends Error {}

/** The question no longer matters. */
export class PromptCancelled extends Error {}

export function openConsole(input: NodeJS.ReadStream, output: NodeJS.WriteStream, warn: Console['warn']): LiveConsole {
	// The terminal's own line editing is what screen readers follow best.
	const lines = createInterface({ input, terminal: false, crlfDelay: Infinity })[Symbol.asyncIterator]();
	const takesSequences = output.isTTY && process.env.TERM !== 'dumb';
	let next: Promise<string | null> | null = null;
	const io: LiveConsole = {
		warn,
		isInteractive: input.isTTY === true,
		control: input.isTTY && takesSequences ? (sequences) => void output.write(sequences) : undefined,
		say(line = ''): void {
			output.write(`${line}\n`);
		},
		clear(): void {
			output.write(takesSequences ? '\x1b[H\x1b[2J\x1b[3J' : '\n'.repeat(100));
		},
		peek: () => (next ??= lines.next().then(({ done, value }) => (done ? null : value))),
		async ask(prompt: string): Promise<string> {
			output.write(prompt);
			// Piped lines are ready at once, and a signal is heard only between turns of the event loop.
			await nextTurn();
			const line = await unlessAborted(io.peek(), io.cancellation);
			if (typeof line !== 'string') {
				if (prompt !== '') output.write('\n');
				throw line === null ? new EndOfInput() : new PromptCancelled();
			}
			next = null;
			// Only a terminal echoes by itself; this makes a piped game read the same.
			if (!input.isTTY || !output.isTTY) output.write(`${printable(line)}\n`);
			if (normalised(line) === 'quit') throw new EndOfInput();
			return io.intercept?.(normalised(line)) ? io.ask(prompt) : line;
		},
	};
	return io;
}

/** Gives nothing if the signal comes first. */
export function unlessAborted<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
	if (!signal) return pending;
	return new Promise((resolve, reject) => {
		const giveUp = (): void => resolve(undefined);
		if (signal.aborted) giveUp();
		signal.addEventListener('abort', giveUp);
		pending.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
	});
}

/** Repeats a prompt, with one line that says why, until the answer is accepted. */
export async function askUntil<T>(io: Console, prompt: string, read: (answer: string) => Result<T>): Promise<T> {
	for (;;) {
		const result = read(await io.ask(prompt));
		if (result.ok) return result.value;
		io.say(result.message);
	}
}
