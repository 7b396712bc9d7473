import { openPlayback } from '../history/past-game.js';
import { type DisplayFlags, runFullScreen, wantsPlain } from './display.js';
import { withConsole } from './output.js';

export async function replay(file: string | undefined, flags: DisplayFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen({ screen: 'past-game', file }, flags);
	const playback = openPlayback(file);
	const { replayPlain } = await import('../plain/replay.js');
	await withConsole((io) => replayPlain(io, playback, process.stdin.isTTY === true));
}
