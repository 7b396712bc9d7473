import type { Command } from 'commander';
import type { Start } from '../ui/route.js';
import { exitOn, finishBeforeExit } from './failure.js';
import { switchOption } from './rule-flags.js';

export type DisplayFlags = { readonly plain?: boolean; readonly ascii?: boolean; readonly noMouse?: boolean };

export function addDisplayFlags(command: Command): Command {
	return command
		.option('--plain', 'lines of text, for pipes and screen readers')
		.option('--ascii', 'draw with ASCII characters only')
		.addOption(switchOption('--no-mouse', 'leave the mouse to the terminal'));
}

/** Decided before Ink loads, since Ink fails or draws nothing without a terminal. */
export function wantsPlain(flags: DisplayFlags): boolean {
	return flags.plain === true || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** The full screen is a bundle of its own, so it shares no class or state with this one. */
export async function runFullScreen(start: Start, flags: DisplayFlags): Promise<void> {
	await (await import('../ui/run.js')).runApp(start, flags, { finishBeforeExit, interrupt: () => exitOn('SIGINT') });
}
