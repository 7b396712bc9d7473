import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { standInFor, swaps } from './.ci/stand-ins.js';

const main = 'source/cli/main.ts';

/** These are too large for every command to read, so each is a file of its own. What `main` reaches makes the core file. */
const parts = {
	screen: 'source/cli/screen.tsx',
	net: 'source/net/index.ts',
	'bot-commands': 'source/cli/bots/index.ts',
	'bot-process': 'source/agents/process/process-agent.ts',
};

const stem = (path) => resolve(path).replace(/\.\w+$/, '');
const partAt = (path) => Object.keys(parts).find((name) => stem(parts[name]) === stem(path));

/** Node takes about a millisecond for each file, and esbuild by itself would split the command into scores of them. */
const fewFiles = {
	name: 'few-files',
	setup(bundler) {
		// esbuild groups modules by the entries that reach them. Every entry reaches `main`, so the core stays whole.
		bundler.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.replace('part:', ''), namespace: 'part' }));
		bundler.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
			contents: `import './${main}'; export * from './${parts[path]}';`,
			resolveDir: '.',
		}));
		// A required module still runs only on demand, but it does not start a file as an imported one does.
		bundler.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, ({ path }) => ({
			contents: readFileSync(path, 'utf8').replace(/(?<!typeof )\bimport\(\s*'(\.[^']+)'\s*\)/g, (_, target) => {
				const part = partAt(resolve(path, '..', target));
				return part ? `import('built:${part}')` : `Promise.resolve().then(() => require('${target}'))`;
			}),
			loader: 'default',
		}));
		bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
			path: `${path.replace('built:', './')}.js`,
			external: true,
		}));
	},
};

/** The imports that match stay out of the bundle, and load `path` at run time if one is given. */
const leftOut = (filter, path) => ({
	name: 'left-out',
	setup: (bundler) => bundler.onResolve({ filter }, () => ({ path, external: true })),
});

const tunedInk = {
	name: 'tuned-ink',
	setup(bundler) {
		const filter = new RegExp(`^(${swaps.map(({ name }) => name).join('|')})$`);
		bundler.onResolve({ filter }, ({ path, importer }) => ({ path: standInFor(path, importer) }));
	},
};

/** A newer Ink may have moved a helper. The program would still work, and only be slow, so nothing else would say so. */
function requireSwapped({ inputs }) {
	for (const { name, standIn, importer } of swaps) {
		const [, input] = Object.entries(inputs).find(([path]) => path.endsWith(`node_modules/${importer}`)) ?? [];
		if (!input?.imports.some(({ path }) => path === standIn))
			throw new Error(`${importer} no longer imports ${name}, so ${standIn} does not replace it.`);
	}
}

/**
 * An import of one of Node's own modules would be hoisted, and so loaded by every command. Each import of React, which is
 * CommonJS, would copy all its exports. Both go through a module that requires them.
 */
const requiredOnDemand = {
	name: 'required-on-demand',
	setup(bundler) {
		bundler.onResolve({ filter: /^node:|^react(\/jsx-runtime)?$/ }, ({ path, kind, importer }) => {
			// Each importer of Node's modules gets its own, since one that two parts shared would become a file.
			const suffix = path.startsWith('node:') ? `?${relative('.', importer)}` : '';
			return kind === 'import-statement' ? { path, suffix, namespace: 'on-demand' } : undefined;
		});
		bundler.onLoad({ filter: /./, namespace: 'on-demand' }, async ({ path }) => {
			// Named one by one, so that those which nothing imports are dropped, and not copied at start-up.
			const names = Object.keys(await import(path)).filter((name) => /^(?!default$)\w+$/.test(name));
			const named = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => all.${name})();`);
			return { contents: `const all = require('${path}'); export default all; ${named.join('')}`, resolveDir: '.' };
		});
	},
};

/** Each of these packages loads a slow module as it starts, for functions that this program has no use for. */
const seldomCalled = {
	'node:child_process': { importer: /node_modules.commander/, names: ['spawn'] },
	'@exodus/bytes/single-byte.js': {
		importer: /node_modules.@exodus/,
		names: ['createSinglebyteDecoder', 'latin1toString', 'latin1fromString'],
	},
};

const loadedAtFirstCall = {
	name: 'loaded-at-first-call',
	setup(bundler) {
		bundler.onResolve({ filter: new RegExp(`^(${Object.keys(seldomCalled).join('|')})$`) }, ({ path, importer }) =>
			seldomCalled[path].importer.test(importer) ? { path, namespace: 'first-call' } : undefined,
		);
		bundler.onLoad({ filter: /./, namespace: 'first-call' }, ({ path }) => {
			const forward = (name) => `export const ${name} = (...given) => require('${path}').${name}(...given);`;
			return { contents: seldomCalled[path].names.map(forward).join(''), resolveDir: '.' };
		});
	},
};

function licenceNotices(inputs) {
	const folders = Object.keys(inputs).flatMap(
		(path) => /^(?:[^:]*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
	);
	return [...new Set(folders)].sort().map((folder) => {
		const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
		const own = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
		// Some packages leave their licence in their repository.
		const file = own ? `${folder}/${own}` : `docs/licences/${name}.txt`;
		const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
		if (text.trim() === '') throw new Error(`${name} is bundled, but ${file} does not hold its licence text.`);
		return `${name} ${version} (${license})\n\n${text}`;
	});
}

/**
 * esbuild leaves patterns as they are, and one letter beyond ASCII makes Node decode and hold a whole file as UTF-16.
 * The escapes move the columns after them, so a file that has a source map must not come here.
 */
function escapeToAscii(file) {
	const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
	writeFileSync(file, readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

/** The package ships `source/`, so a map needs to hold only the text of other packages. */
function dropOwnSources(file) {
	const map = JSON.parse(readFileSync(file, 'utf8'));
	const sourcesContent = map.sourcesContent.map((text, at) => (map.sources[at].startsWith('../source/') ? null : text));
	writeFileSync(file, JSON.stringify({ ...map, sourcesContent }));
}

rmSync('dist', { recursive: true, force: true });
const common = { outdir: 'dist', bundle: true, platform: 'node', target: 'node20', metafile: true };
const options = {
	...common,
	splitting: true,
	// It loads its own files by path, so it ships beside the bundle.
	external: ['tinypool'],
	format: 'esm',
	// Patterns with the v flag or \p become `new RegExp`, or V8 would build every one's tables while it parses.
	supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
	minifyWhitespace: true,
	minifySyntax: true,
	lineLimit: 500,
	legalComments: 'none',
	// Without `fetch`, Yoga decodes its inline WebAssembly itself instead of loading Node's whole HTTP client.
	define: {
		fetch: 'undefined',
		'process.env.NODE_ENV': '"production"',
		'process.env.DEV': '"false"',
		// ws would otherwise look for native helpers among whatever else is installed.
		'process.env.WS_NO_BUFFER_UTIL': '"1"',
		'process.env.WS_NO_UTF_8_VALIDATE': '"1"',
		'Intl.Segmenter': 'LazySegmenter',
	},
	inject: ['source/ui/ink-tuning/segmenter.ts'],
	// Bundled CommonJS packages still call require() for Node's own modules.
	banner: {
		js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
	},
	plugins: [
		// Ink loads its devtools only when DEV=true, but a bundler would pull them in regardless.
		leftOut(/^\.\/devtools\.js$/),
		leftOut(/^csv-parse\/sync$/, './csv-parse.cjs'),
		tunedInk,
		requiredOnDemand,
	],
};
const [command, library, csv] = await Promise.all([
	build({
		...options,
		entryPoints: Object.keys(parts).map((name) => ({ in: `part:${name}`, out: name })),
		chunkNames: 'cli-[hash]',
		minifyIdentifiers: true,
		plugins: [...options.plugins, fewFiles, loadedAtFirstCall],
	}),
	// None of these runs on the command's thread. They keep their names for stack traces, which would slow its start.
	build({
		...options,
		entryPoints: {
			index: 'source/index.ts',
			'arena-worker': 'source/arena/worker.ts',
			'worker-tasks': 'source/worker/tasks.ts',
			'library-hook': 'source/agents/process/library-hook.ts',
			'js-host': 'source/agents/process/js-host.ts',
		},
		chunkNames: 'library-[hash]',
		sourcemap: true,
	}),
	// This is CommonJS, since it is loaded in the middle of a call.
	build({ ...common, entryPoints: { 'csv-parse': 'csv-parse/sync' }, outExtension: { '.js': '.cjs' }, minify: true }),
	// A tournament's page holds these two. It deals no fleet, so it never reaches the engine's one module of Node's.
	build({
		entryPoints: { page: 'source/page/main.ts', 'page-style': 'source/page/style.css' },
		outdir: 'dist/assets',
		bundle: true,
		minify: true,
		plugins: [
			{
				name: 'no-node',
				setup: (it) => it.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false })),
			},
		],
	}),
]);
const [core] = Object.entries(command.metafile.outputs).find(([, { inputs }]) => main in inputs);
await build({
	...common,
	entryPoints: { cli: 'source/cli/launcher.ts' },
	format: 'esm',
	minify: true,
	plugins: [leftOut(/^\.\/main\.js$/, `./${basename(core)}`)],
});

requireSwapped(command.metafile);
for (const file of Object.keys(command.metafile.outputs)) escapeToAscii(file);
for (const file of Object.keys(library.metafile.outputs)) if (file.endsWith('.map')) dropOwnSources(file);
const notices = licenceNotices({ ...command.metafile.inputs, ...library.metafile.inputs, ...csv.metafile.inputs });
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
cpSync('source/agents/assets', 'dist/assets', { recursive: true });
cpSync('source/page/viewer.html', 'dist/assets/page-viewer.html');
chmodSync('dist/cli.js', 0o755);
