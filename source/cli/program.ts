import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../engine/text.js';
import { addDisplayFlags } from './display.js';
import type { PlayFlags } from './play.js';
import { addRuleFlags } from './rule-flags.js';

/** Declares every command and flag. Each command's code is loaded only when it runs. */
export function makeProgram(): Command {
	const program = new Command(manifest.name)
		.description('Battleship in the terminal. On its own it opens the menu; with flags it starts a game.')
		.version(manifest.version)
		.enablePositionalOptions()
		.helpCommand(true)
		.exitOverride()
		.configureOutput({ outputError: (text, write) => write(usageError(text)) });

	addPlayFlags(program)
		.allowExcessArguments()
		.action(async (flags: PlayFlags) => {
			if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
			await (await import('./play.js')).playOrOpenMenu(flags);
		});

	addPlayFlags(command(program, 'play', 'go straight into a game')).action(async (_, self: Command) =>
		(await import('./play.js')).play(self.optsWithGlobals<PlayFlags>()),
	);
	return program;
}

function command(program: Command, usage: string, description: string): Command {
	return program.command(usage).description(description).allowExcessArguments(false);
}

function addPlayFlags(target: Command): Command {
	const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
	addRuleFlags(target)
		.option('--opponent <bot>', 'random or hunter; repeat it for several', collect)
		.option('--seed <text>', 'the same seed and moves give the same game')
		.option('--auto-place', 'take a random fleet without being asked');
	return addDisplayFlags(target);
}

/** One line for the cause and one for the way out. Commander repeats what was typed, so it is made safe to print. */
function usageError(text: string): string {
	return `${printable(text.trim(), 300)}\nRun "${manifest.name} --help" for the commands and flags.\n`;
}
