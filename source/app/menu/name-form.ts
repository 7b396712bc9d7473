import type { FriendQuestion } from '../../modes/start.js';
import { warning } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { type Form, formLogic } from '../core/form.js';
import { back } from '../core/keymap.js';
import { type Logic, type Next, notify } from '../core/screen.js';
import { edit, nameField, pastedInto } from '../core/text-input.js';

export type NameForm = Form & Extract<FriendQuestion, { type: 'name' }> & { readonly name: string };

function goOn(state: NameForm): Next<NameForm> {
	const { start, name } = state;
	if (!name.trim()) return [state, notify(warning('Type a name first.'))];
	return [state, command('reopen', { ...start, request: { ...start.request, name } })];
}

/** Stands before a player's first game across machines, unless they have given a name already. */
export const nameForm: Logic<NameForm> = formLogic<NameForm>({
	takesText: () => true,
	form: ({ name }) => ({
		title: 'Play a friend',
		heading: 'What should your friend call you?',
		rows: [{ label: nameField.label, value: name, hint: `up to ${nameField.longest} characters`, isText: true }],
		notes: { title: 'Your name', paragraphs: ['Only your friend sees it.', 'It is remembered for your next games.'] },
	}),
	keymap: () => [
		{ keys: ['enter'], run: goOn, bar: 'go on' },
		{ ...back, bar: 'cancel' },
	],
	change(state, key) {
		const edited = edit(nameField, state.name, key);
		return typeof edited === 'string' ? state : { ...state, name: edited.text };
	},
	paste: (state, text) => ({ ...state, name: pastedInto(nameField, state.name, text) }),
});
