import { openPlayback } from '../session/past-game.js';
import { type DisplayFlags, wantsPlain } from './display.js';
import { converse } from './line-mode.js';

export async function replay(file: string | undefined, flags: DisplayFlags): Promise<void> {
	const playback = openPlayback(file);
	if (!wantsPlain(flags)) return (await import('../ui/run.js')).runApp({ screen: 'replay', playback }, flags);
	const { replayPlain } = await import('../plain/replay.js');
	await converse((io) => replayPlain(io, playback, process.stdin.isTTY === true));
}
