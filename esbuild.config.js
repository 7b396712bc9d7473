import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { standInFor, swaps } from './.ci/stand-ins.js';

/** Ink loads its devtools only when DEV=true, but a bundler would pull them in regardless. */
const withoutDevtools = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
	},
};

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

/** These are too large for every command to read, so each is a bundle of its own. */
const bundles = { 'ui/run.js': './screen.js', 'net/index.js': './net.js', 'bots/index.js': './bot-commands.js' };

const separateBundles = {
	name: 'separate-bundles',
	setup(bundler) {
		bundler.onResolve({ filter: /\/(ui\/run|net\/index|bots\/index)\.js$/ }, ({ kind, path }) =>
			kind === 'dynamic-import' ? { path: bundles[path.split('/').slice(-2).join('/')], external: true } : undefined,
		);
		bundler.onResolve({ filter: /^csv-parse\/sync$/ }, () => ({ path: './csv-parse.cjs', external: true }));
	},
};

/**
 * An import of one of Node's own modules would be hoisted, and so loaded by every command. Each import of React, which is
 * CommonJS, would copy all its exports. Both go through one module that requires them.
 */
const requiredOnDemand = {
	name: 'required-on-demand',
	setup(bundler) {
		bundler.onResolve({ filter: /^node:|^react(\/jsx-runtime)?$/ }, ({ path, kind }) =>
			kind === 'import-statement' ? { path, namespace: 'on-demand' } : undefined,
		);
		bundler.onLoad({ filter: /./, namespace: 'on-demand' }, async ({ path }) => {
			// Named one by one, so that those which nothing imports are dropped, and not copied at start-up.
			const names = Object.keys(await import(path)).filter((name) => /^(?!default$)\w+$/.test(name));
			const named = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => all.${name})();`);
			return { contents: `const all = require('${path}'); export default all; ${named.join('')}`, resolveDir: '.' };
		});
	},
};

function licenceNotices(inputs) {
	const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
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

/** esbuild leaves patterns as they are, and one letter beyond ASCII makes Node decode and hold a whole file as UTF-16. */
function escapeToAscii(file) {
	const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
	writeFileSync(file, readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

rmSync('dist', { recursive: true, force: true });
const options = {
	outdir: 'dist',
	bundle: true,
	// It loads its own files by path, so it ships beside the bundle.
	external: ['tinypool'],
	format: 'esm',
	platform: 'node',
	target: 'node20',
	// Patterns with the v flag or \p become `new RegExp`, or V8 would build every one's tables while it parses.
	supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
	minifyWhitespace: true,
	minifySyntax: true,
	lineLimit: 500,
	legalComments: 'none',
	metafile: true,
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
	plugins: [withoutDevtools, tunedInk, separateBundles, requiredOnDemand],
};
const [command, library, csv] = await Promise.all([
	build({
		...options,
		// Node takes about a millisecond for each file, so these aren't split. What is imported on demand still runs only then.
		minifyIdentifiers: true,
		entryPoints: { cli: 'source/cli/main.ts', screen: 'source/ui/run.tsx', net: 'source/net/index.ts' },
	}),
	build({
		...options,
		// These are mostly the same code, and start seldom, so they share files to keep the package small.
		splitting: true,
		entryPoints: {
			index: 'source/index.ts',
			'arena-worker': 'source/arena/worker.ts',
			'worker-tasks': 'source/worker/tasks.ts',
			'bot-commands': 'source/cli/bots/index.ts',
			'library-hook': 'source/agents/process/library-hook.ts',
			'js-host': 'source/agents/process/js-host.ts',
		},
	}),
	// CommonJS, since it is loaded in the middle of a call.
	build({
		entryPoints: ['csv-parse/sync'],
		outfile: 'dist/csv-parse.cjs',
		bundle: true,
		platform: 'node',
		target: 'node20',
		minify: true,
		metafile: true,
	}),
]);
requireSwapped(command.metafile);
for (const file of Object.keys(command.metafile.outputs)) escapeToAscii(file);
const notices = licenceNotices({ ...command.metafile.inputs, ...library.metafile.inputs, ...csv.metafile.inputs });
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
cpSync('source/agents/assets', 'dist/assets', { recursive: true });
chmodSync('dist/cli.js', 0o755);
