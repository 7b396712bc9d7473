import * as v from 'valibot';
import { natural } from '../../storage/formats.js';
import { type NostrEvent, secondsNow, tagOf } from './event.js';
import type { RelayLimits } from './limits.js';

const texts = v.array(v.string());

/** Any other field filters by a tag, such as `#t`. */
export const nostrFilter = v.objectWithRest(
	{
		ids: v.optional(texts),
		authors: v.optional(texts),
		kinds: v.optional(v.array(natural)),
		since: v.optional(natural),
		until: v.optional(natural),
		limit: v.optional(natural),
	},
	texts,
);

export type Matcher = { readonly limit: number; matches(event: NostrEvent): boolean };

export function matcherFor(filter: v.InferOutput<typeof nostrFilter>): Matcher {
	const { ids, authors, kinds, since = 0, until = Infinity, limit = Infinity, ...rest } = filter;
	const wanted = Object.entries(rest).map(([name, values]) => ({ name: name.slice(1), values }));
	return {
		limit,
		matches: ({ id, pubkey, kind, created_at, tags }) =>
			wanted.every(({ name, values }) => tags.some((tag) => tag[0] === name && values.includes(tag[1]))) &&
			(ids?.includes(id) ?? true) &&
			(authors?.includes(pubkey) ?? true) &&
			(kinds?.includes(kind) ?? true) &&
			created_at >= since &&
			created_at <= until,
	};
}

type Stored = { readonly event: NostrEvent; readonly bytes: number; readonly expiry: number };

/** A relay's events, in memory. Losing them loses no game, since players post again whatever is unacknowledged. */
export class EventStore {
	readonly #limits: RelayLimits;
	/** By id, in the order that they came. */
	readonly #events = new Map<string, Stored>();
	readonly #idsByAuthor = new Map<string, Set<string>>();
	#bytes = 0;

	constructor(limits: RelayLimits) {
		this.#limits = limits;
	}

	has(id: string): boolean {
		return this.#events.has(id);
	}

	expiryOf(event: NostrEvent): number {
		const asked = Number(tagOf(event, 'expiration') ?? Number.NaN);
		const latest = Math.min(event.created_at, secondsNow()) + this.#limits.days * 24 * 60 * 60;
		return Number.isNaN(asked) ? latest : Math.min(asked, latest);
	}

	add(event: NostrEvent): void {
		const bytes = memoryOf(event);
		const own = this.#idsByAuthor.get(event.pubkey) ?? new Set();
		this.#idsByAuthor.set(event.pubkey, own.add(event.id));
		this.#events.set(event.id, { event, bytes, expiry: this.expiryOf(event) });
		this.#bytes += bytes;
		if (own.size > this.#limits.eventsAnAuthor) this.#remove(own.values().next().value as string);
		for (const id of this.#events.keys()) {
			if (this.#bytes <= this.#limits.storedBytes) break;
			this.#remove(id);
		}
	}

	find(matchers: readonly Matcher[]): NostrEvent[] {
		this.removeExpired();
		const found = matchers.flatMap(({ matches, limit }) => {
			const all: Stored[] = [];
			for (const stored of this.#events.values()) if (matches(stored.event)) all.push(stored);
			return all.reverse().sort(newestFirst).slice(0, limit);
		});
		let room = this.#limits.backlogBytes;
		const fits = ({ bytes }: Stored): boolean => {
			room -= bytes;
			return room >= 0;
		};
		return [...new Set(found)]
			.sort(newestFirst)
			.filter(fits)
			.map(({ event }) => event);
	}

	removeExpired(): void {
		const now = secondsNow();
		for (const { event, expiry } of this.#events.values()) if (expiry <= now) this.#remove(event.id);
	}

	#remove(id: string): void {
		const { event, bytes } = this.#events.get(id) as Stored;
		const own = this.#idsByAuthor.get(event.pubkey);
		own?.delete(id);
		if (own?.size === 0) this.#idsByAuthor.delete(event.pubkey);
		this.#events.delete(id);
		this.#bytes -= bytes;
	}
}

function newestFirst(one: Stored, other: Stored): number {
	return other.event.created_at - one.event.created_at;
}

/** Roughly the bytes that an event takes, with the objects that hold it. */
function memoryOf({ content, tags }: NostrEvent): number {
	return [content, ...tags.flat()].reduce((sum, text) => sum + Buffer.byteLength(text) + 50, 800 + 100 * tags.length);
}
