import { EventEmitter } from 'node:events';

// Stands in for source/net/relays/dial.ts, so that the real pool meets relays that live on fake timers.

const latency = 40;
const relays = new Map();

/** Each gives a function that says whether an address may post now. */
export const limiters = {
	none: () => () => true,
	'six in any minute': () => {
		const times = {};
		return (address) => {
			times[address] = (times[address] ?? []).filter((time) => time > Date.now() - 60_000);
			return times[address].length < 6 && times[address].push(Date.now()) > 0;
		};
	},
	// As in noteguard, a part of a token is lost at each post.
	'six whole tokens a minute': () => {
		const buckets = {};
		return (address) => {
			const { tokens, at } = buckets[address] ?? { tokens: 7, at: Date.now() };
			const left = Math.min(buckets[address] ? 5 : 6, tokens - 1 + Math.floor((Date.now() - at) / 10_000));
			buckets[address] = left > 0 ? { tokens: left, at: Date.now() } : { tokens: 0, at };
			return left > 0;
		};
	},
};

export class MockRelay {
	dials = 0;
	posts = 0;
	refusals = 0;
	/** These are the words of every refusal, if it refuses everything. */
	refusal = null;
	#events = [];
	#sockets = new Set();

	constructor(url, limiter = 'none') {
		Object.assign(this, { url, allows: limiters[limiter]() });
		relays.set(url, this);
	}

	/** From now on this address cannot reach it. */
	shun(address) {
		this.shuns = address;
		for (const socket of this.#sockets) if (socket.address === address) socket.emit('close');
	}

	forget() {
		this.#events = [];
	}

	accept(socket) {
		this.dials++;
		if (this.shuns && this.shuns === socket.address) return socket.emit('close');
		if (this.response) return socket.emit('unexpected-response', null, this.response);
		socket.readyState = 1;
		this.#sockets.add(socket);
		socket.emit('open');
	}

	receive(socket, [type, first, ...filters]) {
		const tell = (to, event) => to.topics?.includes(event.tags[0][1]) && to.hear('EVENT', to.subscription, event);
		if (type === 'REQ' && this.closes) socket.hear('CLOSED', first, this.closes);
		else if (type === 'REQ') {
			Object.assign(socket, { subscription: first, topics: filters.map((it) => it['#t'][0]) });
			for (const event of this.#events.slice(-20)) tell(socket, event);
			socket.hear('EOSE', first);
		} else if (type === 'EVENT') {
			this.posts++;
			if (this.hangsUp) return socket.emit('close');
			const refusal = this.refusal ?? (this.allows(socket.address) ? '' : 'rate-limited: you are noting too much');
			if (refusal) this.refusals++;
			else {
				this.#events.push(first);
				for (const other of this.#sockets) tell(other, first);
			}
			socket.hear(...(refusal && this.usesNotices ? ['NOTICE', refusal] : ['OK', first.id, !refusal, refusal]));
		}
	}
}

/** A URL's query says which address dials it. */
export function dial(url) {
	const [name, address] = url.split('?');
	const relay = relays.get(name);
	const socket = Object.assign(new EventEmitter(), {
		address,
		readyState: 0,
		hear: (...message) => setTimeout(() => socket.emit('message', JSON.stringify(message)), latency),
		send: (text) => setTimeout(() => relay.receive(socket, JSON.parse(text)), latency),
		ping: () => setTimeout(() => socket.emit('pong'), latency),
		terminate: () => Object.assign(socket, { topics: [] }),
	});
	setTimeout(() => relay.accept(socket), latency);
	return socket;
}

export const proxyFor = () => '';

export const mockRelays = (count, limiter, domain = 'test') =>
	Array.from({ length: count }, (_, at) => new MockRelay(`ws://relay${at}.${domain}`, limiter));
