import type { Role, Route } from '../../storage/network-format.js';
import { hashOf } from '../crypto.js';
import type { LinkFault, LinkState, Reach, Transport, TransportListener } from '../transport.js';
import { RelayConnection } from './connection.js';
import { type NostrEvent, tagOf } from './event.js';
import { announce, discover, hasLocalNetwork } from './lan.js';
import { Outbox } from './outbox.js';
import { type Relay, startRelay } from './server.js';

/** In milliseconds: the waits for slower relays and for the local network, and how long a hold-up is remembered. */
const delays = { stragglers: 1500, discovery: 3000, holdUp: 30_000 } as const;

const mostLocalRelays = 4;
const rememberedEvents = 1000;

/** The faults that the player can do most about come first. */
const faultOrder: readonly LinkFault['kind'][] = ['wrong-clock', 'rate-limited', 'refused', 'barred', 'unreachable'];

type Options = { readonly role: Role; readonly route: Route; readonly lanName: string };

/** The transport: several relays at once, and on a local network the host's own. */
export class RelayPool implements Transport {
	readonly #options: Options;
	readonly #listener: TransportListener;
	readonly #outbox = new Outbox();
	/** Whether each message that has been seen is the other player's. */
	readonly #seen = new Map<string, boolean>();
	readonly #stops: (() => void)[] = [];
	#remote: RelayConnection[] = [];
	#local: RelayConnection[] = [];
	#topics: readonly string[] = [];
	#isReceiving = false;
	#isHeldUp = false;
	#budgetTimer: NodeJS.Timeout | undefined;
	/** It runs for as long as the last hold-up is remembered. */
	#holdUpTimer: NodeJS.Timeout | undefined;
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
		const isPeerOnLan = this.#local.some((it) => it.isUsable && this.#outbox.isSharedWithPeer(it));
		return {
			isSettled:
				this.#topics.length > 0 &&
				((this.#haveAllAnswered && !this.#isSeekingLan) || (this.#stragglers === 'too late' && (hasRelay || hasLan))),
			hasRelay,
			hasLan,
			fault: this.#fault,
			isSlowed: !isPeerOnLan && (this.#isHeldUp || this.#holdUpTimer !== undefined),
			isPosting: this.#connections.some(({ unanswered }) => unanswered.length > 0),
			// The host's own relay stops with the host.
			isDelivered: this.#outbox.isHeldBy(role === 'guest' ? this.#connections : this.#remote),
		};
	}

	listen(topics: readonly string[]): void {
		const isFirst = this.#topics.length === 0;
		this.#topics = topics;
		for (const connection of this.#connections) connection.listen(topics);
		if (!isFirst) return;
		const { role, route } = this.#options;
		this.#remote = route.relays.map((url) => this.#connect(url, false));
		if (!route.usesLan) return;
		this.#after(hasLocalNetwork() ? delays.discovery : 0, () => {
			this.#isSeekingLan = false;
		});
		if (role === 'host') void this.#serveLan();
		else this.#searchLan();
	}

	post(topic: string, content: string, reach: Reach): void {
		this.#outbox.add(topic, content, reach);
		this.#remember(keyOf(topic, content), false);
		// An answer waits until it is known which relay brought the question.
		if (!this.#isReceiving) this.#distribute();
	}

	close(): void {
		this.#isClosed = true;
		for (const connection of this.#connections) connection.close();
		clearTimeout(this.#budgetTimer);
		clearTimeout(this.#holdUpTimer);
		for (const stop of this.#stops) stop();
	}

	get #connections(): RelayConnection[] {
		return [...this.#remote, ...this.#local];
	}

	get #haveAllAnswered(): boolean {
		return this.#remote.every(({ hasAnswered }) => hasAnswered);
	}

	get #fault(): LinkFault | null {
		if (!this.#haveAllAnswered || this.#remote.some(({ isUsable }) => isUsable)) return null;
		const faults = this.#remote.flatMap(({ fault }) => fault ?? []);
		return faultOrder.flatMap((kind) => faults.filter((it) => it.kind === kind))[0] ?? null;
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
		this.#local = [this.#connect(`ws://127.0.0.1:${relay.port}`, true)];
	}

	#searchLan(): void {
		const isWanted = (): boolean => !this.#local.some(({ isListening }) => isListening);
		const onFound = (url: string): void => {
			if (this.#local.some((it) => it.url === url)) return;
			// A host that has restarted has a new port.
			const spare = this.#local.find(({ fault }) => fault);
			spare?.close();
			this.#local = this.#local.filter((it) => it !== spare);
			if (this.#local.length < mostLocalRelays) this.#local.push(this.#connect(url, true));
		};
		this.#stops.push(discover(this.#options.lanName, isWanted, onFound));
	}

	#connect(url: string, isLocal: boolean): RelayConnection {
		const connection: RelayConnection = new RelayConnection({
			url,
			topics: this.#topics,
			isLocal,
			onEvent: (event, isNew) => this.#receive(connection, event, isNew),
			onChange: () => this.#change(),
		});
		return connection;
	}

	/** The content is authenticated by its own key, so the event's signature need not be checked. */
	#receive(connection: RelayConnection, event: NostrEvent, isNew: boolean): void {
		const topic = tagOf(event, 't') ?? '';
		if (!this.#topics.includes(topic)) return;
		const key = keyOf(topic, event.content);
		this.#isReceiving = true;
		const isFromPeer = this.#seen.get(key) ?? this.#listener.onMessage(topic, event.content);
		this.#isReceiving = false;
		this.#remember(key, isFromPeer);
		if (isFromPeer) this.#outbox.notePeerOn(connection, isNew);
		this.#distribute();
	}

	#remember(key: string, isFromPeer: boolean): void {
		if (this.#seen.size >= rememberedEvents) this.#seen.delete(this.#seen.keys().next().value as string);
		this.#seen.set(key, isFromPeer);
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

	#distribute(): void {
		if (this.#isClosed) return;
		// Otherwise the relay that answers first would get all the first messages.
		const isReady = this.#stragglers === 'too late' || this.#haveAllAnswered;
		const { wait, isHeldUp } = this.#outbox.distribute(isReady ? this.#remote : [], this.#local);
		const wasHeldUp = this.#isHeldUp;
		this.#isHeldUp = isHeldUp || this.#fault?.kind === 'rate-limited';
		clearTimeout(this.#budgetTimer);
		// The listener may be in the middle of a post, so it hears of a new hold-up by the timer.
		const delay = this.#isHeldUp && !wasHeldUp ? 0 : wait;
		if (delay < Infinity) this.#budgetTimer = setTimeout(() => this.#change(), Math.ceil(delay));
		if (!wasHeldUp || this.#isHeldUp) return;
		clearTimeout(this.#holdUpTimer);
		this.#holdUpTimer = setTimeout(() => {
			this.#holdUpTimer = undefined;
			this.#change();
		}, delays.holdUp);
	}

	#after(milliseconds: number, work: () => void): void {
		const timer = setTimeout(() => {
			work();
			this.#change();
		}, milliseconds);
		this.#stops.push(() => clearTimeout(timer));
	}
}

/** The event's id is ignored, since a relay could hide a message by giving its id to rubbish. */
function keyOf(topic: string, content: string): string {
	return hashOf(topic, content);
}
