import { existsSync, statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { isStrategyName } from '../bots/strategies.js';
import { InputError } from '../engine/result.js';
import { isClassic, type Rules } from '../engine/rules.js';
import { normalised, printable, quoted } from '../engine/text.js';
import { type BuiltInName, builtInNames, isBuiltIn } from './built-ins.js';

/** A bot that runs in a process of its own. `source` is a path, or for `exec` a command. */
export type OutsideBot = { readonly kind: 'js' | 'ruby' | 'exec'; readonly source: string; readonly name: string };

/** A bot as the command line names it. */
export type Entrant = BuiltInName | OutsideBot;

export function parseEntrant(text: string): Entrant {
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

export function nameOfEntrant(entrant: Entrant): string {
	return typeof entrant === 'string' ? entrant : entrant.name;
}

/** Bots written against `Player` know only the classic game. */
export function canPlay(entrant: Entrant, rules: Rules): boolean {
	return (typeof entrant === 'string' && isStrategyName(entrant)) || isClassic(rules);
}

export function requireCanPlay(entrant: Entrant, rules: Rules): void {
	if (canPlay(entrant, rules)) return;
	const others = builtInNames.filter((name) => canPlay(name, rules)).join(', ');
	throw new InputError(`${nameOfEntrant(entrant)} plays classic rules only. For these rules choose one of ${others}.`);
}
