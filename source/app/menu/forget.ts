import { command } from '../core/commands.js';
import { type Details, type List, listLogic } from '../core/list.js';
import { type Logic, notify, pop } from '../core/screen.js';

export type Forget = List & { readonly type: 'forget'; readonly title: string; readonly about: Details };

const answers = [
	{ value: 'keep', name: 'No', summary: 'Keep what it has learned' },
	{ value: 'forget', name: 'Yes', summary: 'Forget it all. Your games are kept' },
];

export const forget: Logic<Forget> = listLogic<Forget>({
	list: ({ title, about }) => ({
		title,
		groups: [{ title: 'Should Admiral forget your habits?', options: answers }],
		describe: () => about,
	}),
	choose: (state, value) => [state, value === 'keep' ? pop : command('forgetHabits')],
	reply: (state) => [state, pop, notify({ text: 'Admiral has forgotten your habits.', tone: 'good' })],
});
