import * as v from 'valibot';
import { WebSocket } from 'ws';
import { printable } from '../../engine/text.js';
import { parseJson } from '../json.js';
import type { LinkFault } from '../transport.js';
import { gameKind, type NostrEvent, nostrEvent } from './event.js';

/** In milliseconds. */
const delays = {
	answer: 6000,
	ping: 20_000,
	firstRetry: 500,
	longestRetry: 15_000,
	firstBackoff: 2000,
	longestBackoff: 120_000,
} as const;

/** Each message repeats all that is unacknowledged, so the latest few of a topic are enough. */
const backlog = 20;

const relayMessage = v.union([
	v.tuple([v.literal('EVENT'), v.string(), nostrEvent]),
	v.tuple([v.literal('OK'), v.string(), v.boolean(), v.optional(v.string(), '')]),
	v.tuple([v.literal('EOSE'), v.string()]),
	v.tuple([v.literal('CLOSED'), v.string(), v.optional(v.string(), '')]),
]);

const causes: Readonly<Record<string, string>> = {
	ECONNREFUSED: 'nothing is listening there',
	ENOTFOUND: 'its name was not found',
	EAI_AGAIN: 'its name could not be looked up',
	ENETUNREACH: 'there is no network',
	EHOSTUNREACH: 'there is no route to it',
};

export type ConnectionListener = {
	onEvent(event: NostrEvent): void;
	onChange(): void;
};

/** One relay, which is dialled again for as long as this is open. Nothing that it says is trusted. */
export class RelayConnection {
	readonly url: string;
	/** The relay has sent its stored events, and is passing on new ones. */
	isListening = false;
	/** Why the relay can't be used at the moment. */
	fault: LinkFault | null = null;
	/** The events sent on this connection, by id. The relay may have lost earlier ones in a restart. */
	readonly posts = new Map<string, 'sent' | 'accepted'>();
	readonly #listener: ConnectionListener;
	readonly #timers = new Map<string, NodeJS.Timeout>();
	/** The relay's stored events, which are held back until all have come. */
	#held: NostrEvent[] = [];
	#socket: WebSocket | null = null;
	#topics: readonly string[];
	#subscriptions = 0;
	#retryDelay: number = delays.firstRetry;
	#backoff: number = delays.firstBackoff;

	constructor(url: string, topics: readonly string[], listener: ConnectionListener) {
		this.url = url;
		this.#topics = topics;
		this.#listener = listener;
		this.#dial();
	}

	get isUsable(): boolean {
		return this.isListening && !this.fault;
	}

	listen(topics: readonly string[]): void {
		this.#topics = topics;
		if (this.#socket?.readyState !== WebSocket.OPEN) return;
		if (this.#subscriptions > 0) this.#send(['CLOSE', this.#subscription]);
		this.#subscriptions++;
		this.#send([
			'REQ',
			this.#subscription,
			...topics.map((topic) => ({ kinds: [gameKind], '#t': [topic], limit: backlog })),
		]);
		this.#expect('backlog');
	}

	post(event: NostrEvent): void {
		this.posts.set(event.id, 'sent');
		this.#send(['EVENT', event]);
		this.#expect(event.id);
	}

	close(): void {
		for (const name of this.#timers.keys()) this.#cancel(name);
		this.#socket
			?.removeAllListeners()
			.on('error', () => {})
			.terminate();
		this.#socket = null;
		this.isListening = false;
		this.posts.clear();
	}

	get #subscription(): string {
		return `game${this.#subscriptions}`;
	}

	#dial(): void {
		this.#subscriptions = 0;
		this.#expect('backlog');
		this.#socket = new WebSocket(this.url, {
			maxPayload: 128 * 1024,
			perMessageDeflate: false,
			allowSynchronousEvents: false,
		})
			.on('open', () => {
				this.listen(this.#topics);
				this.#pingLater();
			})
			.on('message', (data) => this.#receive(String(data)))
			// Each ping is answered, so a relay that pings and never reads could fill the memory.
			.on('ping', () => Number(this.#socket?.bufferedAmount) > 2 ** 20 && this.#drop('unreachable', 'it does not read'))
			.on('pong', () => this.#cancel('pong'))
			.on('error', ({ code = '', message }: NodeJS.ErrnoException) =>
				this.#drop(message.includes('server response') ? 'refused' : 'unreachable', causes[code] ?? (message || code)),
			)
			.on('close', () => this.#drop('unreachable', 'it closed the connection'));
	}

	/** Only a ping shows that a connection has died, as it does when a laptop sleeps or a router forgets it. */
	#pingLater(): void {
		this.#after('ping', delays.ping, () => {
			this.#socket?.ping();
			this.#expect('pong');
			this.#pingLater();
		});
	}

	#receive(text: string): void {
		const message = parseJson(relayMessage, text);
		if (message?.[0] === 'EVENT') {
			if (this.#timers.has('backlog') && this.#held.length < 5 * backlog) this.#held.push(message[2]);
			else this.#listener.onEvent(message[2]);
		} else if (message?.[0] === 'OK') this.#acknowledge(message[1], message[2], message[3]);
		else if (message?.[1] !== this.#subscription) return;
		else if (message[0] === 'CLOSED') this.#drop('refused', message[2]);
		else if (this.#cancel('backlog')) {
			// Relays give the newest first, but the seat belongs to whoever came first.
			const held = this.#held.splice(0).sort((one, other) => one.created_at - other.created_at);
			for (const event of held) this.#listener.onEvent(event);
			if (!this.isListening) this.fault = null;
			this.isListening = this.#socket !== null;
			this.#listener.onChange();
		}
	}

	#acknowledge(id: string, isAccepted: boolean, reason: string): void {
		if (this.posts.get(id) !== 'sent' || !this.#cancel(id)) return;
		if (isAccepted || reason.startsWith('duplicate:')) {
			this.posts.set(id, 'accepted');
			this.#retryDelay = delays.firstRetry;
			this.#backoff = delays.firstBackoff;
		} else {
			// The relay is still listened to, and is offered messages again after a back-off.
			this.posts.delete(id);
			this.#setFault('refused', reason);
			this.#after('backoff', this.#backoff, () => {
				this.fault = null;
				this.#listener.onChange();
			});
			this.#backoff = Math.min(2 * this.#backoff, delays.longestBackoff);
		}
		this.#listener.onChange();
	}

	#drop(kind: LinkFault['kind'], cause: string): void {
		this.close();
		this.#setFault(kind, cause);
		this.#after('retry', this.#retryDelay, () => this.#dial());
		this.#retryDelay = Math.min(1.5 * this.#retryDelay, delays.longestRetry);
		this.#listener.onChange();
	}

	#setFault(kind: LinkFault['kind'], cause: string): void {
		this.fault = { kind, detail: `${new URL(this.url).host}: ${printable(cause.trim() || 'it gave no reason', 80)}` };
	}

	#send(message: readonly unknown[]): void {
		this.#socket?.send(JSON.stringify(message));
	}

	#expect(name: string): void {
		this.#after(name, delays.answer, () => this.#drop('unreachable', 'it did not answer'));
	}

	#after(name: string, milliseconds: number, work: () => void): void {
		this.#cancel(name);
		this.#timers.set(name, setTimeout(work, milliseconds));
	}

	/** True if there was such a timer. */
	#cancel(name: string): boolean {
		clearTimeout(this.#timers.get(name));
		return this.#timers.delete(name);
	}
}
