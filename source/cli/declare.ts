import type { Command } from 'commander';

export function subcommand(program: Command, usage: string, description: string): Command {
	return program.command(usage).description(description).allowExcessArguments(false);
}

export type JsonFlag = { readonly json?: boolean };

export function addJsonFlag(target: Command): Command {
	return target.option('--json', 'print the result as JSON');
}
