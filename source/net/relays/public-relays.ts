/**
 * Other people's relays, which are used unless the player names their own. Two releases can meet only on a relay that
 * both list, so replace a few at a time. `battleship-tui check-relays` says which of them work.
 */
export const publicRelays: readonly string[] = [
	'wss://relay.damus.io',
	'wss://nos.lol',
	'wss://nostr.sathoarder.com',
	'wss://nostr.data.haus',
	'wss://nostr.vulpem.com',
	'wss://purplerelay.com',
];
