import { printable } from '../engine/text.js';
import { EndOfInput, type LiveConsole, openConsole } from '../plain/console.js';

/** Prints a result: as JSON for programs, or as lines for people. */
export function print(asJson: boolean | undefined, result: object, lines: () => readonly string[]): void {
	process.stdout.write(`${asJson ? JSON.stringify(result, null, 2) : lines().join('\n')}\n`);
}

export function warn(message: string): void {
	process.stderr.write(`warning: ${printable(message, 500)}\n`);
}

/** Asks and answers on standard input and output. The end of input ends it quietly. */
export async function withConsole(work: (io: LiveConsole) => Promise<void>): Promise<void> {
	try {
		const io = openConsole(process.stdin, process.stdout, warn);
		if (io.isInteractive) (await import('../plain/quiet.js')).rememberQuiet(io);
		await work(io);
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
	} finally {
		// An open standard input would keep the program alive after the game.
		process.stdin.destroy();
	}
}
