import { resumeSession } from '../session/resume.js';
import { Session } from '../session/session.js';
import { inProcess } from '../worker/client.js';
import { type DisplayFlags, runFullScreen, wantsPlain } from './display.js';
import { finishBeforeExit } from './failure.js';
import { withConsole } from './output.js';

export async function resume(flags: DisplayFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen({ screen: 'saved-game' }, flags);
	const session = await resumeSession(inProcess, { isPlain: true });
	if (!(session instanceof Session)) return (await import('./network.js')).playPlain(session);
	finishBeforeExit(() => session.flush());
	const { runPlain } = await import('../plain/controller.js');
	await withConsole((io) => runPlain(io, session));
}
