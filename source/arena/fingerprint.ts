import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, normalize, relative, resolve, sep } from 'node:path';
import { contentsOf, filesUsedBy, isFile, isFolder, mayAccess, quotedPathsIn, wordsOf } from '../agents/bot-files.js';
import type { BotSpec, OutsideBot } from '../agents/spec.js';

/** Hashes of a bot's files. The paths are relative, so moving the folder of bots changes nothing. */
export type Fingerprint = { readonly source: string; readonly hashes: Readonly<Record<string, string>> };

const mostPaths = 2000;

/** `ignored` is a folder whose files are no part of any bot. */
export function fingerprintOf(bot: BotSpec, ignored: string): Fingerprint {
	if (typeof bot === 'string') return { source: bot, hashes: {} };
	const base = bot.kind === 'exec' ? resolve() : (bot.root ?? dirname(bot.source));
	const files = filesOf(bot, ignored).filter((file) => mayAccess(file, 'R_OK'));
	const hashes = files.map((file) => [
		relative(base, file).replaceAll(sep, '/'),
		createHash('sha256').update(readFileSync(file)).digest('base64url'),
	]);
	return { source: bot.kind === 'exec' ? bot.source : basename(bot.source), hashes: Object.fromEntries(hashes) };
}

/** New files don't count: the bot may have written them, and its code can't use one without changing too. */
export function hasChanged(before: Fingerprint, now: Fingerprint): boolean {
	return (
		before.source !== now.source || Object.entries(before.hashes).some(([file, hash]) => now.hashes[file] !== hash)
	);
}

/** The fingerprint without the data files that changed during play, which are taken to be the bot's notes. */
export function withoutNotes<Print extends Fingerprint>(before: Print, now: Fingerprint): Print {
	const isNote = (file: string): boolean =>
		/\.(json|jsonl|txt|csv|ya?ml|dat|data|db|pkl|pickle)$/i.test(file) && now.hashes[file] !== before.hashes[file];
	return { ...before, hashes: Object.fromEntries(Object.entries(before.hashes).filter(([file]) => !isNote(file))) };
}

function filesOf({ kind, source, root }: OutsideBot, ignored: string): string[] {
	if (root) return filesUnder([root], root === ignored ? '' : ignored);
	const words = kind === 'exec' ? [source, ...wordsOf(source)] : [source];
	// `java Bot` names a class and not its file.
	const named = words.flatMap((word) => [word, `${word}.class`]).filter(isFile);
	const files = named.flatMap((file) => filesUsedBy(resolve(file)));
	const isBelow = (path: string): boolean => !isAbsolute(path) && !/^\.*$/.test(normalize(path).split(sep)[0]);
	const folders = [
		...words.filter(isBelow).map((word) => resolve(word)),
		...files.flatMap((file) =>
			quotedPathsIn(file)
				.filter(isBelow)
				.map((path) => resolve(dirname(file), path)),
		),
	];
	return [...files, ...filesUnder(folders.filter(isFolder), ignored)];
}

/** Lists files breadth first. It stops at `mostPaths`, since links can form a cycle. */
function filesUnder(folders: readonly string[], ignored: string): string[] {
	const paths = [...new Set(folders)];
	for (const path of paths)
		if (path !== ignored && paths.length < mostPaths) paths.push(...contentsOf(path).slice(0, mostPaths));
	return paths.filter((path) => isFile(path) && !path.endsWith('.log'));
}
