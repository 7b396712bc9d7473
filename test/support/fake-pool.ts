import { beforeEach } from 'vitest';
import { FakeRelay } from './simulation.js';

// Stands in for source/net/relays/pool.ts, where a test is about screens and files.

export const network = { relay: new FakeRelay(), routes: [] };

beforeEach(() => void Object.assign(network, { relay: new FakeRelay(), routes: [] }));

export function RelayPool({ route }, listener) {
	network.routes.push(route);
	return network.relay.connect(listener);
}
