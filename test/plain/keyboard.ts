import { PassThrough } from 'node:stream';
import { EndOfInput, openConsole } from '../../source/plain/console.js';
import { rememberQuiet } from '../../source/plain/quiet.js';

/** The real console, on streams of its own. What is typed is echoed into `text`, as it is for a pipe. */
export function openKeyboard(isTTY = true) {
	const input = Object.assign(new PassThrough(), { isTTY });
	const keyboard = { text: '', warnings: [], type: (...lines) => input.write(`${lines.join('\n')}\n`) };
	const output = {
		write(text) {
			keyboard.text += text;
		},
	};
	const io = openConsole(input, output, (message) => keyboard.warnings.push(message));
	if (isTTY) rememberQuiet(io);
	const run = (work) =>
		work(io).catch((error) => {
			if (!(error instanceof EndOfInput)) throw error;
		});
	return Object.assign(keyboard, { run });
}

/** Answers the work's prompts with these lines, and then quits. */
export async function typed(lines, work, isTTY = true) {
	const keyboard = openKeyboard(isTTY);
	keyboard.type(...lines, 'quit');
	const result = await keyboard.run(work);
	return { ...keyboard, result };
}
