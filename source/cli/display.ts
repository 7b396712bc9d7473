import type { Command } from 'commander';
import type { Start } from '../modes/start.js';
import { exitOn, finishBeforeExit } from './failure.js';
import { switchOption } from './rule-flags.js';

export type DisplayFlags = { readonly plain?: boolean; readonly ascii?: boolean; readonly noMouse?: boolean };

export function addDisplayFlags(command: Command): Command {
	return command
		.option('--plain', 'lines of text, for pipes and screen readers')
		.option('--ascii', 'draw with ASCII characters only')
		.addOption(switchOption('--no-mouse', 'leave the mouse to the terminal'));
}

/** This is decided before Ink loads, since Ink fails or draws nothing without a terminal. */
export function wantsPlain(flags: DisplayFlags): boolean {
	return flags.plain === true || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** Opens a start in the front end that suits the flags and the terminal. */
export async function runFrontEnd(start: Start, flags: DisplayFlags): Promise<void> {
	if (!wantsPlain(flags)) return runFullScreen(start, flags);
	const { runPlain } = await import('../plain/run.js');
	await (await import('./output.js')).withConsole((io) => runPlain(io, start, finishBeforeExit));
}

/** Without a start, it opens at the menu. */
export async function runFullScreen(start: Start | null, flags: DisplayFlags): Promise<void> {
	await (await import('./screen.js')).runApp(start, flags, { finishBeforeExit, exitOn });
}
