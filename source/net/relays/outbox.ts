import type { Reach } from '../transport.js';
import type { RelayConnection } from './connection.js';
import { type EventMaker, eventMaker, type NostrEvent, secondsNow } from './event.js';

/** Copies go to relays on which the other player has been heard, and to others, where they may be listening too. */
const copies: Readonly<Record<Reach, { readonly shared: number; readonly others: number }>> = {
	'one relay': { shared: 1, others: 0 },
	'a few relays': { shared: 2, others: 1 },
	'every relay': { shared: Infinity, others: Infinity },
};

/** An event that is this many seconds off the clock is signed again, since relays refuse those. */
const freshFor = 120;

/** The other player takes their relays in turn, so one that has brought none of this many copies is lost to them. */
const copiesRemembered = 30;

type Post = { event: NostrEvent; readonly reach: Reach };

type Relays = readonly RelayConnection[];

/** `wait` is the milliseconds until a budget allows another copy. A message `isHeldUp` while it waits for its first. */
type Shortfall = { readonly wait: number; readonly isHeldUp: boolean };

/** Holds the newest message of each topic, and chooses the relays that get it. */
export class Outbox {
	/** Each topic has its own key, or a relay's limit per author would let game messages evict the lobby's. */
	readonly #makers = new Map<string, EventMaker>();
	readonly #newest = new Map<string, Post>();
	/** How many new copies had come from the other player when each relay last brought one. */
	readonly #heardAt = new WeakMap<RelayConnection, number>();
	#heard = 0;
	/** A lower number means that the relay has gone longer without a post. */
	readonly #order = new WeakMap<RelayConnection, number>();
	#uses = 0;

	add(topic: string, content: string, reach: Reach): void {
		this.#newest.set(topic, { event: this.#signed(topic, content), reach });
	}

	/** The other player's new posts count as uses too, so that two players at one address take the relays in turn. */
	notePeerOn(relay: RelayConnection, isNew: boolean): void {
		this.#heard += Number(isNew);
		this.#heardAt.set(relay, this.#heard);
		if (!isNew) return;
		this.#order.set(relay, ++this.#uses);
		relay.budget.notePost(performance.now(), false);
	}

	isSharedWithPeer(relay: RelayConnection): boolean {
		return this.#heard - (this.#heardAt.get(relay) ?? -Infinity) < copiesRemembered;
	}

	/** A copy where the other player may never look doesn't count, if it is known where they do. */
	isHeldBy(keepers: Relays): boolean {
		const shared = keepers.filter((it) => this.isSharedWithPeer(it));
		const relays = shared.length > 0 ? shared : keepers;
		const isHeld = ({ event }: Post): boolean => relays.some(({ posts }) => posts.get(event.id) === 'accepted');
		return this.#newest.size > 0 && [...this.#newest.values()].every(isHeld);
	}

	/** Tops up each message to its number of copies, which is also how a refusal or a restart is mended. */
	distribute(remote: Relays, local: Relays): Shortfall {
		const all = [...remote, ...local];
		// Once two relays have said that they ration posts, the rest are not made to say it too.
		const [, second] = remote.filter(({ budget }) => budget.hasBeenRefused);
		if (second) for (const { budget } of remote) budget.follow(second.budget);
		const shortfalls = [...this.#newest].map(([topic, post]) => {
			const send = (relay: RelayConnection): void => this.#send(relay, topic, post, all);
			local.filter((it) => it.isUsable && !it.posts.has(post.event.id)).forEach(send);
			return this.#topUp(post, remote, send);
		});
		const ids = [...this.#newest.values()].map(({ event }) => event.id);
		for (const { posts } of all)
			for (const [id, state] of posts) if (state === 'accepted' && !ids.includes(id)) posts.delete(id);
		return { wait: Math.min(...shortfalls.map(({ wait }) => wait)), isHeldUp: shortfalls.some((it) => it.isHeldUp) };
	}

	#topUp(post: Post, relays: Relays, send: (relay: RelayConnection) => void): Shortfall {
		const has = ({ posts }: RelayConnection): boolean => posts.has(post.event.id);
		// A message that goes to several may be a repeat, so it starts where the other player was heard last.
		const isFirst = (relay: RelayConnection): boolean =>
			post.reach !== 'one relay' && this.#heardAt.get(relay) === this.#heard;
		const usable = relays
			.filter(({ isUsable }) => isUsable)
			.sort((one, other) => Number(isFirst(other)) - Number(isFirst(one)) || this.#place(one) - this.#place(other));
		// Until the other player has been heard, any relay may be the only one that they listen to.
		const isBlind = !usable.some((it) => this.isSharedWithPeer(it));
		const isMain = (relay: RelayConnection): boolean => isBlind || this.isSharedWithPeer(relay);
		const hasArrived = (): boolean => relays.some((it) => has(it) && isMain(it));
		const { shared, others } = copies[isBlind ? 'every relay' : post.reach];
		let wait = Infinity;
		for (const relay of usable) {
			const made = relays.filter((it) => has(it) && isMain(it) === isMain(relay)).length;
			if (has(relay) || made >= (isMain(relay) ? shared : others)) continue;
			const delay = relay.budget.waitFor(performance.now(), hasArrived() || !isMain(relay));
			if (delay > 0) wait = Math.min(wait, delay);
			else send(relay);
		}
		return { wait, isHeldUp: usable.length > 0 && !hasArrived() };
	}

	/** Relays that have not been used yet come in a random order, so that no relay is every player's first. */
	#place(relay: RelayConnection): number {
		const place = this.#order.get(relay) ?? -Math.random();
		this.#order.set(relay, place);
		return place;
	}

	#send(relay: RelayConnection, topic: string, post: Post, all: Relays): void {
		const { id, content, created_at } = post.event;
		if (Math.abs(secondsNow() - created_at) > freshFor) {
			post.event = this.#signed(topic, content);
			// A relay that has the old event has no need of the new one.
			for (const { posts } of all) if (posts.get(id) === 'accepted') posts.set(post.event.id, 'accepted');
		}
		this.#order.set(relay, ++this.#uses);
		relay.post(post.event);
	}

	#signed(topic: string, content: string): NostrEvent {
		const make = this.#makers.get(topic) ?? eventMaker();
		this.#makers.set(topic, make);
		return make(topic, content);
	}
}
