import type { ReactNode } from 'react';
import type { NetworkRequest } from '../../remote/network-start.js';
import { changeSettings } from '../../storage/settings.js';
import { relayNotice } from '../../text/network.js';
import { quitKey } from '../components/key-bar.js';
import { type Key, useMenuKeys } from '../keys.js';
import type { Destination } from '../route.js';
import { MessagePage } from './message-page.js';

type Props = { readonly request: NetworkRequest; readonly go: (to: Destination) => void; readonly onBack: () => void };

/** Stands before the first use of public relays. Enter does nothing here, so that a held key agrees to nothing. */
export function RelayNotice({ request, go, onBack }: Props): ReactNode {
	function press(key: Key): void {
		if (key === 'l') go({ screen: 'friend', request: { ...request, lan: true } });
		if (key !== 'y') return;
		changeSettings({ acceptsPublicRelays: true });
		go({ screen: 'friend', request, isAccepted: true });
	}
	useMenuKeys(onBack, press);
	return (
		<MessagePage
			title="Play a friend"
			heading="Before you connect"
			paragraphs={relayNotice}
			notice={{ text: 'Use public relays? Press y, and you will not be asked again.', role: 'strong' }}
			keys={[['y', 'use them'], ['l', 'this network only'], ['Esc', 'menu'], quitKey]}
		/>
	);
}
