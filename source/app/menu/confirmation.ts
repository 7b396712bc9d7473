import { putAwayNote } from '../../text/network.js';
import type { Notice } from '../../text/notice.js';
import { type Command, command } from '../core/commands.js';
import { does, type Shortcut } from '../core/keymap.js';
import { type Details, type List, listLogic, newList } from '../core/list.js';
import { type Logic, notify, pop, push } from '../core/screen.js';

export type Confirmation = List & {
	readonly type: 'confirmation';
	readonly title: string;
	readonly question: string;
	readonly details: Details;
	/** What each answer would do. */
	readonly no: string;
	readonly yes: string;
	readonly onYes: Command;
	/** It is shown once the command has been carried out. */
	readonly done?: Notice;
};

export const askToForget: Confirmation = {
	...newList,
	type: 'confirmation',
	title: 'Settings',
	question: 'Should Admiral forget your habits?',
	details: {
		title: 'Forget',
		paragraphs: ['In games of two, Admiral learns where you hide and look.', 'Forgetting that keeps all your games.'],
	},
	no: 'Keep what it has learned',
	yes: 'Forget it all. Your games are kept',
	onYes: command('forgetHabits'),
	done: { text: 'Admiral has forgotten your habits.', tone: 'good' },
};

/** Takes a series across machines out of the lists without opening it, so that even a damaged one can go. */
export function putAwayKey<State>(file: string): Shortcut<State> {
	const ask: Confirmation = {
		...newList,
		type: 'confirmation',
		title: 'Play a friend',
		question: 'Put this series away?',
		details: { title: 'Put away', paragraphs: ['A game that is unfinished gets no result.', putAwayNote] },
		no: 'Keep it in the list',
		yes: 'Put it away. Your friend is not told',
		onYes: command('putAway', file),
	};
	return { keys: ['x'], run: does(push(ask)), bar: 'put away', help: 'put it away' };
}

/** Asks before something is removed. No comes first, so that a second Enter removes nothing. */
export const confirmation: Logic<Confirmation> = listLogic<Confirmation>({
	list({ title, question, details, no, yes }) {
		const options = [
			{ value: 'no', name: 'No', summary: no },
			{ value: 'yes', name: 'Yes', summary: yes },
		];
		return { title, groups: [{ title: question, options }], describe: () => details };
	},
	choose: (state, value) => [state, value === 'yes' ? state.onYes : pop],
	reply: (state) => [state, pop, state.done !== undefined && notify(state.done)],
});
