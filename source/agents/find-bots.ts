import { closeSync, openSync, readSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { InputError } from '../engine/result.js';
import { printable, quoted } from '../engine/text.js';
import {
	codeOf,
	contentsOf,
	filesUsedBy,
	isFile,
	isFolder,
	languageOf,
	mayAccess,
	quotedPathsIn,
} from './bot-files.js';
import type { OutsideBot } from './spec.js';

export function fileBot(source: string): OutsideBot {
	const kind = languageOf(source) ?? 'program';
	if (kind === 'program') requireRunnable(source);
	else if (kind !== 'python' && /[A-Z]/.test(extname(source)))
		throw new InputError(`${quoted(basename(source))} cannot be loaded until its extension is in lower case.`);
	// JavaScript and Ruby bots often read files from the current folder, so they run there if they can.
	const runsAtHome = (kind !== 'js' && kind !== 'ruby') || needsOwnFolder(source);
	return { kind, source, name: stemOf(source), ...(runsAtHome && { cwd: dirname(source) }) };
}

/** Explains why a file cannot be run, since the system's own errors don't name the cause. */
function requireRunnable(file: string): void {
	if (isArchive(file) && !isProgram(file)) throw new InputError(whyNoBot(file));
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

/** Whether a bot must run in its own folder: it names a file that is only there, and never uses its own path. */
function needsOwnFolder(file: string): boolean {
	const files = filesUsedBy(file);
	if (files.some((each) => languageOf(each) && /import\.meta|__dir|__FILE__|process\.argv/.test(codeOf(each))))
		return false;
	const data = files.flatMap(quotedPathsIn).filter((path) => !languageOf(path));
	return data.some((path) => isFile(join(dirname(file), path))) && !data.some(isFile);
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

const otherLanguages = /\.(c|cc|cpp|cxx|cs|go|rs|java|class|jar|kt|scala|swift|hs|ml|zig|pas|lua|php|pl|r|jl|sh|exe)$/i;
const archives = /\.(zip|tar|tgz|gz|bz2|xz|7z|rar)$/i;
const disguisedCode = /\.(ipynb|(py|rb|[cm]?js)\.\w+)$/i;

export const isArchive = (path: string): boolean => archives.test(path);

/** Whether a file that can't be run may still be someone's bot, as source code or in an archive. */
export function mayHoldBot(file: string): boolean {
	return [otherLanguages, archives, disguisedCode].some((kind) => kind.test(file));
}

/** Why a file or a folder gives no bot, and what to do about that. */
export function whyNoBot(path: string): string {
	const name = printable(basename(path), 80);
	if (!isFolder(path)) return `${name} ${remedyFor(path)}`;
	if (!mayAccess(path, 'R_OK')) return `The folder ${name} cannot be read.`;
	const contents = contentsOf(path);
	if (contents.length === 0) return `The folder ${name} is empty.`;
	const suspect = [...contents, ...contents.flatMap(contentsOf)].find(mayHoldBot);
	const lack = `The folder ${name} holds no bot`;
	if (suspect) return `${lack}: ${printable(relative(path, suspect), 80)} ${remedyFor(suspect)}`;
	return `${lack}, such as bot.mjs, bot.py, bot.rb or a script called "run".`;
}

function remedyFor(file: string): string {
	if (isArchive(file)) return 'is an archive. Unpack it.';
	if (otherLanguages.test(file)) return 'needs an executable script called "run", which builds and starts it.';
	return 'cannot be run. Save the code as plain text, under a name that ends in .py, .rb or .mjs.';
}

/** The file whose name marks it as the bot, such as `bot.py` or `main.rb`. */
export function mainFileOf(folder: string, files: readonly string[]): string | undefined {
	const stems = ['bot', 'main', basename(folder).toLowerCase(), 'player', 'index', 'run'];
	return stems.map((stem) => files.find((file) => stemOf(file).toLowerCase() === stem)).find(Boolean);
}

/** The files in a folder that can be run, apart from those that another merely imports. */
export function botFilesIn(folder: string): string[] {
	const files = contentsOf(folder).filter(
		(path) => isFile(path) && (languageOf(path) || isProgram(path)) && !isTooling(path),
	);
	const imported = new Set(files.flatMap((file) => filesUsedBy(file).slice(1)));
	return files.filter((file) => !imported.has(file) || looksLikeBot(file));
}

function isTooling(file: string): boolean {
	return (
		/^(__init__|conftest)\.py$|\.(config|test|spec|d)\.\w+$|^test_|_(test|spec)\.\w+$/.test(basename(file)) &&
		!/def next_target|nextTarget\(\) ?\{/.test(codeOf(file))
	);
}

export function looksLikeBot(file: string): boolean {
	return /next_?target|\bact\b/i.test(codeOf(file));
}

/** Judges by the first bytes, since an archive or a memory stick can make every file executable, or none. */
function isProgram(file: string): boolean {
	if (process.platform === 'win32') return /\.(exe|bat|cmd)$/i.test(file);
	if (!mayAccess(file, 'R_OK')) return false;
	const [start, descriptor] = [Buffer.alloc(5), openSync(file, 'r')];
	readSync(descriptor, start);
	closeSync(descriptor);
	const isCompiled = /^(7f454c46|cffaedfe|cafebabe)/.test(start.toString('hex')) && !/\.(o|so|class|dylib)$/.test(file);
	return isCompiled || /^\uFEFF?#!/.test(start.toString());
}

export function stemOf(path: string): string {
	return printable(basename(path, extname(path)), 40);
}

export function nameOfFolder(path: string): string {
	return printable(basename(path), 40);
}
