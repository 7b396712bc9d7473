import { openDaily } from '../session/daily.js';
import { inProcess } from '../worker/client.js';
import { type DisplayFlags, runFullScreen, wantsPlain } from './display.js';
import { finishBeforeExit } from './failure.js';
import { withConsole } from './output.js';

export type DailyFlags = DisplayFlags & { readonly date?: string };

export async function daily(flags: DailyFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen({ screen: 'daily', date: flags.date }, flags);
	const session = await openDaily(inProcess, flags.date);
	finishBeforeExit(() => session.flush());
	const { runPlain } = await import('../plain/controller.js');
	await withConsole((io) => runPlain(io, session));
}
