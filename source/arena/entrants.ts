import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { contentsOf, filesUsedBy, isFolder, languageOf, quotedPathsIn } from '../agents/bot-files.js';
import {
	botFilesIn,
	botIn,
	fileBot,
	isArchive,
	isPlayerFolder,
	looksLikeBot,
	mainFileOf,
	mayHoldBot,
	nameOfFolder,
	whyNoBot,
} from '../agents/find-bots.js';
import { fileRunBy, parseBot } from '../agents/parse-bot.js';
import { type BotSpec, isBuiltIn, nameOfBot } from '../agents/spec.js';
import { InputError } from '../engine/result.js';
import { normalised, numberedNamesakes, printable, quoted } from '../engine/text.js';

/** A bot under a name that no other in the run has. Where no bot could be made of what was given, `fault` says why. */
export type Entrant = { readonly name: string; readonly path: string | null } & (
	| { readonly bot: BotSpec; readonly fault?: undefined }
	| { readonly bot?: undefined; readonly fault: string }
);

export type EntryList = {
	readonly entrants: readonly Entrant[];
	/** The entries in a folder of bots that hold no bot at all, such as a student's empty folder. Each has a fault. */
	readonly blanks: readonly Entrant[];
	/** Whatever else lay in a folder of bots, such as a README. */
	readonly leftOut: readonly string[];
};

/** `isNamed` says that the user chose the name, and `isListed` that it was found in a folder of bots. */
type Found = Entrant & { readonly isNamed?: boolean; readonly isListed?: boolean };

/** Each text is a bot, `NAME=BOT` or a folder of bots. `ignored` is a folder that holds no bot, such as `--out`. */
export function entryListFrom(texts: readonly string[], ignored?: string): EntryList {
	const leftOut: string[] = [];
	const blanks: Found[] = [];
	const isOnlyFolder = texts.filter(isFolder).length === 1;
	const found = texts.flatMap((text): Found[] => {
		if (isBuiltIn(normalised(text)) || !isFolder(text)) return [entrantFor(text)];
		const folder = resolve(text);
		const inside = entrantsIn(folder, ignored);
		const used = inside.flatMap(({ path }) => (path ? filesUsedBy(path) : []));
		const rest = contentsOf(folder).filter((path) => path !== ignored && !used.some((it) => isAtOrUnder(it, path)));
		// Among several folders, as from `class/*`, one that holds a single bot file is one student's.
		const isClass = isOnlyFolder || inside.length > 1 || !botFilesIn(folder).includes(inside[0]?.path ?? '');
		const entries = isClass ? rest.filter((path) => isEntry(path, inside)) : [];
		const isOneBot =
			inside.length > 0
				? holdsOneBot(folder, inside, isOnlyFolder)
				: !isOnlyFolder || entries.length < 2 || entries.some((path) => !isFolder(path) && !isArchive(path));
		if (isOneBot) return [entrantFor(text)];
		blanks.push(...entries.map((path) => ({ name: authorOf(path), path, fault: whyNoBot(path), isListed: true })));
		leftOut.push(...rest.filter((path) => !entries.includes(path)).map((path) => join(text, basename(path))));
		return inside.map((entrant) => ({ ...entrant, isListed: true }));
	});
	// The bots are named without the blanks, so that a blank can't rename a bot in a tournament that is resumed.
	const entrants = withDistinctNames(found);
	return { entrants, blanks: withDistinctNames([...found, ...blanks]).slice(found.length), leftOut };
}

/** Whether something that gave no bot looks like a student's entry. `bots` are those that were found beside it. */
function isEntry(path: string, bots: readonly Found[]): boolean {
	if (!isFolder(path)) return mayHoldBot(path) && !bots.some(({ name }) => name === authorOf(path));
	const isResults = contentsOf(path).some((file) => /^run\d+-/.test(basename(file)));
	const isData = bots.some((bot) => bot.path && quotedPathsIn(bot.path).includes(basename(path)));
	return !isResults && !isData;
}

/** `hal` for `hal.tar.gz`. */
function authorOf(path: string): string {
	return isFolder(path) ? nameOfFolder(path) : nameOfFolder(path).replace(/(\.(tar|py|rb|[cm]?js))?\.\w+$/i, '');
}

/** Like `entryListFrom`, but each text must be one bot. */
export function botsFrom(texts: readonly string[]): (Entrant & { readonly bot: BotSpec })[] {
	return withDistinctNames(texts.map(entrantFor)).map((entrant) => {
		if (entrant.bot === undefined) throw new InputError(entrant.fault);
		return entrant;
	});
}

function entrantFor(text: string): Found {
	const [, name, rest] = (!text.startsWith('exec:') && !existsSync(text) && /^([^=]*)=(.*)$/s.exec(text)) || [];
	if (name === undefined) return attempt(printable(basename(text), 40), null, () => parseBot(text));
	if (!printable(name).trim() || [...name].length > 40)
		throw new InputError(`${quoted(name)} cannot name a bot. Give 1 to 40 characters before the "=".`);
	return { ...attempt(name, null, () => parseBot(rest)), name: printable(name).trim(), isNamed: true };
}

function attempt(name: string, path: string | null, find: () => BotSpec): Found {
	try {
		const bot = find();
		return { name: nameOfBot(bot), path: pathOf(bot), bot };
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return { name, path, fault: error.message };
	}
}

function pathOf(bot: BotSpec): string | null {
	if (typeof bot === 'string') return null;
	const file = bot.kind === 'exec' ? fileRunBy(bot.source) : bot.source;
	return file === undefined ? null : resolve(file);
}

function isAtOrUnder(path: string, folder: string): boolean {
	return path === folder || path.startsWith(folder + sep);
}

/**
 * Whether a folder holds one bot and its helper files, and not a bot in each file. Among several folders, as from
 * `class/*`, a main file settles it. A folder given alone may be a class in which one bot is called `bot.py`.
 */
function holdsOneBot(folder: string, inside: readonly Found[], isOnlyFolder: boolean): boolean {
	if (isPlayerFolder(folder) || inside.every(({ name }) => /^(src|source|lib|bin|dist|build)$/.test(name))) return true;
	const main = mainFileOf(folder, botFilesIn(folder));
	if (!main) return false;
	const used = filesUsedBy(main);
	const others = inside.flatMap(({ path }) => (path && !used.includes(path) ? [path] : []));
	const rivals = others.filter((path) => !languageOf(path) || path.endsWith('.gem') || looksLikeBot(path));
	return rivals.length === 0 || (!isOnlyFolder && rivals.length < 3);
}

function entrantsIn(folder: string, ignored?: string): Found[] {
	const files = botFilesIn(folder);
	const used = files.flatMap(filesUsedBy);
	return contentsOf(folder).flatMap((path): Found[] => {
		if (files.includes(path)) return [attempt(basename(path), path, () => ({ ...fileBot(path), cwd: folder }))];
		if (!isFolder(path) || path === ignored) return [];
		if (used.some((file) => isAtOrUnder(file, path)) && !mainFileOf(path, botFilesIn(path))) return [];
		try {
			const bot = botIn(path);
			return bot ? [{ name: bot.name, path: bot.source, bot }] : [];
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			return [{ name: nameOfFolder(path), path, fault: error.message }];
		}
	});
}

/** Namesakes are told apart by the part of their paths that differs, and are numbered if none does. */
function withDistinctNames(found: readonly Found[]): Entrant[] {
	const homeOf = ({ bot, path }: Found): string | null => (typeof bot === 'object' && bot.root) || path;
	const names = found.map((entrant) => {
		const { name, isNamed, isListed } = entrant;
		const home = homeOf(entrant);
		const rivals = found
			.flatMap((other) => (other.name === name && !other.isNamed && homeOf(other)) || [])
			.filter((other) => other !== home);
		if (isNamed || home === null || rivals.length === 0) return name;
		if (rivals.some((other) => dirname(other) === dirname(home))) return printable(basename(home), 40);
		const foldersOf = (path: string): string[] => dirname(path).split(sep).reverse();
		const own = foldersOf(home).find((folder, up) => rivals.every((other) => foldersOf(other)[up] !== folder));
		if (!own) return name;
		// A bot found in a folder of bots is named after its author, so that name is kept.
		return printable(isListed || isFolder(home) ? `${name} (${own})` : own, 40);
	});
	return numberedNamesakes(names).map((name, index) => {
		const { isNamed: _, isListed: __, ...entrant } = found[index];
		return { ...entrant, name };
	});
}
