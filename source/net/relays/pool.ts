import type { Role, Route } from '../../storage/network-format.js';
import { hashOf } from '../crypto.js';
import type { LinkState, Transport, TransportListener } from '../transport.js';
import { RelayConnection } from './connection.js';
import { type EventMaker, eventMaker, type NostrEvent, secondsNow, tagOf } from './event.js';
import { announce, discover, hasLocalNetwork } from './lan.js';
import { type Relay, startRelay } from './server.js';

/** In milliseconds: the wait for slower relays once one has answered, and the wait for the local network. */
const delays = { stragglers: 1500, discovery: 3000 } as const;

/** Public relays ration messages, so each message goes to only a few, chosen in rotation. */
const fewRelays = 3;
const mostLocalRelays = 4;
const rememberedEvents = 1000;
/** An event older than this many seconds is signed again, since relays refuse old ones. */
const freshFor = 120;

type Post = { event: NostrEvent; readonly copies: number; readonly first: number };

type Options = { readonly role: Role; readonly route: Route; readonly lanName: string };

/** The transport: several relays at once, and on a local network the host's own. */
export class RelayPool implements Transport {
	readonly #options: Options;
	readonly #listener: TransportListener;
	/** Each topic has its own key, or a relay's limit per author would let game messages evict the lobby's. */
	readonly #makers = new Map<string, EventMaker>();
	readonly #newest = new Map<string, Post>();
	readonly #seen = new Set<string>();
	readonly #stops: (() => void)[] = [];
	#remote: RelayConnection[] = [];
	#local: RelayConnection[] = [];
	#topics: readonly string[] = [];
	#posted = 0;
	#isSeekingLan: boolean;
	#stragglers: 'unasked' | 'awaited' | 'too late' = 'unasked';
	#isClosed = false;

	constructor(options: Options, listener: TransportListener) {
		this.#options = options;
		this.#listener = listener;
		this.#isSeekingLan = options.route.usesLan;
	}

	state(): LinkState {
		const { role } = this.#options;
		const hasRelay = this.#remote.some(({ isUsable }) => isUsable);
		const hasLan = this.#local.some(({ isUsable }) => isUsable) && (role === 'guest' || hasLocalNetwork());
		const faults = this.#remote.flatMap(({ fault }) => fault ?? []);
		const haveAllAnswered = this.#remote.every(({ isListening, fault }) => isListening || fault);
		const keepers = role === 'guest' ? this.#connections : this.#remote;
		const isKept = ({ event }: Post): boolean => keepers.some(({ posts }) => posts.get(event.id) === 'accepted');
		return {
			isSettled:
				this.#topics.length > 0 &&
				((haveAllAnswered && !this.#isSeekingLan) || (this.#stragglers === 'too late' && (hasRelay || hasLan))),
			hasRelay,
			hasLan,
			fault: hasRelay || !haveAllAnswered ? null : (faults.find(({ kind }) => kind === 'refused') ?? faults[0] ?? null),
			isDelivered: this.#newest.size > 0 && [...this.#newest.values()].every(isKept),
		};
	}

	listen(topics: readonly string[]): void {
		const isFirst = this.#topics.length === 0;
		this.#topics = topics;
		for (const connection of this.#connections) connection.listen(topics);
		if (!isFirst) return;
		const { role, route } = this.#options;
		this.#remote = route.relays.map((url) => this.#dial(url));
		if (!route.usesLan) return;
		this.#after(hasLocalNetwork() ? delays.discovery : 0, () => {
			this.#isSeekingLan = false;
		});
		if (role === 'host') void this.#serveLan();
		else this.#searchLan();
	}

	post(topic: string, content: string, reach: 'a few relays' | 'every relay'): void {
		const copies = reach === 'every relay' ? Infinity : fewRelays;
		this.#newest.set(topic, { event: this.#signed(topic, content), copies, first: this.#posted++ });
		this.#distribute();
	}

	close(): void {
		this.#isClosed = true;
		for (const connection of this.#connections) connection.close();
		for (const stop of this.#stops) stop();
	}

	get #connections(): RelayConnection[] {
		return [...this.#remote, ...this.#local];
	}

	async #serveLan(): Promise<void> {
		// If this relay can't start, the game uses the others, or says that it has no link.
		const relay: Relay | null = await startRelay({
			address: '0.0.0.0',
			port: 0,
			limits: { connections: 16, storedBytes: 2 ** 22 },
		}).catch(() => null);
		if (!relay || this.#isClosed) return relay?.close();
		this.#stops.push(relay.close, announce(this.#options.lanName, relay.port));
		this.#local = [this.#dial(`ws://127.0.0.1:${relay.port}`)];
	}

	#searchLan(): void {
		const isWanted = (): boolean => !this.#local.some(({ isListening }) => isListening);
		const onFound = (url: string): void => {
			if (this.#local.some((it) => it.url === url)) return;
			// A host that has restarted has a new port.
			const spare = this.#local.find(({ fault }) => fault);
			spare?.close();
			this.#local = this.#local.filter((it) => it !== spare);
			if (this.#local.length < mostLocalRelays) this.#local.push(this.#dial(url));
		};
		this.#stops.push(discover(this.#options.lanName, isWanted, onFound));
	}

	#dial(url: string): RelayConnection {
		return new RelayConnection(url, this.#topics, {
			// The content is authenticated by its own key, so the event's signature need not be checked.
			onEvent: (event) => {
				const topic = tagOf(event, 't') ?? '';
				if (this.#topics.includes(topic) && this.#markSeen(event)) this.#listener.onMessage(topic, event.content);
			},
			onChange: () => this.#change(),
		});
	}

	#change(): void {
		if (this.#local.some(({ isListening }) => isListening)) this.#isSeekingLan = false;
		if (this.#stragglers === 'unasked' && this.#connections.some(({ isListening }) => isListening)) {
			this.#stragglers = 'awaited';
			this.#after(delays.stragglers, () => {
				this.#stragglers = 'too late';
			});
		}
		this.#distribute();
		this.#listener.onChange();
	}

	/** Tops up each topic's newest message to its number of copies, which is also how a refusal or a restart is mended. */
	#distribute(): void {
		for (const [topic, post] of this.#newest) {
			const has = ({ posts }: RelayConnection): boolean => posts.has(post.event.id);
			const usable = this.#remote.filter(({ isUsable }) => isUsable);
			const rotated = usable.map((_, at) => usable[(post.first + at) % usable.length]);
			const wanted = Math.max(0, post.copies - usable.filter(has).length);
			const targets = [
				...this.#local.filter((it) => it.isUsable && !has(it)),
				...rotated.filter((it) => !has(it)).slice(0, wanted),
			];
			if (targets.length > 0 && secondsNow() - post.event.created_at > freshFor) this.#renew(topic, post);
			for (const connection of targets) connection.post(post.event);
		}
		const ids = [...this.#newest.values()].map(({ event }) => event.id);
		for (const { posts } of this.#connections)
			for (const [id, state] of posts) if (state === 'accepted' && !ids.includes(id)) posts.delete(id);
	}

	/** A relay that has the old event has no need of the new one. */
	#renew(topic: string, post: Post): void {
		const { id, content } = post.event;
		post.event = this.#signed(topic, content);
		for (const { posts } of this.#connections) if (posts.get(id) === 'accepted') posts.set(post.event.id, 'accepted');
	}

	#signed(topic: string, content: string): NostrEvent {
		const make = this.#makers.get(topic) ?? eventMaker();
		this.#makers.set(topic, make);
		const event = make(topic, content);
		this.#markSeen(event);
		return event;
	}

	/** True if the event is new. Its id is ignored, since a relay could hide a message by giving its id to rubbish. */
	#markSeen(event: NostrEvent): boolean {
		const key = hashOf(tagOf(event, 't'), event.content);
		if (this.#seen.has(key)) return false;
		if (this.#seen.size >= rememberedEvents) this.#seen.delete(this.#seen.values().next().value as string);
		this.#seen.add(key);
		return true;
	}

	#after(milliseconds: number, work: () => void): void {
		const timer = setTimeout(() => {
			work();
			this.#change();
		}, milliseconds);
		this.#stops.push(() => clearTimeout(timer));
	}
}
