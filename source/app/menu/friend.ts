import { ruleSets } from '../../engine/rules.js';
import { type List, listLogic } from '../core/list.js';
import { type Logic, push } from '../core/screen.js';
import { friendFormFor } from './friend-form.js';

export type Friend = List & { readonly type: 'friend' };

const sides = [
	{ value: 'host', name: 'Host', summary: 'Choose the rules, and get a code of four words' },
	{ value: 'join', name: 'Join', summary: 'Type the code that your friend has' },
];

export const aboutFriends = [
	'Play someone on another machine, with no account. One of you hosts, and reads out four words.',
	'Your fleet stays on your machine, and at the end every answer is checked.',
];

export const friend: Logic<Friend> = listLogic<Friend>({
	isPreamble: true,
	list: () => ({
		title: 'Play a friend',
		groups: [{ title: 'Host a game, or join one', options: sides }],
		describe: () => ({ title: 'Play a friend', paragraphs: aboutFriends, preview: { rules: ruleSets.classic } }),
	}),
	choose: (state, side) => [state, push(friendFormFor(side === 'host'))],
});
