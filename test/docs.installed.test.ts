import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../source/index.js';
import { command, installed, scratch, typeErrorsIn } from './support/command.js';
import { isLong } from './support/fuzz.js';

const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []))];
const blocksIn = (page, language) =>
	[...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^\`]*)`, 'gm'))].map(([, code]) => code);

// The blocks that run npm are this suite, the benchmarks and the tuning.
const scripts = pages
	.map((page) => [
		page,
		blocksIn(page, 'sh')
			.filter((code) => !code.includes('npm '))
			.join(''),
	])
	.filter(([, script]) => script);

/** The commands on these pages play whole tournaments, which the quick run leaves to the tests of each command. */
const longPages = ['docs/arena.md', 'docs/bots.md'];

test.each(scripts.filter(([page]) => isLong || !longPages.includes(page)))(
	'the commands in %s run, in order',
	(_, script) => {
		const PATH = dirname(command) + delimiter + process.env.PATH;
		const { status, stderr } = spawnSync('bash', ['-e', '-c', script], {
			cwd: scratch(),
			env: { ...process.env, PATH },
			input: '',
			encoding: 'utf8',
		});
		expect({ status, errors: stderr.match(/^(error|warning).*/gm) }).toEqual({ status: 0, errors: null });
	},
);

test.each(pages.flatMap((page) => blocksIn(page, 'js').map((code) => [page, code])))(
	'a program in %s runs (%#)',
	(_, code) => {
		const result = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
			cwd: scratch(),
			encoding: 'utf8',
		});
		expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/\S/) });
	},
);

test('the programs pass strict TypeScript', () => {
	expect(typeErrorsIn(pages.flatMap((page) => blocksIn(page, 'js')))).toBe('');
});

test('the model’s example reports a win only if the winner is afloat at the end of the round', () => {
	const [, example] = blocksIn('docs/library.md', 'js');
	const body = example.replace(/^import.*/, '').replace('createRandom(1)', 'createRandom(seed)');
	const play = new Function('BattleshipModel', 'createRandom', 'seed', 'console', `${body}; return model;`);
	const models = Array.from({ length: 200 }, (_, seed) =>
		play(library.BattleshipModel, library.createRandom, seed, { log() {} }),
	);
	expect(models.filter((model) => model.progress.outcome === null)).toEqual([]);
	expect(new Set(models.map((model) => model.winner()))).toEqual(new Set([-1, 0, 1]));
});

test('every export is documented', () => {
	const manual = readFileSync('docs/library.md', 'utf8');
	expect(Object.keys(library).filter((name) => !manual.includes(name))).toEqual([]);
});

const packaged = (path) => join(installed, 'node_modules', 'battleship-tui', path);

test('every link leads to a file in the package', () => {
	const links = pages
		.map(packaged)
		.flatMap((page) =>
			[...readFileSync(page, 'utf8').matchAll(/]\(([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
		);
	expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test('every bundled package has a notice with its licence text', () => {
	const notices = readFileSync(packaged('dist/THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^-{80}\n/m);
	expect(notices.find((notice) => notice.startsWith('yoga-layout '))).toContain('Copyright (c) Facebook');
	expect(notices.filter((notice) => !/permission/i.test(notice))).toEqual([]);
});
