import type { IncomingMessage } from 'node:http';
import { longestRest } from '../../storage/relay-rests.js';
import type { LinkFault } from '../transport.js';

// These read what a relay, or the way to it, has said.

/** `rest` is in milliseconds, and is given where the reason decides it. */
export type RelayReason = Pick<LinkFault, 'kind' | 'cause'> & { readonly rest?: number };

const day = 24 * 60 * 60 * 1000;

/** NIP-01 and NIP-42 give the prefixes. The other wordings are those of strfry, nostream, khatru and nostr-rs-relay. */
const wordings: readonly (readonly [RegExp, Omit<RelayReason, 'cause'>])[] = [
	[/^banned:/i, { kind: 'barred', rest: longestRest }],
	[/^rate[- ]limit/i, { kind: 'rate-limited' }],
	[/created_at|creation date|event.*(expired|too old|in the future)/i, { kind: 'wrong-clock' }],
	[/^(blocked|restricted|auth-required|pow):|web of trust/i, { kind: 'barred', rest: day }],
];

/** Reads the words of an `OK`, a `CLOSED` or a `NOTICE`. */
export function reasonInWords(words: string): RelayReason {
	const cause = words.trim() || 'it gave no reason';
	const start = cause.slice(0, 200).replace(/^error: /i, '');
	return { kind: 'refused', cause, ...wordings.find(([pattern]) => pattern.test(start))?.[1] };
}

/** Reads an HTTP answer that is no WebSocket. It may be a firewall's, so only `Retry-After` earns a long rest. */
export function reasonInResponse({ statusCode = 0, statusMessage = '', headers }: IncomingMessage): RelayReason {
	const cause = `HTTP ${statusCode} ${statusMessage}`.trim();
	const asked = headers['retry-after'] ?? '';
	const rest = /^\d+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now();
	if (rest > 0) return { kind: 'barred', cause, rest: Math.min(rest, longestRest) };
	return { kind: statusCode === 429 ? 'rate-limited' : statusCode >= 500 ? 'unreachable' : 'refused', cause };
}

const causes: Readonly<Record<string, string>> = {
	ECONNREFUSED: 'nothing is listening there',
	ENOTFOUND: 'its name was not found',
	EAI_AGAIN: 'its name could not be looked up',
	ENETUNREACH: 'there is no network',
	EHOSTUNREACH: 'there is no route to it',
	ETIMEDOUT: 'it did not answer',
	ECONNRESET: 'it closed the connection',
	CERT_HAS_EXPIRED: "its certificate has expired, or this computer's clock is wrong",
	CERT_NOT_YET_VALID: "its certificate is not valid yet, or this computer's clock is wrong",
};

export function reasonInError({ code = '', message }: NodeJS.ErrnoException): RelayReason {
	// A relay without TLS either answers the handshake in plain text, or hangs up on it.
	const lacksTls = code === 'EPROTO' || message.includes('before secure TLS');
	const cause = lacksTls ? 'it did not speak TLS; if it has none, use ws:// in place of wss://' : causes[code];
	return { kind: 'unreachable', cause: cause ?? (message || code) };
}
