import { type Console, EndOfInput, openConsole } from '../plain/console.js';
import { warn } from './output.js';

/** Holds a conversation on standard input and output. The end of input ends it quietly. */
export async function converse(talk: (io: Console) => Promise<void>): Promise<void> {
	try {
		await talk(openConsole(process.stdin, process.stdout, warn));
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
	} finally {
		// An open standard input would keep the program alive after the game.
		process.stdin.destroy();
	}
}
