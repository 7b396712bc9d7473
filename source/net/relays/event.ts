import { createHash } from 'node:crypto';
import { schnorr } from '@noble/curves/secp256k1.js';
import * as v from 'valibot';
import { listOf } from '../../engine/schemas.js';
import { natural } from '../../storage/formats.js';
import { hex } from '../../storage/network-format.js';

// Nostr's events, as NIP-01 defines them.

/** No NIP uses this regular kind. A replaceable kind could keep the older of two messages sent in one second. */
export const gameKind = 4717;

/** In seconds: how long relays are asked to keep a message (NIP-40). */
const lifetime = 14 * 24 * 60 * 60;

export const nostrEvent = v.object({
	id: hex(32),
	pubkey: hex(32),
	created_at: natural,
	kind: natural,
	tags: listOf(listOf(v.string(), 10), 50),
	content: v.string(),
	sig: hex(64),
});

export type NostrEvent = v.InferOutput<typeof nostrEvent>;

export function secondsNow(): number {
	return Math.floor(Date.now() / 1000);
}

export function tagOf({ tags }: NostrEvent, name: string): string | undefined {
	return tags.find(([first]) => first === name)?.[1];
}

function idOf({ pubkey, created_at, kind, tags, content }: Omit<NostrEvent, 'id' | 'sig'>): Buffer {
	return createHash('sha256')
		.update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
		.digest();
}

export type EventMaker = (topic: string, content: string) => NostrEvent;

/** Signs events with a throwaway key, since relays demand one. The players' own keys are inside the messages. */
export function eventMaker(): EventMaker {
	const { secretKey, publicKey } = schnorr.keygen();
	const pubkey = Buffer.from(publicKey).toString('hex');
	return (topic, content) => {
		const now = secondsNow();
		const tags = [
			['t', topic],
			['expiration', String(now + lifetime)],
		];
		const unsigned = { pubkey, created_at: now, kind: gameKind, tags, content };
		const id = idOf(unsigned);
		return { id: id.toString('hex'), ...unsigned, sig: Buffer.from(schnorr.sign(id, secretKey)).toString('hex') };
	};
}

export function isAuthentic(event: NostrEvent): boolean {
	const id = idOf(event);
	return (
		id.toString('hex') === event.id &&
		schnorr.verify(Buffer.from(event.sig, 'hex'), id, Buffer.from(event.pubkey, 'hex'))
	);
}
