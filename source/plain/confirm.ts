import { normalised } from '../engine/text.js';
import { type Console, PromptCancelled } from './console.js';

/** Anything but a yes is a no, so that a slip loses nothing. */
export async function confirm(io: Console, question: string): Promise<boolean> {
	return /^y(es)?$/.test(normalised(await io.ask(`${question} [yes, no]: `)));
}

/** A script is not asked, since its next line is meant for something else. */
export async function confirmResignation(io: Console, question: string): Promise<boolean> {
	if (!io.isInteractive) return true;
	try {
		if (await confirm(io, question)) return true;
		io.say('You have not resigned.');
		return false;
	} catch (error) {
		if (error instanceof PromptCancelled) io.say('The game has moved on, and you have not resigned.');
		throw error;
	}
}
