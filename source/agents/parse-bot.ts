import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '../engine/result.js';
import { normalised, printable, quoted } from '../engine/text.js';
import { codeOf, filesUsedBy, isFile, isFolder, languageOf, mayAccess, quotedPathsIn, wordsOf } from './bot-files.js';
import { type BotSpec, builtInNames, isBuiltIn, type OutsideBot } from './spec.js';

/** One bot, as the command line names it. */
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
	throw new InputError(`The folder ${quoted(text)} holds no bot, such as bot.mjs, bot.py or bot.rb.`);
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

export function fileBot(source: string): OutsideBot {
	const kind = languageOf(source) ?? 'program';
	if (kind === 'program') requireRunnable(source);
	// Many a JavaScript or Ruby bot reads files from the current folder, so it stays there unless its data is at home.
	const runsAtHome = (kind !== 'js' && kind !== 'ruby') || namesDataAtHome(source);
	return { kind, source, name: stemOf(source), ...(runsAtHome && { cwd: dirname(source) }) };
}

/** The system's own messages for these don't name the cause. */
function requireRunnable(file: string): void {
	const name = quoted(join(basename(dirname(file)), basename(file)));
	if (process.platform === 'win32' ? !isProgram(file) : !mayAccess(file, 'X_OK')) {
		const what = isProgram(file)
			? 'is not executable. Allow that with "chmod +x"'
			: 'is not JavaScript, Python, Ruby or a program';
		throw new InputError(`${name} ${what}. Any command can be entered too, such as "exec:java Bot.java".`);
	}
	if (/^(\uFEFF#!|#!.*\r\n)/.test(codeOf(file)))
		throw new InputError(
			`${name} has Windows line endings or a byte-order mark, which break its #! line. Save it without them.`,
		);
}

function namesDataAtHome(file: string): boolean {
	const data = filesUsedBy(file)
		.flatMap(quotedPathsIn)
		.filter((path) => !languageOf(path));
	const isAtHome = (path: string): boolean => isFile(join(dirname(file), path));
	return data.some(isAtHome) && !data.some((path) => isFile(path) && !isAtHome(path));
}

/** The layout of the 2008 tournament: `lib/NAME/NAME.rb`. */
export function isPlayerFolder(folder: string): boolean {
	return contentsOf(join(folder, 'lib')).some((path) => isFile(join(path, `${basename(path)}.rb`)));
}

/** The one bot that a folder holds, called after the folder. It may be up to `depth` folders down, as in `src/`. */
export function botIn(folder: string, depth = 2): OutsideBot | null {
	const home = { name: nameOfFolder(folder), root: folder };
	if (isPlayerFolder(folder)) return { kind: 'ruby', source: folder, cwd: folder, ...home };
	const files = botFilesIn(folder);
	const main = mainFileOf(folder, files);
	const inner =
		files.length > 0 || depth === 0
			? (main ? [main] : files).map((file) => ({ ...fileBot(file), cwd: folder }))
			: contentsOf(folder).flatMap((path) => (isFolder(path) && botIn(path, depth - 1)) || []);
	if (inner.length < 2) return inner.length === 1 ? { ...inner[0], ...home } : null;
	const names = printable(inner.map(({ source, root }) => basename(root ?? source)).join(', '), 80);
	throw new InputError(`The folder ${home.name} holds ${names}. Call the one that plays "bot", or give its path.`);
}

/** The file that is plainly the bot among several. */
export function mainFileOf(folder: string, files: readonly string[]): string | undefined {
	const stems = ['bot', 'main', basename(folder).toLowerCase(), 'player', 'index', 'run'];
	return stems.map((stem) => files.find((file) => stemOf(file).toLowerCase() === stem)).find(Boolean);
}

/** The files in a folder that can be run, apart from those that only serve another. */
export function botFilesIn(folder: string): string[] {
	const files = contentsOf(folder).filter((path) => isFile(path) && (languageOf(path) || isProgram(path)));
	const imported = new Set(files.flatMap((file) => filesUsedBy(file).slice(1)));
	return files.filter((file) => !imported.has(file) || /next_?target|\bact\b/i.test(codeOf(file)));
}

/** In order of name, without what tools and archives leave about. */
export function contentsOf(folder: string): string[] {
	const names = isFolder(folder) && mayAccess(folder, 'R_OK') ? readdirSync(folder).sort() : [];
	return names.filter((name) => !/^(\.|__|node_modules$)/.test(name)).map((name) => join(folder, name));
}

/** By its first bytes, since an archive or a memory stick can make every file executable, or none. */
function isProgram(file: string): boolean {
	if (process.platform === 'win32') return /\.(exe|bat|cmd)$/i.test(file);
	if (!mayAccess(file, 'R_OK')) return false;
	const [start, descriptor] = [Buffer.alloc(5), openSync(file, 'r')];
	readSync(descriptor, start);
	closeSync(descriptor);
	const isCompiled = /^(7f454c46|cffaedfe|cafebabe)/.test(start.toString('hex')) && !/\.(o|so|class|dylib)$/.test(file);
	return isCompiled || /^\uFEFF?#!/.test(start.toString());
}

function stemOf(path: string): string {
	return printable(basename(path, extname(path)), 40);
}

export function nameOfFolder(path: string): string {
	return printable(basename(path), 40);
}
