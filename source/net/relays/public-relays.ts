/**
 * Other people's relays, which are used unless the player names their own. Two releases can meet only on a relay that
 * both list, so replace a few at a time. docs/protocol.md says how these were chosen.
 */
export const publicRelays: readonly string[] = [
	'wss://nos.lol',
	'wss://nostr.data.haus',
	'wss://nostr.mom',
	'wss://nostr.oxtr.dev',
	'wss://nostr.sathoarder.com',
	'wss://purplerelay.com',
	'wss://relay.nostr.net',
	'wss://relay.nostr.wirednet.jp',
	'wss://relay.nostrhub.fr',
	'wss://relay.primal.net',
];

/** Saves of earlier releases still use these. */
const formerRelays: readonly string[] = ['wss://relay.damus.io', 'wss://nostr.vulpem.com'];

export function isPublicRelay(url: string): boolean {
	return publicRelays.includes(url) || formerRelays.includes(url);
}
