import * as v from 'valibot';
import { limits, type Rules } from '../engine/rules.js';
import { listOf, ship } from '../engine/schemas.js';
import { normalised, printable } from '../engine/text.js';
import { mostActions, mostRelays, natural, relayUrl, rules, summary } from './formats.js';

// The save of a game across machines. It holds keys, so it is no record, and is never passed on.

export function hex(bytes: number): v.GenericSchema<string> {
	return v.pipe(v.string(), v.length(2 * bytes), v.regex(/^[\da-f]*$/));
}

export const role = v.picklist(['host', 'guest']);

const name = v.pipe(v.string(), v.transform(shownName));

export const identity = v.object({ name, signingKey: hex(32), exchangeKey: hex(32) });

/** The longest entry is the reply to a scan of the largest board. */
export const signedEntry = v.object({ body: v.pipe(v.string(), v.maxLength(16_000)), signature: hex(64) });

const log = listOf(signedEntry, mostActions);

/** The ways by which the other player is reached. */
const route = v.object({ relays: listOf(relayUrl, mostRelays), usesLan: v.boolean() });

const state = v.object({
	role,
	name,
	route,
	code: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
	/** The key that scrypt derived from the code. */
	codeKey: hex(32),
	/** Every private key, nonce and salt is derived from this. */
	secret: hex(32),
	/** These are the rules of the first game. */
	rules: v.nullable(rules),
	peer: v.nullable(identity),
	logs: v.object({ host: log, guest: log }),
	/** How many of this player's entries the peer is known to hold, and how many a relay has taken. */
	acknowledged: natural,
	delivered: v.optional(natural, 0),
	/** The player has seen the results of this many games, and closed them. */
	closedGames: v.optional(natural, 0),
	/** This player's fleet in each game. */
	fleets: listOf(v.nullable(listOf(ship, limits.ships)), mostActions),
	sawRollback: v.boolean(),
	/** The host has withdrawn the invitation. */
	isCancelled: v.boolean(),
});

/** Version 1 lacks `delivered` and `closedGames`, and all its games have the same rules. */
export const networkVersion = 2;

export const networkFile = v.object({
	version: v.picklist([1, networkVersion]),
	summary,
	state,
	autoPlace: v.boolean(),
	/** The name of the record that the current game has been given, so that a late audit replaces it. */
	recordName: v.nullable(v.pipe(v.string(), v.regex(/^[\w-]{1,60}\.json$/))),
});

export type Role = v.InferOutput<typeof role>;
export type Identity = Readonly<v.InferOutput<typeof identity>>;
export type SignedEntry = Readonly<v.InferOutput<typeof signedEntry>>;
export type Route = Readonly<v.InferOutput<typeof route>>;
export type NetworkState = Readonly<Omit<v.InferOutput<typeof state>, 'rules'>> & { readonly rules: Rules | null };
export type NetworkSave = Readonly<Omit<v.InferOutput<typeof networkFile>, 'state'>> & { readonly state: NetworkState };

/** A name that is safe to show: short, on one line, with no pile of accents to paint over others, and never "You". */
export function shownName(text: string): string {
	const visible = text
		.slice(0, 200)
		.normalize()
		.replaceAll(/[\p{Cs}\p{Cf}]/gu, '')
		.replaceAll(/(?<=\p{M}{2})\p{M}/gu, '');
	const shown = printable(visible.trim(), 16).trim();
	return ['', 'you'].includes(normalised(shown)) ? 'Friend' : shown;
}
