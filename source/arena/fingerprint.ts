import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { contentsOf, filesUsedBy, isFile, isFolder, mayAccess, wordsOf } from '../agents/bot-files.js';
import type { BotSpec, OutsideBot } from '../agents/spec.js';

/** What a bot was made of. Its paths are relative, so that moving a whole class changes nothing. */
export type Fingerprint = { readonly source: string; readonly hashes: Readonly<Record<string, string>> };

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

/** A file that is new doesn't count: the bot may have written it, and only a change to an old one can put it to use. */
export function hasChanged(before: Fingerprint, now: Fingerprint): boolean {
	return (
		before.source !== now.source || Object.entries(before.hashes).some(([file, hash]) => now.hashes[file] !== hash)
	);
}

/** The same without the data files that have changed while it played, which are taken to be its own notes. */
export function withoutNotes<Print extends Fingerprint>(before: Print, now: Fingerprint): Print {
	const isNote = (file: string): boolean =>
		/\.(json|jsonl|txt|csv|ya?ml|dat|data|db|pkl|pickle)$/i.test(file) && now.hashes[file] !== before.hashes[file];
	return { ...before, hashes: Object.fromEntries(Object.entries(before.hashes).filter(([file]) => !isNote(file))) };
}

function filesOf({ kind, source, root }: OutsideBot, ignored: string): string[] {
	if (root) return filesUnder(root, ignored, new Set());
	const named = kind === 'exec' ? [source, ...wordsOf(source)].filter(isFile).map((word) => resolve(word)) : [source];
	return named.flatMap(filesUsedBy);
}

/** `visited` guards against a link that leads round in a circle. */
function filesUnder(folder: string, ignored: string, visited: Set<string>): string[] {
	if (visited.has(realpathSync(folder))) return [];
	visited.add(realpathSync(folder));
	return contentsOf(folder).flatMap((path) => {
		if (isFolder(path)) return path === ignored ? [] : filesUnder(path, ignored, visited);
		return isFile(path) && !path.endsWith('.log') ? [path] : [];
	});
}
