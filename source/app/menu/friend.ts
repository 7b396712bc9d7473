import { ruleSets } from '../../engine/rules.js';
import type { ListedSeries } from '../../history/series-list.js';
import { command, read } from '../core/commands.js';
import { type Details, type List, listLogic, newList } from '../core/list.js';
import { type Logic, push } from '../core/screen.js';
import { putAwayKey } from './confirmation.js';
import { friendFormFor } from './friend-form.js';

export type Friend = List & { readonly type: 'friend'; readonly series: readonly ListedSeries[] };

export const newFriend: Friend = { ...newList, type: 'friend', series: [] };

const sides = [
	{ value: 'host', name: 'Host', summary: 'Choose the rules, and get a code of four words' },
	{ value: 'join', name: 'Join', summary: 'Type the code that your friend has' },
];

export const aboutFriends = [
	'Play someone on another machine, with no account. One of you hosts, and reads out four words.',
	'Your fleet stays on your machine, and at the end every answer is checked.',
];

const seriesAt = ({ series }: Friend, value: string): ListedSeries | undefined =>
	series.find(({ file }) => file === value);

function describe(series?: ListedSeries): Details {
	const preview = { rules: ruleSets.classic };
	if (!series) return { title: 'Play a friend', paragraphs: aboutFriends, preview };
	const next = series.isIdle ? 'Enter asks for another game, by any rules. You need no new code.' : 'Enter opens it.';
	return { title: series.name, paragraphs: [`${series.what}.`, `It was last open on ${series.when}.`, next], preview };
}

/** Lists the ways to meet someone new, and everyone with whom a series is going on. */
export const friend: Logic<Friend> = listLogic<Friend>({
	isPreamble: true,
	list(state) {
		const options = state.series.map(({ file, name, what }) => ({ value: file, name, summary: what }));
		return {
			title: 'Play a friend',
			groups: [
				options.length > 0
					? { title: 'Meet someone new, or play on', options: [...sides, ...options] }
					: { title: 'Host a game, or join one', options: sides },
			],
			initial: (state.series.find(({ needsYou }) => needsYou) ?? state.series[0])?.file,
			isLong: options.length > 6,
			describe: (value) => describe(seriesAt(state, value)),
		};
	},
	choose(state, value) {
		const series = seriesAt(state, value);
		if (!series) return [state, push(friendFormFor(value === 'host'))];
		const { file, name, isIdle } = series;
		return [
			state,
			isIdle ? push({ ...newList, type: 'rematch-rules', file, name }) : command('open', { type: 'saved-game', file }),
		];
	},
	keys: (state, value) => (seriesAt(state, value) ? [putAwayKey(value)] : []),
	needs: () => [read('readSeries')],
	reply: (state, reply) => (reply.type === 'readSeries' ? { ...state, series: reply.value } : state),
});
