import * as v from 'valibot';
import { WebSocket } from 'ws';
import { parseJson } from '../json.js';
import type { LinkFault } from '../transport.js';
import { Budget } from './budget.js';
import { dial, proxyFor } from './dial.js';
import { gameKind, type NostrEvent, nostrEvent } from './event.js';
import { type RelayReason, reasonInError, reasonInResponse, reasonInWords } from './faults.js';
import { isPublicRelay } from './public-relays.js';
import { Rests } from './rests.js';

/** In milliseconds. */
const delays = { dial: 10_000, answer: 6000, ping: 20_000 } as const;

/** Each message repeats all that is unacknowledged, so the latest few of a topic are enough. */
const backlog = 20;

const relayMessage = v.union([
	v.tuple([v.literal('EVENT'), v.string(), nostrEvent]),
	v.tuple([v.literal('OK'), v.string(), v.boolean(), v.optional(v.string(), '')]),
	v.tuple([v.literal('EOSE'), v.string()]),
	v.tuple([v.literal('CLOSED'), v.string(), v.optional(v.string(), '')]),
	v.tuple([v.literal('NOTICE'), v.string()]),
]);

type Options = {
	readonly url: string;
	readonly topics: readonly string[];
	/** A relay that was found on the local network is never dialled through a proxy, and its refusals are not remembered. */
	readonly isLocal?: boolean;
	/** An event `isNew` unless it comes from the relay's store. */
	onEvent(event: NostrEvent, isNew: boolean): void;
	onChange(): void;
};

/** One relay, which is dialled again for as long as this is open. Nothing that it says is trusted. */
export class RelayConnection {
	readonly url: string;
	readonly budget: Budget;
	/** The relay has sent its stored events, and is passing on new ones. */
	isListening = false;
	/** The events sent on this connection, by id. The relay may have lost earlier ones in a restart. */
	readonly posts = new Map<string, 'sent' | 'accepted'>();
	readonly #options: Options;
	readonly #proxy: string;
	readonly #timers = new Map<string, NodeJS.Timeout>();
	readonly #rests: Rests;
	/** The relay's last `NOTICE`, which may be the only reason that it gives for a silence. */
	#notice: RelayReason | null = null;
	/** The relay's stored events, which are held back until all have come. */
	#held: NostrEvent[] = [];
	#socket: WebSocket | null = null;
	#hangUp = new AbortController();
	#topics: readonly string[];
	#subscriptions = 0;

	constructor(options: Options) {
		const { url, topics, isLocal } = options;
		this.url = url;
		this.budget = new Budget(isPublicRelay(url));
		this.#options = options;
		this.#topics = topics;
		this.#proxy = isLocal ? '' : proxyFor(url);
		this.#rests = new Rests({
			url,
			budget: this.budget,
			isRemembered: !isLocal,
			onEnd: (refused) => (refused === 'posts' ? options.onChange() : this.#dial()),
		});
		// The owner hears nothing until it has this connection in hand.
		this.#after('start', 0, () => (this.#rests.faults.connections ? options.onChange() : this.#dial()));
	}

	/** Why the relay can't be posted to at the moment. */
	get fault(): LinkFault | null {
		return this.#rests.faults.posts ?? this.#rests.faults.connections ?? null;
	}

	get isUsable(): boolean {
		return this.isListening && !this.fault;
	}

	/** The relay has sent what it holds, or has failed to. */
	get hasAnswered(): boolean {
		return this.isListening || this.#rests.faults.connections !== undefined;
	}

	get unanswered(): string[] {
		return [...this.posts].flatMap(([id, state]) => (state === 'sent' ? id : []));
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
		this.budget.notePost(performance.now(), true);
		this.posts.set(event.id, 'sent');
		this.#send(['EVENT', event]);
		this.#after(event.id, delays.answer, () =>
			this.#notice ? this.#refuse([event.id], this.#notice) : this.#lose('it did not answer'),
		);
	}

	close(): void {
		this.#disconnect();
		this.#rests.stop();
	}

	get #subscription(): string {
		return `game${this.#subscriptions}`;
	}

	#dial(): void {
		this.#subscriptions = 0;
		this.#hangUp = new AbortController();
		this.#expect('backlog', delays.dial);
		try {
			this.#socket = dial(this.url, this.#proxy, this.#hangUp.signal);
		} catch {
			this.#lose(this.#proxy ? 'its address is not a URL such as http://proxy:3128' : 'it cannot be dialled');
			return;
		}
		this.#socket
			.on('open', () => {
				this.listen(this.#topics);
				this.#pingLater();
			})
			.on('unexpected-response', (_, response) => this.#drop(reasonInResponse(response)))
			.on('message', (data) => this.#receive(String(data)))
			// Each ping is answered, so a relay that pings and never reads could fill the memory.
			.on('ping', () => Number(this.#socket?.bufferedAmount) > 2 ** 20 && this.#lose('it does not read'))
			.on('pong', () => this.#cancel('pong') && this.#rests.noteLastingLink())
			.on('error', (error) => this.#drop(reasonInError(error)))
			.on('close', () => this.#lose('it closed the connection'));
	}

	/** Only a ping shows that a connection has died, as it does when a laptop sleeps or a router forgets it. */
	#pingLater(): void {
		this.#after('ping', delays.ping, () => {
			this.#notice = null;
			this.#socket?.ping();
			this.#expect('pong');
			this.#pingLater();
		});
	}

	#receive(text: string): void {
		const message = parseJson(relayMessage, text);
		if (message?.[0] === 'EVENT') {
			if (this.#timers.has('backlog') && this.#held.length < 5 * backlog) this.#held.push(message[2]);
			else this.#options.onEvent(message[2], true);
		} else if (message?.[0] === 'OK') this.#acknowledge(message[1], message[2], message[3]);
		else if (message?.[0] === 'NOTICE') {
			this.#notice = reasonInWords(message[1]);
			// Words that are not understood may be a greeting, so those count only if the answer never comes.
			if (this.#notice.kind !== 'refused') this.#refuse(this.unanswered, this.#notice);
		} else if (message?.[1] !== this.#subscription) return;
		else if (message[0] === 'CLOSED') this.#drop(reasonInWords(message[2]));
		else if (this.#cancel('backlog')) {
			// Relays give the newest first, but the seat belongs to whoever came first.
			const held = this.#held.splice(0).sort((one, other) => one.created_at - other.created_at);
			for (const event of held) this.#options.onEvent(event, false);
			this.#notice = null;
			this.#rests.noteConnection();
			this.isListening = this.#socket !== null;
			this.#options.onChange();
		}
	}

	#acknowledge(id: string, isAccepted: boolean, words: string): void {
		if (this.posts.get(id) !== 'sent') return;
		if (isAccepted || words.startsWith('duplicate:')) {
			this.#cancel(id);
			this.posts.set(id, 'accepted');
			this.#rests.noteAcceptance();
			this.#options.onChange();
		} else this.#refuse([id], reasonInWords(words));
	}

	#refuse(ids: readonly string[], reason: RelayReason): void {
		if (ids.length === 0) return;
		for (const id of ids) {
			this.#cancel(id);
			this.posts.delete(id);
		}
		this.#rests.begin('posts', reason);
		this.#options.onChange();
	}

	#lose(cause: string): void {
		this.#drop(this.#notice ?? { kind: 'unreachable', cause });
	}

	#drop(reason: RelayReason): void {
		const cause = this.#proxy && !this.#subscriptions ? `through the proxy, ${reason.cause}` : reason.cause;
		// Some relays refuse a post by ignoring it, or by hanging up.
		if (this.unanswered.length > 0) this.#rests.begin('posts', reason);
		this.#disconnect();
		this.#rests.begin('connections', { ...reason, cause });
		this.#options.onChange();
	}

	#disconnect(): void {
		for (const name of this.#timers.keys()) this.#cancel(name);
		this.#socket
			?.removeAllListeners()
			.on('error', () => {})
			.terminate();
		this.#hangUp.abort();
		this.#socket = this.#notice = null;
		this.isListening = false;
		this.posts.clear();
	}

	#send(message: readonly unknown[]): void {
		this.#socket?.send(JSON.stringify(message));
	}

	#expect(name: string, milliseconds: number = delays.answer): void {
		this.#after(name, milliseconds, () => this.#lose('it did not answer'));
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
