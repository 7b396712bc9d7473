import * as v from 'valibot';
import { InputError, unwrap } from '../engine/result.js';
import { quoted } from '../engine/text.js';
import type { FriendQuestion, FriendStart, NetworkRequest } from '../modes/start.js';
import type { Completion } from '../net/code.js';
import { isPublicRelay, publicRelays } from '../net/relays/public-relays.js';
import { mostRelays, relayUrl } from '../storage/formats.js';
import type { Route } from '../storage/network-format.js';
import { readSettings } from '../storage/settings.js';

// These work out what a request to host or join means. None of them touches the network.

export function parseRelayUrls(texts: readonly string[]): string[] {
	const urls = texts.map((text) => {
		const parsed = v.safeParse(relayUrl, text);
		if (parsed.success) return parsed.output;
		throw new InputError(`${quoted(text.trim())} is not a relay. Give a URL such as ws://192.168.1.20:4717.`);
	});
	const unique = [...new Set(urls)];
	if (unique.length > mostRelays) throw new InputError(`Give at most ${mostRelays} relays.`);
	return unique;
}

/** The relays that are used when none is named. */
export function usualRelays(): readonly string[] {
	const { settings, fault } = readSettings();
	// The file may name other relays, so the public ones must not be dialled in its place.
	if (fault) throw new InputError(`${fault} Mend it, or use --lan or --relay.`);
	return settings.relays ?? publicRelays;
}

export function routeOf({ relay, lan }: NetworkRequest): Route {
	if (relay) return { relays: parseRelayUrls(relay), usesLan: false };
	return { relays: lan ? [] : usualRelays(), usesLan: true };
}

/**
 * Throws what is wrong with a request, and gives it with a bare code. `named` has the relays of a pasted invitation, if
 * the player has not chosen them all.
 */
export async function checkRequest(given: NetworkRequest): Promise<{ request: NetworkRequest; named: string[] }> {
	const chosen = routeOf(given).relays;
	if ('rules' in given) {
		if (given.rules.seats !== 2) throw new InputError('A game across machines is for two, so choose one opponent.');
		return { request: given, named: [] };
	}
	const { code, relays, lan } = unwrap((await import('../net/index.js')).parseInvitation(given.code));
	const named = parseRelayUrls(relays);
	return {
		request: { ...given, code, ...(lan && { lan, relay: undefined }) },
		named: named.every((url) => chosen.includes(url)) ? [] : named,
	};
}

export async function completeCode(text: string): Promise<Completion | null> {
	return (await import('../net/index.js')).completeCode(text);
}

/** Gives the next thing that the player must be asked, or else the request, which can then be started. */
export async function prepareRequest(start: FriendStart, isPlain: boolean): Promise<FriendQuestion | NetworkRequest> {
	const { request, named } = await checkRequest(start.request);
	const { name, acceptsPublicRelays } = readSettings().settings;
	if (named.length > 0)
		return { type: 'relay-notice', named, start: { ...start, request: { ...request, relay: named, lan: false } } };
	if (!start.isNameAsked && !name && !request.name?.trim())
		return { type: 'name', start: { ...start, request, isNameAsked: true } };
	// The full screen asks only once. Plain mode doesn't ask, and so gives the notice every time.
	const isKnown = start.isAccepted || (acceptsPublicRelays && !isPlain);
	if (!isKnown && !request.relay && routeOf(request).relays.some(isPublicRelay))
		return { type: 'relay-notice', named, start: { ...start, request, isAccepted: true } };
	return request;
}
