import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** Ink loads its devtools only when DEV=true, but a bundler would pull them in regardless. */
const withoutDevtools = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
	},
};

/** Swaps three pure helpers of Ink's renderer for faster ones. docs/architecture.md says why. */
const tunedInk = {
	name: 'tuned-ink',
	setup(bundler) {
		const standIns = {
			'@alcalzone/ansi-tokenize': 'tokenize',
			'string-width': 'string-width',
			'./line-update.js': 'line-update',
		};
		bundler.onResolve({ filter: /ansi-tokenize$|^string-width$|line-update/ }, ({ path, importer }) =>
			/node_modules[\\/](ink|widest-line)[\\/]/.test(importer) ||
			(path === 'string-width' && !importer.includes('ink-tuning'))
				? { path: resolve(`source/ui/ink-tuning/${standIns[path]}.ts`) }
				: undefined,
		);
	},
};

/**
 * Node takes about a millisecond for each module file. So what is loaded on demand stays in the one file, and only runs
 * on demand. The exception is the full screen, which is too large to be read for nothing.
 */
const fewFiles = {
	name: 'few-files',
	setup(bundler) {
		bundler.onLoad({ filter: /[\\/]source[\\/].*\.tsx?$/ }, ({ path }) => ({
			loader: path.endsWith('x') ? 'tsx' : 'ts',
			contents: readFileSync(path, 'utf8').replaceAll(/\bimport\(('\.[^']*')\)/g, (call, file) =>
				file.endsWith("ui/run.js'") ? call : `Promise.resolve().then(() => require(${file}))`,
			),
		}));
		// An import of one of Node's own modules would be hoisted, and so loaded by every command.
		bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
			kind === 'import-statement' ? { path, namespace: 'on-demand' } : undefined,
		);
		bundler.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
			contents: `module.exports = require('${path}')`,
		}));
	},
};

function licenceNotices(inputs) {
	const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	return [...new Set(folders)].sort().map((folder) => {
		const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
		const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
		return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
	});
}

rmSync('dist', { recursive: true, force: true });
const options = {
	outdir: 'dist',
	chunkNames: '[name]-[hash]',
	bundle: true,
	// It loads its own files by path, so it ships beside the bundle.
	external: ['tinypool'],
	format: 'esm',
	platform: 'node',
	target: 'node20',
	// Patterns with the v flag become `new RegExp`, so that V8 doesn't check them a second time while it parses.
	supported: { 'regexp-set-notation': false },
	minifyWhitespace: true,
	minifySyntax: true,
	lineLimit: 500,
	legalComments: 'none',
	metafile: true,
	// Without `fetch`, Yoga decodes its inline WebAssembly itself instead of loading Node's whole HTTP client.
	// write-file-atomic names its temporary files from `__filename`, which a module lacks.
	define: {
		fetch: 'undefined',
		__filename: 'import.meta.url',
		'process.env.NODE_ENV': '"production"',
		'process.env.DEV': '"false"',
	},
	// Bundled CommonJS packages still call require() for Node's own modules.
	banner: {
		js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
	},
	plugins: [withoutDevtools, tunedInk, fewFiles],
};
const [{ metafile }] = await Promise.all([
	build({ ...options, splitting: true, minifyIdentifiers: true, entryPoints: { cli: 'source/cli/main.ts' } }),
	build({
		...options,
		entryPoints: {
			index: 'source/index.ts',
			'arena-worker': 'source/arena/worker.ts',
			'worker-tasks': 'source/session/worker-tasks.ts',
			'js-host': 'source/agents/process/js-host.ts',
		},
	}),
]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(metafile.inputs).join(`\n${'-'.repeat(80)}\n`));
cpSync('source/agents/assets', 'dist/assets', { recursive: true });
chmodSync('dist/cli.js', 0o755);
