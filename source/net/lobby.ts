import { checkRules } from '../engine/check-rules.js';
import type { Identity, NetworkState } from '../storage/network-format.js';
import { agreeKey, publicKeyOf } from './crypto.js';
import type { LobbyMessage } from './messages.js';

// How two people who share a code meet. Whoever has the code can read all of this, and nothing after it.

export function identityOf({ name, secret }: NetworkState): Identity {
	return { name, signingKey: publicKeyOf(secret, 'signing'), exchangeKey: publicKeyOf(secret, 'exchange') };
}

/** What this player has to say in the lobby now. */
export function lobbyMessageOf(state: NetworkState): LobbyMessage | null {
	const { role, rules, peer, isCancelled } = state;
	if (role === 'guest') return peer && state.logs.host.length === 0 ? { type: 'join', guest: identityOf(state) } : null;
	if (peer) return { type: 'taken', guest: peer.signingKey };
	return isCancelled || !rules ? { type: 'closed' } : { type: 'offer', host: identityOf(state), rules };
}

/** `latecomer` is a third person, who must be told that the game is full. */
type News = Pick<NetworkState, 'peer' | 'rules'> | 'latecomer' | 'full' | 'closed' | 'bad-rules' | null;

/** Each side pins the first key that it is offered. */
export function hearInLobby(state: NetworkState, message: LobbyMessage): News {
	const { role, peer, rules, secret } = state;
	const pinned = (other: Identity, agreed = rules): News =>
		agreeKey(secret, other.exchangeKey) ? { peer: other, rules: agreed } : null;
	if (role === 'host') {
		if (message.type !== 'join' || state.isCancelled) return null;
		if (!peer) return pinned(message.guest);
		return message.guest.signingKey === peer.signingKey ? null : 'latecomer';
	}
	// Once the host has written to this guest, nothing in the lobby counts.
	if (state.logs.host.length > 0 || message.type === 'join') return null;
	if (message.type === 'closed') return 'closed';
	if (message.type === 'taken') return message.guest === identityOf(state).signingKey ? null : 'full';
	if (peer) return null;
	return message.rules.seats === 2 && checkRules(message.rules).ok ? pinned(message.host, message.rules) : 'bad-rules';
}
