import type { NetworkGame } from '../remote/network-game.js';
import type { NetworkRequest } from '../remote/network-start.js';
import { type DisplayFlags, runFullScreen, wantsPlain } from './display.js';
import { finishBeforeExit } from './failure.js';
import { withConsole } from './output.js';
import { type RuleFlags, rulesFrom } from './rule-flags.js';

export type NetworkFlags = DisplayFlags & Omit<NetworkRequest, 'rules' | 'code'>;

export function host(flags: NetworkFlags & RuleFlags): Promise<void> {
	return start({ ...flags, rules: rulesFrom(flags, 2) }, flags);
}

export function join(words: readonly string[], flags: NetworkFlags): Promise<void> {
	return start({ ...flags, code: words.join(' ') }, flags);
}

async function start(request: NetworkRequest, flags: DisplayFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen({ screen: 'friend', request }, flags);
	const { checkRequest, startNetworkGame, usesPublicRelays } = await import('../remote/network-start.js');
	await checkRequest(request);
	if (usesPublicRelays(request)) console.log((await import('../text/network.js')).relayNotice.join('\n'));
	await playPlain(await startNetworkGame(request));
}

export async function playPlain(game: NetworkGame): Promise<void> {
	const { runNetworkPlain } = await import('../plain/network.js');
	finishBeforeExit(() => game.close());
	await withConsole((io) =>
		runNetworkPlain(io, game, (flush) => finishBeforeExit(() => flush().then(() => game.close()))),
	);
}
