import { checkRules } from '../engine/check-rules.js';
import { InputError } from '../engine/result.js';
import type { Rules } from '../engine/rules.js';
import type { NetworkRequest } from '../modes/start.js';
import { tryLock } from '../storage/lock.js';
import { NetworkFile, readNetworkSave } from '../storage/network-file.js';
import { type NetworkSave, type Route, shownName } from '../storage/network-format.js';
import { fileError, largestStoredFile, readText } from '../storage/read.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { latestFiles } from '../storage/summaries.js';
import { NetworkGame } from './network-game.js';
import { routeOf } from './network-request.js';
import { NetworkSaver } from './network-saver.js';

/** The request must have come from `prepareRequest`. Only a script, which cannot be asked, may have no name. */
export async function startNetworkGame(request: NetworkRequest): Promise<NetworkGame> {
	const net = await import('../net/index.js');
	const isHost = 'rules' in request;
	const code = isHost ? net.freshCode() : request.code;
	const joined = isHost ? null : saveWithCode(code);
	if (joined) return resumeNetworkGame(joined, { route: request.relay || request.lan ? routeOf(request) : undefined });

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
	const saves = latestFiles('network')
		.filter((path) => mentions(path, code))
		.map((path) => ({ path, role: readNetworkSave(path).state.role }));
	const joined = saves.find(({ role }) => role === 'guest');
	if (joined) return new NetworkFile(joined.path);
	// A host's game that is open in another window can be joined, so that one person can try both sides.
	if (saves.some(({ path }) => !isLocked(path)))
		throw new InputError(
			'That is the code of a game that you host. Continue it from the menu, or with "battleship-tui resume".',
		);
	return null;
}

/** The text is searched, so that a damaged save is still found, and named as the cause. */
function mentions(path: string, code: string): boolean {
	try {
		return readText(path, largestStoredFile).includes(`"${code}"`);
	} catch (error) {
		if (error instanceof InputError) return false;
		throw error;
	}
}

function isLocked(path: string): boolean {
	const lock = tryLock(path);
	lock?.release();
	return lock === null;
}

/** The game goes on over the relays that it began with, unless a `route` is given. `rules` are for a next game. */
type Resumption = { readonly warning?: string; readonly route?: Route; readonly rules?: Rules };

/** It unlocks the file if the game cannot be opened. */
export async function resumeNetworkGame(file: NetworkFile, resumption: Resumption = {}): Promise<NetworkGame> {
	try {
		const save = readNetworkSave(file.path);
		const { rules, route } = save.state;
		if (rules?.seats !== 2 || !checkRules(rules).ok) throw fileError(file.path, damaged);
		return await open(file, { ...save, state: { ...save.state, route: resumption.route ?? route } }, false, resumption);
	} catch (error) {
		file.close();
		throw error;
	}
}

const damaged = 'It is damaged: its moves, keys and fleet do not fit together.';

type SavedPart = Pick<NetworkSave, 'state' | 'autoPlace' | 'recordName'>;

async function open(
	file: NetworkFile,
	start: SavedPart,
	isNew: boolean,
	resumption?: Resumption,
): Promise<NetworkGame> {
	const peer = (await import('../net/index.js')).openPeer(start.state, isNew, (state) => saver.write(state));
	if (!peer.isIntact) throw fileError(file.path, damaged);
	const saver: NetworkSaver = new NetworkSaver(file, peer, start);
	return new NetworkGame(peer, saver, { ...resumption, autoPlace: start.autoPlace });
}
