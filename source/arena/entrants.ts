import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isFolder } from '../agents/bot-files.js';
import { isArchive } from '../agents/find-bots.js';
import { parseBot } from '../agents/parse-bot.js';
import { type BotSpec, isBuiltIn } from '../agents/spec.js';
import { InputError } from '../engine/result.js';
import { normalised, numberedNamesakes, printable, quoted } from '../engine/text.js';
import { classIn, classListedIn, type EntryList, holdsOneBot, isAtOrUnder, isSection } from './class-folder.js';
import { type Entrant, entrantFrom } from './entrant.js';

/** `isNamed` says that the user chose the name, and `isListed` that it was found in a folder of bots. */
type Found = Entrant & { readonly isNamed?: boolean; readonly isListed?: boolean };

/** Each text is a bot, `NAME=BOT` or a folder of bots. `ignored` is a folder that holds no bot, such as `--out`. */
export function entryListFrom(texts: readonly string[], ignored?: string): EntryList {
	const isPath = (text: string): boolean => !isBuiltIn(normalised(text)) && existsSync(text);
	const listed = (entrants: readonly Entrant[]): Found[] => entrants.map((it) => ({ ...it, isListed: true }));
	// `class/*` is read as `class` is, so that a README is no student and a student's bot keeps the student's name.
	const parent = classListedIn(texts.filter(isPath), ignored);
	const whole = parent === undefined ? null : classIn(parent, ignored);
	const blanks = listed(whole?.blanks ?? []);
	const leftOut = whole?.leftOut.map((path) => relative('', path)) ?? [];
	const isOnlyFolder = texts.filter(isFolder).length === 1;
	const found = texts.flatMap((text): Found[] => {
		const path = resolve(text);
		const list = isPath(text) && isFolder(text) ? classIn(path, ignored) : null;
		if (whole && isPath(text) && dirname(path) === parent && !(list && isSection(path, list))) {
			const own = whole.entrants.filter((it) => it.path && isAtOrUnder(it.path, path));
			// A file that is named by its path keeps the folder in which it would run.
			return list ? listed(own) : own.map(() => entrantFor(text));
		}
		if (!list) return [entrantFor(text)];
		const asGiven = (inner: string): string => join(text, basename(inner));
		if (holdsOneBot(path, list, isOnlyFolder)) {
			// It may be a class after all, so whatever could be another student's is named.
			const doubtful = list.blanks.flatMap((it) =>
				it.path && (isFolder(it.path) || isArchive(it.path)) ? [it.path] : [],
			);
			if (isOnlyFolder && list.entrants.length > 0) leftOut.push(...doubtful.map(asGiven));
			return [entrantFor(text)];
		}
		blanks.push(...listed(list.blanks));
		leftOut.push(...list.leftOut.map(asGiven));
		return listed(list.entrants);
	});
	// The bots are named without the blanks, so that a blank can't rename a bot in a tournament that is resumed.
	const entrants = withDistinctNames(found);
	return { entrants, blanks: withDistinctNames([...found, ...blanks]).slice(found.length), leftOut };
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
	if (name === undefined) return entrantFrom(printable(basename(text), 40), null, () => parseBot(text));
	if (!printable(name).trim() || [...name].length > 40)
		throw new InputError(`${quoted(name)} cannot name a bot. Give 1 to 40 characters before the "=".`);
	return { ...entrantFrom(name, null, () => parseBot(rest)), name: printable(name).trim(), isNamed: true };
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
