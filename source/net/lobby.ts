import * as v from 'valibot';
import { checkRules } from '../engine/check-rules.js';
import { rules as knownRules } from '../storage/formats.js';
import type { Identity, NetworkState } from '../storage/network-format.js';
import { agreeKey, type Channel, channelOf, decrypt, encrypt, publicKeyOf } from './crypto.js';
import { type LobbyMessage, parseLobbyMessage, protocol } from './messages.js';
import type { Problem } from './status.js';
import type { Reach, Transport } from './transport.js';

/** In milliseconds: how long a guest looks for a game that no relay had, and how often latecomers are answered. */
const delays = { search: 3000, latecomer: 2000 } as const;

/** Nobody knows yet where a guest will look for an offer. A latecomer who misses `taken` is sent another. */
const reaches: Readonly<Record<LobbyMessage['type'], Reach>> = {
	offer: 'every relay',
	closed: 'every relay',
	join: 'a few relays',
	taken: 'one relay',
};

export function identityOf({ name, secret }: NetworkState): Identity {
	return { name, signingKey: publicKeyOf(secret, 'signing'), exchangeKey: publicKeyOf(secret, 'exchange') };
}

/** The other player, once they are found, or why they won't be. */
export type LobbyResult = Pick<NetworkState, 'peer' | 'rules' | 'name'> | Problem;

type Options = {
	readonly state: () => NetworkState;
	readonly transport: Transport;
	/** With no link, a new game gives up and a resumed one waits. */
	readonly isNew: boolean;
	readonly onResult: (result: LobbyResult) => void;
};

/** Where two people who share a code meet. Whoever has the code can read all of this, and nothing after it. */
export class Lobby {
	/** The offer can be found, so the host may now share the code. */
	isOfferPosted: boolean;
	readonly #options: Options;
	readonly #channel: Channel;
	#search: NodeJS.Timeout | undefined;
	#latecomer: NodeJS.Timeout | undefined;

	constructor(options: Options) {
		this.#options = options;
		this.#channel = channelOf(options.state().codeKey, 'lobby');
		this.isOfferPosted = !options.isNew && options.state().role === 'host';
	}

	get topic(): string {
		return this.#channel.topic;
	}

	send(): void {
		const message = messageFor(this.#options.state());
		if (!message) return;
		this.#options.transport.post(this.topic, encrypt(this.#channel, { protocol, ...message }), reaches[message.type]);
	}

	/** Says whether the message is from the other side. */
	receive(content: string): boolean {
		const state = this.#options.state();
		const message = parseLobbyMessage(decrypt(this.#channel, content) ?? '');
		if (message === null || (message === 'newer' && state.peer)) return false;
		const resultOf = state.role === 'host' ? hostsResult : guestsResult;
		const result = message === 'newer' ? message : resultOf(state, message);
		if (result === 'latecomer') {
			this.#latecomer ??= setTimeout(() => {
				this.#latecomer = undefined;
				this.send();
			}, delays.latecomer);
			return false;
		}
		if (result) this.#options.onResult(result);
		return message !== 'newer' && (message.type === 'join') === (state.role === 'host');
	}

	/** Follows the link until the other player is found, and gives up where waiting would not help. */
	watchLink(): Problem | null {
		const { state, transport, onResult } = this.#options;
		const { isSettled, hasRelay, hasLan, isDelivered } = transport.state();
		this.isOfferPosted ||= state().role === 'host' && (hasLan || isDelivered);
		if (state().peer || this.isOfferPosted || !isSettled) return null;
		if (!hasRelay && !hasLan) return 'no-link';
		if (state().role === 'guest') this.#search ??= setTimeout(() => state().peer || onResult('no-game'), delays.search);
		return null;
	}

	stop(): void {
		clearTimeout(this.#search);
		clearTimeout(this.#latecomer);
	}
}

function messageFor(state: NetworkState): LobbyMessage | null {
	const { role, rules, peer, isCancelled } = state;
	if (role === 'guest') return peer && state.logs.host.length === 0 ? { type: 'join', guest: identityOf(state) } : null;
	if (peer) return { type: 'taken', guest: peer.signingKey };
	return isCancelled || !rules ? { type: 'closed' } : { type: 'offer', host: identityOf(state), rules };
}

/** The first guest gets the seat. Any other is a latecomer, who must be told that the game is full. */
function hostsResult(
	{ name, peer, rules, secret, isCancelled }: NetworkState,
	message: LobbyMessage,
): LobbyResult | 'latecomer' | null {
	if (message.type !== 'join' || isCancelled) return null;
	if (peer) return message.guest.signingKey === peer.signingKey ? null : 'latecomer';
	return agreeKey(secret, message.guest.exchangeKey) ? { peer: message.guest, rules, name } : null;
}

/** A guest keeps to the first offer, and ignores the lobby once the host has written to it. */
function guestsResult(state: NetworkState, message: LobbyMessage): LobbyResult | null {
	if (state.logs.host.length > 0 || message.type === 'join') return null;
	if (message.type === 'closed') return 'closed';
	if (message.type === 'taken') return message.guest === identityOf(state).signingKey ? null : 'full';
	if (state.peer || !agreeKey(state.secret, message.host.exchangeKey)) return null;
	const { rules, host } = message;
	// The host uses a rule that this release doesn't know.
	if (!v.is(knownRules, rules)) return 'newer';
	const name = state.name === host.name ? `${[...state.name].slice(0, 14).join('')} 2` : state.name;
	return rules.seats === 2 && checkRules(rules).ok ? { peer: host, rules, name } : 'bad-rules';
}
