import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { parseJson } from '../json.js';
import { isAuthentic, type NostrEvent, nostrEvent, secondsNow } from './event.js';
import { type RelayLimits, relayLimits } from './limits.js';
import { EventStore, type Matcher, matcherFor, nostrFilter } from './store.js';

const subscriptionId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

const clientMessage = v.union([
	v.tuple([v.literal('EVENT'), nostrEvent]),
	v.tupleWithRest([v.literal('REQ'), subscriptionId], nostrFilter),
	v.tuple([v.literal('CLOSE'), subscriptionId]),
]);

/** In milliseconds. A client that misses a ping is dropped at the next. */
const pingInterval = 60_000;
const mostFilters = 10;

export type Relay = { readonly port: number; close(): void };

type Options = { readonly address: string; readonly port: number; readonly limits?: Partial<RelayLimits> };

/** Serves the part of Nostr that a game needs: regular events (NIP-01), which expire (NIP-40). */
export async function startRelay({ address, port, limits: changes }: Options): Promise<Relay> {
	const limits = { ...relayLimits, ...changes };
	const hub = new Hub(limits);
	const sockets = new WebSocketServer({
		noServer: true,
		maxPayload: limits.messageBytes,
		allowSynchronousEvents: false,
	});
	const server = createServer({ headersTimeout: 10_000, connectionsCheckingInterval: 5000 }, (_, response) =>
		response
			.writeHead(426, { connection: 'close' })
			.end('This is a relay for battleship-tui. Give its ws:// URL to --relay.\n'),
	).on('upgrade', (request, socket, head) => sockets.handleUpgrade(request, socket, head, (it) => hub.admit(it)));
	server.maxConnections = limits.connections;
	await once(server.listen(port, address), 'listening');
	// Running out of descriptors fails one connection, and must not end the rest.
	server.on('error', () => {});
	const timer = setInterval(() => hub.tidy(), pingInterval);
	return {
		port: (server.address() as AddressInfo).port,
		close(): void {
			clearInterval(timer);
			for (const socket of sockets.clients) socket.terminate();
			server.close().closeAllConnections();
		},
	};
}

type Client = {
	readonly socket: WebSocket;
	readonly subscriptions: Map<string, readonly Matcher[]>;
	/** A token bucket: the messages that it may still send, as of `countedAt`. */
	allowance: number;
	countedAt: number;
	isAlive: boolean;
};

class Hub {
	readonly #limits: RelayLimits;
	readonly #store: EventStore;
	readonly #clients = new Set<Client>();
	#unsentBytes = 0;

	constructor(limits: RelayLimits) {
		this.#limits = limits;
		this.#store = new EventStore(limits);
	}

	admit(socket: WebSocket): void {
		const client: Client = { socket, subscriptions: new Map(), allowance: Infinity, countedAt: 0, isAlive: true };
		this.#clients.add(client);
		socket
			.on('message', (data) => this.#receive(client, String(data)))
			.on('ping', () => this.#spend(client))
			.on('pong', () => Object.assign(client, { isAlive: true }))
			// The library closes a connection that breaks the protocol or the limit on size.
			.on('error', () => {})
			.on('close', () => this.#clients.delete(client));
	}

	tidy(): void {
		this.#store.removeExpired();
		for (const client of this.#clients) {
			if (client.isAlive) client.socket.ping();
			else client.socket.terminate();
			client.isAlive = false;
		}
	}

	#receive(client: Client, text: string): void {
		if (client.socket.readyState !== client.socket.OPEN) return;
		const tooFast = this.#spend(client)
			? null
			: `rate-limited: at most ${this.#limits.messagesASecond} messages a second`;
		const message = parseJson(clientMessage, text);
		if (!message) this.#send(client, ['NOTICE', 'invalid: that is no EVENT, REQ or CLOSE that this relay can read']);
		else if (message[0] === 'CLOSE') client.subscriptions.delete(message[1]);
		else if (message[0] === 'EVENT') this.#publish(client, message[1], tooFast ?? this.#refusalOf(message[1]));
		else {
			const [, id, ...filters] = message;
			const isTooLarge = Buffer.byteLength(text) > this.#limits.requestBytes || filters.length > mostFilters;
			this.#subscribe(
				client,
				id,
				filters.map(matcherFor),
				tooFast ?? (isTooLarge ? 'invalid: the request is too large' : null),
			);
		}
	}

	/** False if the client is over its rate. A client that keeps sending regardless is dropped. */
	#spend(client: Client): boolean {
		const { messagesASecond, burstSeconds } = this.#limits;
		const [now, burst] = [performance.now(), messagesASecond * burstSeconds];
		client.allowance = Math.min(burst, client.allowance + ((now - client.countedAt) / 1000) * messagesASecond) - 1;
		client.countedAt = now;
		if (client.allowance < -burst) client.socket.terminate();
		return client.allowance >= 0;
	}

	#refusalOf(event: NostrEvent): string | null {
		if ([0, 3].includes(event.kind) || event.kind >= 10_000) return 'blocked: only regular events are kept here';
		if (this.#store.expiryOf(event) <= secondsNow()) return 'invalid: the event has expired, or your clock is wrong';
		return isAuthentic(event) ? null : 'invalid: the id or the signature is wrong';
	}

	#publish(author: Client, event: NostrEvent, refusal: string | null): void {
		const isDuplicate = this.#store.has(event.id);
		if (!refusal && !isDuplicate) {
			this.#store.add(event);
			for (const client of this.#clients) {
				for (const [id, matchers] of client.subscriptions)
					if (matchers.some(({ matches }) => matches(event))) this.#send(client, ['EVENT', id, event]);
			}
		}
		this.#send(author, ['OK', event.id, !refusal, refusal ?? (isDuplicate ? 'duplicate: it is here already' : '')]);
	}

	#subscribe(client: Client, id: string, matchers: readonly Matcher[], refusal: string | null): void {
		const { subscriptions } = client;
		subscriptions.delete(id);
		if (refusal || subscriptions.size >= this.#limits.subscriptions) {
			this.#send(client, ['CLOSED', id, refusal ?? `blocked: at most ${this.#limits.subscriptions} subscriptions`]);
			return;
		}
		subscriptions.set(id, matchers);
		for (const event of this.#store.find(matchers)) this.#send(client, ['EVENT', id, event]);
		this.#send(client, ['EOSE', id]);
	}

	/** A client that doesn't read is dropped, since what waits for it would grow without end. */
	#send({ socket }: Client, message: readonly unknown[]): void {
		const { backlogBytes, unsentBytes } = this.#limits;
		if (socket.bufferedAmount > (this.#unsentBytes > unsentBytes ? 0 : 2 * backlogBytes)) socket.terminate();
		if (socket.readyState !== socket.OPEN) return;
		const text = JSON.stringify(message);
		const length = Buffer.byteLength(text);
		this.#unsentBytes += length;
		socket.send(text, () => {
			this.#unsentBytes -= length;
		});
	}
}
