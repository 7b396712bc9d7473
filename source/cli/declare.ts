import type { Command } from 'commander';
import { parseCount } from '../engine/notation.js';
import { type Result, refuse } from '../engine/result.js';

export function subcommand(program: Command, usage: string, description: string): Command {
	return program.command(usage).description(description).allowExcessArguments(false);
}

export type JsonFlag = { readonly json?: boolean };

export function addJsonFlag(target: Command): Command {
	return target.option('--json', 'print the result as JSON');
}

export function countUpTo(most: number): (text: string) => Result<number> {
	return (text) => {
		const count = parseCount(text);
		return count.ok && count.value >= 1 && count.value <= most
			? count
			: refuse('bad-text', `Give a whole number from 1 to ${most}.`);
	};
}

export const parseJobs = countUpTo(64);
