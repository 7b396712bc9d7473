import { existsSync, statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { isStrategyName, type StrategyName, strategyNames } from '../bots/strategies.js';
import { InputError } from '../engine/result.js';
import { type Rules, ruleSetOf } from '../engine/rules.js';
import { normalised, printable, quoted } from '../engine/text.js';

export type BuiltInName = StrategyName | 'alpha';

/** Weakest first. */
export const builtInNames: readonly BuiltInName[] = (strategyNames as readonly BuiltInName[]).toSpliced(1, 0, 'alpha');

export function isBuiltIn(name: string): name is BuiltInName {
	return (builtInNames as readonly string[]).includes(name);
}

/** A bot that runs in a process of its own. `source` is a path, or for `exec` a command. */
export type OutsideBot = { readonly kind: 'js' | 'ruby' | 'exec'; readonly source: string; readonly name: string };

/** Which bot is wanted, as plain data. `openAgent` makes an agent of it. */
export type BotSpec = BuiltInName | OutsideBot;

export function parseBot(text: string): BotSpec {
	const name = normalised(text);
	if (isBuiltIn(name)) return name;
	if (text.startsWith('exec:')) return commandBot(text.slice('exec:'.length).trim());
	if (!existsSync(text)) {
		throw new InputError(
			`There is no bot or file "${printable(text)}". Give ${builtInNames.join(', ')}, a path, or exec:COMMAND.`,
		);
	}
	const source = resolve(text);
	if (statSync(source).isDirectory()) return { kind: 'ruby', source, name: printable(basename(source), 40) };
	if (extname(source) === '.rb') return { kind: 'ruby', source, name: stemOf(source) };
	if (/^\.[cm]?[jt]s$/.test(extname(source))) return { kind: 'js', source, name: stemOf(source) };
	throw new InputError(
		`${quoted(basename(text))} is neither JavaScript nor Ruby. Enter it as a command, such as "exec:python3 bot.py".`,
	);
}

function commandBot(command: string): OutsideBot {
	if (command === '') throw new InputError('"exec:" must be followed by a command, such as "exec:python3 bot.py".');
	const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
	const file = [...words, command].findLast(isFile) ?? words.findLast((word) => extname(word) !== '') ?? words[0];
	return { kind: 'exec', source: command, name: stemOf(file) };
}

export function isFile(path: string): boolean {
	return existsSync(path) && statSync(path).isFile();
}

function stemOf(path: string): string {
	return printable(basename(path, extname(path)), 40);
}

export function nameOfBot(bot: BotSpec | 'human' | 'remote'): string {
	return typeof bot === 'string' ? bot : bot.name;
}

/** Bots written against `Player` know only the classic game. */
export function canPlay(bot: BotSpec, rules: Rules): boolean {
	return isStrategyName(bot) || ruleSetOf(rules) === 'classic';
}

export function requireCanPlay(bot: BotSpec, rules: Rules): void {
	if (canPlay(bot, rules)) return;
	const others = builtInNames.filter((name) => canPlay(name, rules)).join(', ');
	throw new InputError(`${nameOfBot(bot)} plays classic rules only. For these rules choose one of ${others}.`);
}
