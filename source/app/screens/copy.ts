import { strong } from '../../text/notice.js';
import type { CommandReply } from '../core/commands.js';
import { back, does, quit } from '../core/keymap.js';
import { type Effect, type Logic, notify, pop, push } from '../core/screen.js';

/** Shows a text that may not have reached the clipboard. The mouse is left to the terminal, which can then select it. */
export type CopyScreen = { readonly type: 'copy'; readonly text: string };

export function afterCopy({ input, value }: Extract<CommandReply, { type: 'copy' }>): Effect {
	return value ? notify({ text: 'Copied.', tone: 'good' }) : push({ type: 'copy', text: input });
}

export const copyScreen: Logic<CopyScreen> = {
	captions: () => ({
		title: 'Copy',
		notice: strong('Your terminal was asked to copy this. If it has not, select it.'),
	}),
	keymap: () => [back, { keys: ['enter'], run: does(pop) }, quit],
};
