import type { Rules } from '../engine/rules.js';
import type { NetworkState } from '../storage/network-format.js';
import { derive, freshSecret, keyOfCode } from './crypto.js';
import { Peer } from './peer.js';
import { RelayPool } from './relays/pool.js';

// This folder's entry point. It is a bundle of its own, so a game on one machine never loads it.

export { completeCode, freshCode, parseInvitation } from './code.js';
export { checkRelay } from './relays/check.js';
export { startRelay } from './relays/server.js';

/** A guest passes null for the rules, and learns them from the host. */
export async function freshState(
	choices: Pick<NetworkState, 'role' | 'name' | 'route' | 'code'>,
	rules: Rules | null,
): Promise<NetworkState> {
	return {
		...choices,
		codeKey: await keyOfCode(choices.code),
		secret: freshSecret(),
		rules,
		peer: null,
		logs: { host: [], guest: [] },
		acknowledged: 0,
		delivered: 0,
		closedGames: 0,
		fleets: [],
		sawRollback: false,
		isCancelled: false,
	};
}

/** The peer connects to nothing until it is started. */
export function openPeer(state: NetworkState, isNew: boolean, save: (state: NetworkState) => boolean): Peer {
	const { role, route, codeKey } = state;
	const lanName = derive(codeKey, 'lan').slice(0, 32);
	return new Peer({ state, isNew, save, connect: (listener) => new RelayPool({ role, route, lanName }, listener) });
}
