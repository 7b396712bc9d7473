import { putAwayNote } from '../../text/network.js';
import { command } from '../core/commands.js';
import { does, type Shortcut } from '../core/keymap.js';
import { type List, listLogic, newList } from '../core/list.js';
import { type Logic, pop, push } from '../core/screen.js';

export type PutAway = List & { readonly type: 'put-away'; readonly file: string };

export function putAwayKey<State>(file: string): Shortcut<State> {
	return { keys: ['x'], run: does(push({ ...newList, type: 'put-away', file })), bar: 'put away', help: 'put it away' };
}

const answers = [
	{ value: 'keep', name: 'No', summary: 'Keep it in the list' },
	{ value: 'put-away', name: 'Yes', summary: 'Put it away. Your friend is not told' },
];

/** Takes a series across machines out of the lists without opening it, so that even a damaged one can go. */
export const putAway: Logic<PutAway> = listLogic<PutAway>({
	list: () => ({
		title: 'Play a friend',
		groups: [{ title: 'Put this series away?', options: answers }],
		describe: () => ({ title: 'Put away', paragraphs: ['A game that is unfinished gets no result.', putAwayNote] }),
	}),
	choose: (state, value) => [state, value === 'keep' ? pop : command('putAway', state.file)],
	reply: (state) => [state, pop],
});
