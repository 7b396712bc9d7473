import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Result } from '../engine/result.js';
import { normalised, printable } from '../engine/text.js';

/** A conversation in lines of text. */
export type Console = {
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

export class EndOfInput extends Error {}

export function openConsole(input: NodeJS.ReadStream, output: NodeJS.WriteStream, warn: Console['warn']): Console {
	// The terminal's own line editing is what screen readers follow best.
	const lines = createInterface({ input, terminal: false, crlfDelay: Infinity })[Symbol.asyncIterator]();
	return {
		warn,
		say(line = ''): void {
			output.write(`${line}\n`);
		},
		clear(): void {
			output.write(output.isTTY && process.env.TERM !== 'dumb' ? '\x1b[H\x1b[2J\x1b[3J' : '\n'.repeat(100));
		},
		async ask(prompt: string): Promise<string> {
			output.write(prompt);
			// Piped lines are ready at once, and a signal is heard only between turns of the event loop.
			await nextTurn();
			const { done, value } = await lines.next();
			if (done) {
				output.write('\n');
				throw new EndOfInput();
			}
			// Only a terminal echoes by itself; this makes a piped game read the same.
			if (!input.isTTY || !output.isTTY) output.write(`${printable(value)}\n`);
			if (normalised(value) === 'quit') throw new EndOfInput();
			return value;
		},
	};
}

/** Repeats a prompt, with one line that says why, until the answer is accepted. */
export async function askUntil<T>(io: Console, prompt: string, read: (answer: string) => Result<T>): Promise<T> {
	for (;;) {
		const result = read(await io.ask(prompt));
		if (result.ok) return result.value;
		io.say(result.message);
	}
}
