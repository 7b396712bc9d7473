import { execFileSync, spawnSync } from 'node:child_process';
import {
	cpSync,
	existsSync,
	readdirSync,
	readFileSync,
	realpathSync,
	statSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { command, installed, offline, run, scratch } from './support/command.js';

const root = realpathSync(join(installed, 'node_modules', 'battleship-tui'));
const dist = join(root, 'dist');
const read = (file: string): string => readFileSync(file, 'utf8');
const filesIn = (folder: string, ending = ''): string[] =>
	readdirSync(folder, { recursive: true, encoding: 'utf8' })
		.map((name) => join(folder, name))
		.filter((file) => file.endsWith(ending) && statSync(file).isFile());

/** The built files that load with these, before anything is imported on demand. */
function loadedWith(...names: string[]): string[] {
	const found = new Set(names);
	for (const name of found)
		for (const [, next] of read(join(dist, name)).matchAll(/(?:from|import)\s*"\.\/([\w-]+\.js)"/g)) found.add(next);
	return [...found];
}

test('the packed package is under 3 MB', () => {
	const [tarball] = readdirSync(installed).filter((name) => name.endsWith('.tgz'));
	expect(statSync(join(installed, tarball)).size).toBeLessThan(3_000_000);
});

test('the shipped source compiles', () => {
	const cwd = scratch();
	for (const name of ['source', 'package.json']) cpSync(join(root, name), join(cwd, name), { recursive: true });
	cpSync('tsconfig.json', join(cwd, 'tsconfig.json'));
	symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
	const compiled = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' });
	expect(compiled).toMatchObject({ status: 0, stdout: '' });
});

describe('the library', () => {
	const program = `import { unwrap } from 'battleship-tui';
		try { unwrap({ ok: false, message: 'No.' }); } catch (error) { console.log(error.stack); }`;
	const topFrame = (...flags: string[]): string =>
		execFileSync(process.execPath, [...flags, '--input-type=module', '-e', program], {
			cwd: installed,
			encoding: 'utf8',
		}).match(/^ +at .*/m)?.[0] ?? '';

	test('names its functions in a stack trace', () => {
		expect(topFrame()).toMatch(/at unwrap \(/);
	});

	test('has source maps that take a stack trace to the very word in the shipped source', () => {
		const [, file, line, column] = topFrame('--enable-source-maps').match(/at unwrap \((.*):(\d+):(\d+)\)/) ?? [];
		expect(file).toBe(join(root, 'source/engine/result.ts'));
		expect(
			read(file)
				.split('\n')
				[Number(line) - 1].slice(Number(column) - 1),
		).toMatch(/^new InputError/);
	});

	test('has a map for each file and declaration, whose sources are shipped or held in it', () => {
		const files = [...loadedWith('index.js').map((name) => join(dist, name)), ...filesIn(dist, '.d.ts')];
		expect(files).toContain(join(dist, 'types/index.d.ts'));
		const missing = files.flatMap((file) => {
			const [, name] = read(file).match(/^\/\/# sourceMappingURL=(.*)/m) ?? [];
			const { sources, sourcesContent } = JSON.parse(read(join(dirname(file), name)));
			return sources.filter(
				(path: string, at: number) => !sourcesContent?.[at] && !existsSync(join(dirname(file), path)),
			);
		});
		expect(missing).toEqual([]);
	});
});

describe('the command', () => {
	const core = (): string => read(join(dist, 'cli.js')).match(/import\("\.\/(.*?)"\)/)?.[1] ?? '';

	test('reads one file after its launcher, and at most two more for the full screen', () => {
		expect(loadedWith('cli.js', core())).toHaveLength(2);
		expect(loadedWith('cli.js', core(), 'screen.js').length).toBeLessThanOrEqual(4);
	});

	test('holds one InputError, and so do the library with its threads, and the page', () => {
		const holders = filesIn(dist, '.js').filter((file) => /name=\s*"InputError"/.test(read(file)));
		const isLibrary = (file: string): boolean => existsSync(`${file}.map`);
		expect(holders.filter((file) => !isLibrary(file))).toEqual([join(dist, core()), join(dist, 'assets', 'page.js')]);
		expect(holders.filter(isLibrary)).toHaveLength(1);
	});

	test('knows an InputError that comes from another of its files', () => {
		expect(run(['arena', 'random', 'hunter', '--resume'])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('--resume needs --out'),
		});
	});
});

describe('the compile cache', () => {
	const node = process.env.E2E_NODE ?? process.execPath;
	const hasCache = execFileSync(node, ['-p', '"enableCompileCache" in require("node:module")']).includes('true');
	const runWith = (TMPDIR: string, args: string[], cwd = installed) =>
		spawnSync(node, [command, ...args], {
			cwd,
			encoding: 'utf8',
			env: { ...offline, PATH: process.env.PATH, BATTLESHIP_TUI_HOME: scratch(), TMPDIR },
		});

	test.skipIf(!hasCache)('is written, although the command ends by process.exit', () => {
		const folder = scratch();
		expect(runWith(folder, ['--version']).status).toBe(0);
		expect(filesIn(folder)).toHaveLength(1);
	});

	test('is done without in silence where it cannot be written', () => {
		const notFolder = join(scratch(), 'file');
		writeFileSync(notFolder, '');
		const { version } = JSON.parse(read(join(root, 'package.json')));
		expect(runWith(notFolder, ['--version'])).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
	});

	test('does not reach an outside bot', () => {
		const cwd = scratch();
		const seen = join(cwd, 'seen.json');
		writeFileSync(
			join(cwd, 'curious.mjs'),
			`import { writeFileSync } from 'node:fs';
			import Module from 'node:module';
			const names = Object.keys(process.env).filter((name) => name.includes('COMPILE_CACHE'));
			writeFileSync(${JSON.stringify(seen)}, JSON.stringify({ names, folder: Module.getCompileCacheDir?.() }));
			export { Alpha as default } from 'battleship-tui';`,
		);
		expect(runWith(scratch(), ['check', './curious.mjs'], cwd).status).toBe(0);
		expect(JSON.parse(read(seen))).toEqual({ names: [] });
	});
});
