import type { FriendQuestion } from '../../modes/start.js';
import { strong } from '../../text/notice.js';
import { command } from '../core/commands.js';
import { back, does, type Keymap, quit } from '../core/keymap.js';
import type { Logic } from '../core/screen.js';

export type RelayNotice = Extract<FriendQuestion, { type: 'relay-notice' }>;

function answers({ start, named }: RelayNotice): Keymap<RelayNotice> {
	const goOn = command('reopen', start);
	if (named.length > 0) return [{ keys: ['y'], run: does(goOn), bar: 'connect' }];
	const onLan = command('reopen', { ...start, request: { ...start.request, lan: true } });
	return [
		{ keys: ['y'], run: does(command('changeSettings', { acceptsPublicRelays: true }), goOn), bar: 'use them' },
		{ keys: ['l'], run: does(onLan), bar: 'this network only' },
	];
}

/** Stands before relays that the player has not chosen. Enter does nothing here, so that a held key agrees to nothing. */
export const relayNoticeScreen: Logic<RelayNotice> = {
	captions: ({ named }) => ({
		title: 'Play a friend',
		notice: strong(
			named.length > 0
				? 'Connect as the invitation says? Press y.'
				: 'Use public relays? Press y, and you will not be asked again.',
		),
	}),
	keymap: (state) => [...answers(state), back, quit],
};
