import { accessSync, constants, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { OutsideBot } from './spec.js';

const largestSource = 2_000_000;

function statOf(path: string): Stats | undefined {
	try {
		return statSync(path);
	} catch {
		// Any word of a command or of a bot's code is tried as a path, and most can't be one.
		return undefined;
	}
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

export function mayAccess(path: string, mode: 'R_OK' | 'X_OK'): boolean {
	try {
		accessSync(path, constants[mode]);
		return true;
	} catch {
		return false;
	}
}

/** A folder's paths in order of name, without hidden files and the leftovers of tools and archives. */
export function contentsOf(folder: string): string[] {
	const names = isFolder(folder) && mayAccess(folder, 'R_OK') ? readdirSync(folder).sort() : [];
	return names
		.filter((name) => !/^\.|^(__pycache__|__MACOSX|node_modules)$/.test(name))
		.map((name) => join(folder, name));
}

export function languageOf(path: string): Extract<OutsideBot['kind'], 'js' | 'ruby' | 'python'> | null {
	const extension = extname(path).toLowerCase();
	if (extension === '.rb' || extension === '.gem') return 'ruby';
	if (extension === '.py') return 'python';
	return /^\.[cm]?[jt]s$/.test(extension) ? 'js' : null;
}

/** Empty for a file that is too large to be someone's code, or can't be read. */
export function codeOf(file: string): string {
	return isFile(file) && statSync(file).size < largestSource && mayAccess(file, 'R_OK')
		? readFileSync(file, 'utf8')
		: '';
}

/** The quoted strings in a file's code that could be relative paths. */
export function quotedPathsIn(file: string): string[] {
	return languageOf(file) ? (codeOf(file).match(/(?<=["'`])[\p{L}\d_.][\p{L}\d_./ -]{0,200}(?=["'`])/gu) ?? []) : [];
}

/** The file, and every file that it imports or names in quotes, directly or not. It is a guess from the text. */
export function filesUsedBy(file: string): string[] {
	const used = new Set([file]);
	for (const each of used) {
		const imports = languageOf(each)
			? (codeOf(each).match(/^.{0,200}\b(import|require(_relative)?)\b.{0,200}/gm) ?? [])
			: [];
		const modules = imports.flatMap((line) => line.match(/[\p{L}\d_./-]+/gu) ?? []);
		const names = [
			...quotedPathsIn(each),
			...modules.flatMap((name) => [name, name.replaceAll('.', '/')]).map((name) => name + extname(each)),
		];
		for (const name of new Set(names)) if (isFile(join(dirname(each), name))) used.add(join(dirname(each), name));
		if (extname(each) !== '.py') continue;
		const packages = modules
			.filter((name) => /^\w[\w.]*$/.test(name))
			.map((name) => join(dirname(each), ...name.split('.')));
		for (const path of packages.flatMap(contentsOf)) if (path.endsWith('.py')) used.add(path);
	}
	return [...used];
}

/** The words of an `exec:` command, without their quotes. */
export function wordsOf(command: string): string[] {
	return [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
}
