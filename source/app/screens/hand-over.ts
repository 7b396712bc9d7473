import { capitalised } from '../../engine/text.js';
import { screenNames } from '../../modes/captions.js';
import { isDealt } from '../../modes/setup.js';
import type { Snapshot } from '../../modes/snapshot.js';
import { outSentence } from '../../text/result.js';
import { command } from '../core/commands.js';
import { back, enterOrSpace, quit } from '../core/keymap.js';
import { type Logic, type Next, paces, replace } from '../core/screen.js';
import type { Screen } from '../screens.js';

/** Stands between two people who share a keyboard. It holds no view, so it can show none. */
export type HandOver = {
	readonly type: 'hand-over';
	readonly title: string;
	/** Null while computers have yet to take their turns. */
	readonly name: string | null;
	readonly seat: number | null;
	/** What everyone in the room may know, such as who is out. */
	readonly news: readonly string[];
	/** Enter is ignored until this time, since a key that the last person holds down must not show the next one's fleet. */
	readonly quietUntil: number;
	/** The screen that follows. In a battle there is none, and the session is told instead. */
	readonly next: Screen | null;
};

/** These are the longest that a keyboard waits before a held key repeats, and then between repeats, in milliseconds. */
const heldKey = { delay: 700, gap: 150 };

/** The first hand-over needs no delay, because nobody has pressed Enter to end a turn yet. */
export function quietUntil(isFirst: boolean, now: number): number {
	return isFirst ? 0 : now + heldKey.delay;
}

export function handOverIn(game: Snapshot, before: Screen | undefined, now: number): HandOver {
	const { lineup, awaited, peopleOut } = game;
	const names = screenNames(game);
	return {
		type: 'hand-over',
		title: capitalised(lineup.ruleSet),
		name: awaited === null ? null : names[awaited],
		seat: awaited,
		news: peopleOut.map(({ seat, place }) => outSentence(names, seat, place)),
		quietUntil: before?.type === 'hand-over' ? before.quietUntil : quietUntil(!before && isDealt(lineup), now),
		next: null,
	};
}

function takeOver(state: HandOver): Next<HandOver> {
	return [state, state.name !== null && (state.next ? replace(state.next) : command('takeKeyboard'))];
}

export const handOver: Logic<HandOver> = {
	captions: ({ title }) => ({ title }),
	keymap: (_, { now }) => [
		{
			keys: enterOrSpace,
			run(it) {
				const state = { ...it, quietUntil: Math.max(it.quietUntil, now + heldKey.gap) };
				return now >= it.quietUntil ? takeOver(state) : state;
			},
			bar: ({ name }) => name !== null && `show ${name}'s fleet`,
		},
		{ keys: ['y'], run: takeOver },
		// Going back one step would show the last person's fleet, so Esc drops the fleets that have been placed.
		{ ...back, bar: ({ next }) => (next ? 'start over' : 'menu') },
		quit,
	],
	needs: ({ next }, { settings }) => [!next && command('pace', { milliseconds: paces[settings.pace] })],
};
