import type { DisplayFlags } from './display.js';
import { runFullScreen, wantsPlain } from './display.js';
import { withConsole } from './output.js';

export async function puzzle(flags: DisplayFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen({ screen: 'puzzles' }, flags);
	await withConsole((await import('../plain/puzzles.js')).puzzlesPlain);
}
