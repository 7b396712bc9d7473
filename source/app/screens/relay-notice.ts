import { strong } from '../../text/notice.js';
import { type Arrival, command } from '../core/commands.js';
import { back, does, quit } from '../core/keymap.js';
import type { Logic } from '../core/screen.js';

export type RelayNotice = Extract<Arrival, { type: 'relay-notice' }>;

/** Stands before the first use of public relays. Enter does nothing here, so that a held key agrees to nothing. */
export const relayQuestion: Logic<RelayNotice> = {
	captions: () => ({
		title: 'Play a friend',
		notice: strong('Use public relays? Press y, and you will not be asked again.'),
	}),
	keymap: ({ request }) => [
		{
			keys: ['y'],
			run: does(
				command('changeSettings', { acceptsPublicRelays: true }),
				command('reopen', { type: 'friend', request, isAccepted: true }),
			),
			bar: 'use them',
		},
		{
			keys: ['l'],
			run: does(command('reopen', { type: 'friend', request: { ...request, lan: true } })),
			bar: 'this network only',
		},
		back,
		quit,
	],
};
