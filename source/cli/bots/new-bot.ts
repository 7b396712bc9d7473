import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { writeNew } from '../../arena/write-new.js';
import { InputError } from '../../engine/result.js';
import { capitalised, quoted } from '../../engine/text.js';
import { explainWriteFailure } from '../../storage/write.js';
import { readAsset } from './assets.js';

type Language = 'js' | 'ruby' | 'python';

export type NewBotFlags = { readonly lang?: Language; readonly protocol?: '1' | '2' };

const extensions: Readonly<Record<Language, readonly string[]>> = {
	js: ['.mjs', '.js'],
	ruby: ['.rb'],
	python: ['.py'],
};

export function newBot(name: string, { lang: chosen, protocol }: NewBotFlags): void {
	const isWrittenIn = (language: Language): boolean => extensions[language].includes(extname(name));
	const language = chosen ?? (['ruby', 'python'] as const).find(isWrittenIn) ?? 'js';
	const [usual] = extensions[language];
	// JavaScript always gets .mjs, which is a module whatever the nearest package.json says.
	const path = (isWrittenIn(language) ? name.slice(0, -extname(name).length) : name) + usual;
	const stem = basename(path, extname(path));
	if (!/^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,39}$/u.test(stem) || /\p{Cc}/u.test(path)) {
		throw new InputError(`${quoted(name)} cannot name a bot. Use up to 40 letters, digits, dashes and underscores.`);
	}
	// Python looks for modules in a script's own folder first.
	if (language === 'python' && readAsset('python-modules.txt').split(/\s+/).includes(stem))
		throw new InputError(`${stem}.py would hide Python's own ${stem} module. Choose another name.`);
	// The suffix keeps a bot called "random" or "array" from taking the name of one of the language's own classes.
	const className = `${stem
		.split(/[^a-z\d]+/i)
		.map(capitalised)
		.join('')
		.replace(/^\d+|Bot$/g, '')}Bot`;
	writeBot(
		path,
		readAsset(`starter${protocol === '2' ? '-2' : ''}${usual}`).replaceAll('Starter', capitalised(className)),
	);
	const bot = shellWord(path);
	process.stdout.write(`Wrote ${path}. Enter it in a tournament with:\n\n  battleship-tui arena ${bot} alpha hunter\n`);
}

function writeBot(path: string, text: string): void {
	try {
		mkdirSync(dirname(path), { recursive: true });
		writeNew(path, text);
	} catch (error) {
		if (existsSync(path)) throw new InputError(`${path} already exists, and was left as it is. Choose another name.`);
		throw new Error(`${path} cannot be written: ${explainWriteFailure(error)}`);
	}
}

function shellWord(text: string): string {
	if (/^[\w./-]+$/.test(text)) return text;
	// cmd.exe knows only double quotes.
	return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
