import { resumeLatest } from '../session/resume.js';
import { type DisplayFlags, wantsPlain } from './display.js';
import { converse } from './line-mode.js';

export async function resume(flags: DisplayFlags): Promise<void> {
	const seated = await resumeLatest();
	if (!wantsPlain(flags))
		return (await import('../ui/run.js')).runApp({ screen: 'battle', session: seated.session }, flags);
	const { runPlain } = await import('../plain/controller.js');
	await converse((io) => runPlain(io, seated));
}
