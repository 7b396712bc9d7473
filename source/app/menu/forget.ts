import { command } from '../core/commands.js';
import { type List, listLogic } from '../core/list.js';
import { type Logic, notify, pop } from '../core/screen.js';

export type Forget = List & { readonly type: 'forget' };

export const aboutForgetting = {
	title: 'Forget',
	paragraphs: ['In games of two, Admiral learns where you hide and look.', 'Forgetting that keeps all your games.'],
};

const answers = [
	{ value: 'keep', name: 'No', summary: 'Keep what it has learned' },
	{ value: 'forget', name: 'Yes', summary: 'Forget it all. Your games are kept' },
];

export const forget: Logic<Forget> = listLogic<Forget>({
	list: () => ({
		title: 'Settings',
		groups: [{ title: 'Should Admiral forget your habits?', options: answers }],
		describe: () => aboutForgetting,
	}),
	choose: (state, value) => [state, value === 'keep' ? pop : command('forgetHabits')],
	reply: (state) => [state, pop, notify({ text: 'Admiral has forgotten your habits.', tone: 'good' })],
});
