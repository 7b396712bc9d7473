import * as v from 'valibot';
import { checkRules } from '../engine/check-rules.js';
import { InputError, unwrap } from '../engine/result.js';
import { quoted } from '../engine/text.js';
import type { NetworkRequest } from '../modes/start.js';
import { publicRelays } from '../net/relays/public-relays.js';
import { mostRelays, relayUrl } from '../storage/formats.js';
import { NetworkFile, readNetworkSave } from '../storage/network-file.js';
import { type NetworkSave, type Route, shownName } from '../storage/network-format.js';
import { fileError } from '../storage/read.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { latestFiles } from '../storage/summaries.js';
import { NetworkGame } from './network-game.js';
import { NetworkSaver } from './network-saver.js';

export function parseRelayUrls(urls: readonly string[]): string[] {
	const unique = [...new Set(urls.map((url) => url.trim()))];
	const wrong = unique.find((url) => !v.is(relayUrl, url));
	if (wrong !== undefined)
		throw new InputError(`${quoted(wrong)} is not a relay. Give a URL such as ws://192.168.1.20:4717.`);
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

function routeOf({ relay, lan }: NetworkRequest): Route {
	if (relay) return { relays: parseRelayUrls(relay), usesLan: false };
	return { relays: lan ? [] : usualRelays(), usesLan: true };
}

/** The full screen asks only once. Plain mode asks nothing, and so gives the notice every time. */
export function needsRelayNotice(request: NetworkRequest, isPlain: boolean): boolean {
	if (!isPlain && readSettings().settings.acceptsPublicRelays) return false;
	return !request.relay && routeOf(request).relays.some((url) => publicRelays.includes(url));
}

/** Throws what is wrong with a request. It touches no network. */
export async function checkRequest(request: NetworkRequest): Promise<void> {
	routeOf(request);
	if ('code' in request) unwrap((await import('../net/index.js')).parseCode(request.code));
	else if (request.rules.seats !== 2)
		throw new InputError('A game across machines is for two, so choose one opponent.');
}

/** The request must have passed `checkRequest`. */
export async function startNetworkGame(request: NetworkRequest): Promise<NetworkGame> {
	const net = await import('../net/index.js');
	const isHost = 'rules' in request;
	const code = isHost ? net.freshCode() : unwrap(net.parseCode(request.code));
	const joined = isHost ? null : saveWithCode(code);
	if (joined) return resumeNetworkGame(joined, undefined, request.relay || request.lan ? routeOf(request) : undefined);

	const { name: remembered } = readSettings().settings;
	const given = request.name?.trim();
	const name = shownName(given || remembered || (isHost ? 'Host' : 'Guest'));
	if (given && name !== remembered) changeSettings({ name });
	const choices = { role: isHost ? 'host' : 'guest', name, code, route: routeOf(request) } as const;
	const state = await net.freshState(choices, isHost ? request.rules : null);
	return open(new NetworkFile(), { state, autoPlace: request.autoPlace ?? false, recordName: null }, true);
}

/** A guest who types the code again means to go on with the same game, and is no third person. */
function saveWithCode(code: string): NetworkFile | null {
	const found = latestFiles('network').flatMap((path) => {
		try {
			const { state } = readNetworkSave(path);
			return state.code === code ? [{ role: state.role, file: new NetworkFile(path) }] : [];
		} catch (error) {
			// One that is damaged, or open in another window, is not the game to go on with.
			if (error instanceof InputError) return [];
			throw error;
		}
	});
	const joined = found.find(({ role }) => role === 'guest')?.file;
	for (const { file } of found) if (file !== joined) file.close();
	if (found.length > 0 && !joined)
		throw new InputError(
			'That is the code of a game that you host. Continue it from the menu, or with "battleship-tui resume".',
		);
	return joined ?? null;
}

/** The game goes on over the relays that it began with, unless another route is given. */
export async function resumeNetworkGame(file: NetworkFile, warning?: string, route?: Route): Promise<NetworkGame> {
	const save = readNetworkSave(file.path);
	const { rules } = save.state;
	if (rules?.seats !== 2 || !checkRules(rules).ok) throw fileError(file.path, damaged);
	return open(file, { ...save, state: { ...save.state, route: route ?? save.state.route } }, false, warning);
}

const damaged = 'It is damaged: its moves, keys and fleet do not fit together.';

type SavedPart = Pick<NetworkSave, 'state' | 'autoPlace' | 'recordName'>;

async function open(file: NetworkFile, start: SavedPart, isNew: boolean, warning?: string): Promise<NetworkGame> {
	const peer = (await import('../net/index.js')).openPeer(start.state, isNew, (state) => saver.write(state));
	if (!peer.isIntact) throw fileError(file.path, damaged);
	const saver: NetworkSaver = new NetworkSaver(file, peer, start);
	return new NetworkGame(peer, saver, { autoPlace: start.autoPlace, warning });
}
