import { once } from 'node:events';
import { EventRepository, EventUtils } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { Validator } from '@nostr-relay/validator';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { startRelay } from '../../source/net/relays/server.js';

export async function ourRelay(limits = {}, port = 0) {
	const relay = await startRelay({ address: '127.0.0.1', port, limits });
	onTestFinished(relay.close);
	return { ...relay, url: `ws://127.0.0.1:${relay.port}` };
}

/** A server that hands each parsed message to `onMessage`, with a function to answer by. */
export async function scriptedRelay(onMessage, onConnection = () => {}) {
	const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) => {
		onConnection(socket);
		socket.on('message', (data) =>
			onMessage(JSON.parse(data), (...answer) => socket.send(JSON.stringify(answer)), socket),
		);
	});
	await once(server, 'listening');
	onTestFinished(() => {
		for (const socket of server.clients) socket.terminate();
		server.close();
	});
	return { url: `ws://127.0.0.1:${server.address().port}` };
}

export const refusingRelay = (reason) =>
	scriptedRelay(([type, first], send) =>
		type === 'EVENT' ? send('OK', first.id, false, reason) : send('EOSE', first),
	);

/** A relay that others wrote. `events` are all that it has been given. */
export async function theirRelay() {
	const events = [];
	class Memory extends EventRepository {
		isSearchSupported = () => false;
		destroy = async () => {};
		upsert(event) {
			const isDuplicate = events.some(({ id }) => id === event.id);
			if (!isDuplicate) events.push(event);
			return { isDuplicate };
		}
		find(filter) {
			const hasTopic = ({ tags }) =>
				!filter['#t'] || tags.some(([name, value]) => name === 't' && filter['#t'].includes(value));
			return events
				.filter((event) => EventUtils.isMatchingFilter(event, filter) && hasTopic(event))
				.reverse()
				.slice(0, filter.limit);
		}
	}
	const [relay, validator] = [new NostrRelay(new Memory(), { filterResultCacheTtl: 0 }), new Validator()];
	const { url } = await scriptedRelay(
		async (message, _, socket) => relay.handleMessage(socket, await validator.validateIncomingMessage(message)),
		(socket) => {
			relay.handleConnection(socket);
			socket.on('close', () => relay.handleDisconnect(socket));
		},
	);
	onTestFinished(() => relay.destroy());
	return { url, events };
}
