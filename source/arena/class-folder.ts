import { basename, dirname, resolve, sep } from 'node:path';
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
import { InputError } from '../engine/result.js';
import { type Entrant, entrantFrom } from './entrant.js';

export type EntryList = {
	readonly entrants: readonly Entrant[];
	/** The entries in a folder of bots that hold no bot at all, such as a student's empty folder. Each has a fault. */
	readonly blanks: readonly Entrant[];
	/** The paths of whatever else lay in a folder of bots, such as a README. */
	readonly leftOut: readonly string[];
};

const codeFolders = /^(src|source|lib|bin|dist|build)$/;
const otherFolders = /^(docs?|tests?|data|assets|examples|include|target|results?|out|logs?|venv)$/;
const documents = /\.(pdf|docx?|odt|rtf|pages|html?)$/i;

/** Reads a folder as a class, with an entry for each student. `ignored` is a folder that holds no bot, such as `--out`. */
export function classIn(folder: string, ignored?: string): EntryList {
	const entrants = entrantsIn(folder, ignored);
	const used = entrants.flatMap(({ path }) => (path ? filesUsedBy(path) : []));
	const rest = contentsOf(folder).filter((path) => path !== ignored && !used.some((it) => isAtOrUnder(it, path)));
	const submissions = rest.filter((path) => isSubmission(path, entrants));
	return {
		entrants,
		blanks: submissions.map((path) => ({ name: authorOf(path), path, fault: whyNoBot(path) })),
		leftOut: rest.filter((path) => !submissions.includes(path)),
	};
}

function entrantsIn(folder: string, ignored?: string): Entrant[] {
	const files = botFilesIn(folder);
	const used = files.flatMap(filesUsedBy);
	return contentsOf(folder).flatMap((path): Entrant[] => {
		if (files.includes(path)) return [entrantFrom(basename(path), path, () => ({ ...fileBot(path), cwd: folder }))];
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

/** Whether something that gave no bot looks like a student's work. `bots` are those that were found beside it. */
function isSubmission(path: string, bots: readonly Entrant[]): boolean {
	const name = basename(path);
	if (isFolder(path)) {
		const isResults = contentsOf(path).some((file) => /^run\d+-/.test(basename(file)));
		const isData = bots.some((bot) => bot.path && quotedPathsIn(bot.path).includes(name));
		return !isResults && !isData && !codeFolders.test(name) && !otherFolders.test(name);
	}
	if (/^readme\b/i.test(name) || bots.some((bot) => bot.name === authorOf(path))) return false;
	// Where students hand in loose files, some hand in the wrong kind.
	const isFlat = bots.some((bot) => bot.path && dirname(bot.path) === dirname(path) && !isFolder(bot.path));
	return mayHoldBot(path) || (isFlat && (documents.test(name) || (/^[^.]*(\.txt)?$/.test(name) && looksLikeBot(path))));
}

/** `hal` for `hal.tar.gz`. */
function authorOf(path: string): string {
	return isFolder(path) ? nameOfFolder(path) : nameOfFolder(path).replace(/(\.(tar|py|rb|[cm]?js))?\.\w+$/i, '');
}

export function isAtOrUnder(path: string, folder: string): boolean {
	return path === folder || path.startsWith(folder + sep);
}

/**
 * Whether a folder that has been read as a class is really one student's, with its helper files. Among several folders,
 * a main file settles it. A folder that is given alone may be a class in which one bot is called `bot.py`.
 */
export function holdsOneBot(folder: string, { entrants, blanks }: EntryList, isOnlyFolder: boolean): boolean {
	// A class in which nothing can play yet is known by its folders and archives.
	if (entrants.length === 0)
		return !isOnlyFolder || blanks.filter(({ path }) => path && (isFolder(path) || isArchive(path))).length < 2;
	if (isPlayerFolder(folder) || entrants.every(({ name }) => codeFolders.test(name))) return true;
	const main = mainFileOf(folder, botFilesIn(folder));
	if (!main) return false;
	const used = filesUsedBy(main);
	const others = entrants.flatMap(({ name, path }) =>
		path && !used.includes(path) && !codeFolders.test(name) ? [path] : [],
	);
	const rivals = others.filter((path) => !languageOf(path) || path.endsWith('.gem') || looksLikeBot(path));
	return rivals.length === 0 || (!isOnlyFolder && rivals.length < 3);
}

/** The class whose whole contents are among the paths, as `class/*` gives them. Two may be all that is there by chance. */
export function classListedIn(paths: readonly string[], ignored?: string): string | undefined {
	const given = paths.map((path) => resolve(path));
	return [...new Set(given.map((path) => dirname(path)))].find((parent) => {
		const contents = contentsOf(parent).filter((path) => path !== ignored);
		return contents.length > 2 && contents.every((path) => given.includes(path));
	});
}

/** Whether a folder among those of `class/*` has several entries of its own, as a section of a class does. */
export function isSection(folder: string, list: EntryList): boolean {
	const { entrants, blanks } = list;
	const isNested = entrants.some(({ path }) => path && dirname(path) !== folder);
	return !holdsOneBot(folder, list, false) && (entrants.length > 1 || (isNested && blanks.length > 0));
}
