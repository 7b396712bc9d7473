import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { InputError } from '../engine/result.js';
import { normalised, printable } from '../engine/text.js';
import { isFile, isFolder, wordsOf } from './bot-files.js';
import { botIn, fileBot, isPlayerFolder, nameOfFolder, stemOf, whyNoBot } from './find-bots.js';
import { type BotSpec, builtInNames, isBuiltIn, type OutsideBot } from './spec.js';

export function parseBot(text: string): BotSpec {
	const name = normalised(text);
	if (isBuiltIn(name)) return name;
	if (text.startsWith('exec:')) return commandBot(text.slice('exec:'.length).trim());
	if (!existsSync(text)) {
		throw new InputError(
			`There is no bot or file "${printable(text)}". Give ${builtInNames.join(', ')}, a path, or exec:COMMAND.`,
		);
	}
	const path = resolve(text);
	if (!isFolder(path)) return fileBot(path);
	if (isPlayerFolder(path)) return { kind: 'ruby', source: path, name: nameOfFolder(path), root: path };
	const bot = botIn(path);
	if (bot) return bot;
	throw new InputError(whyNoBot(path));
}

function commandBot(command: string): OutsideBot {
	if (command === '') throw new InputError('"exec:" must be followed by a command, such as "exec:python3 bot.py".');
	const words = wordsOf(command);
	const file = fileRunBy(command) ?? words.findLast((word) => extname(word) !== '') ?? words[0];
	return { kind: 'exec', source: command, name: stemOf(file) };
}

export function fileRunBy(command: string): string | undefined {
	return [...wordsOf(command), command].findLast(isFile);
}
