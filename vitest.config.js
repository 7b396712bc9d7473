import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { standInFor } from './.ci/stand-ins.js';

// Node spends longer reading these certificates than starting, and the tests start hundreds of processes but use no TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
// The tests' relays are on loopback, where a developer's proxy must not come between.
for (const name of Object.keys(process.env)) if (/^(https?|all|no)_proxy$/i.test(name)) delete process.env[name];
// This picks the build of React that ships, which also renders a third faster than the one for development.
process.env.NODE_ENV = 'production';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/');

/** These import Ink, or something that has a stand-in. Plugins see only the packages that Vitest loads itself. */
const inkPackages =
	/node_modules\/(ink(-[^/]+)?|widest-line|wrap-ansi|slice-ansi|cli-truncate|@alcalzone\/ansi-tokenize)\//;

/** This makes the swaps that the build makes, so that snapshots come from the renderer that ships. */
const tunedInk = {
	name: 'tuned-ink',
	enforce: 'pre',
	// A test that measures a frame keeps the real string-width, so that the stand-in is not its own judge.
	resolveId: (path, importer) =>
		importer && !importer.startsWith(pathOf('test/')) ? standInFor(path, importer) : undefined,
	// Source maps are dropped, because Ink ships them without their sources and Vite would warn of each.
	load(file) {
		if (!inkPackages.test(file)) return;
		const code = readFileSync(file, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');
		if (!code.includes('Intl.Segmenter')) return code;
		const standIn = JSON.stringify(pathOf('source/ui/ink-tuning/segmenter.ts'));
		return `import { LazySegmenter } from ${standIn};${code.replaceAll('Intl.Segmenter', 'LazySegmenter')}`;
	},
};

/** A file belongs to the first project that matches it. */
const projects = [
	// Other files share a process and its modules, which a mock would change for all of them.
	{ name: 'mocked', include: ['test/**/*.mocked.test.{ts,tsx}'], isolate: true },
	{
		name: 'installed',
		include: ['test/{cli,e2e}/*.test.ts', 'test/**/*.installed.test.ts'],
		globalSetup: 'test/support/install.js',
	},
	{ name: 'screens', include: ['test/**/*.test.tsx'] },
	{ name: 'slow', include: ['test/**/*.slow.test.ts'] },
	{ name: 'unit', include: ['test/**/*.test.ts'] },
];

export default defineConfig({
	plugins: [tunedInk],
	test: {
		projects: projects.map((project, place) => ({
			extends: true,
			test: { ...project, exclude: projects.slice(0, place).flatMap(({ include }) => include) },
		})),
		isolate: false,
		server: { deps: { inline: [inkPackages] } },
		setupFiles: 'test/support/home.ts',
		// This guards against hangs. No test measures speed.
		testTimeout: 90_000,
		// The default leaves a core idle, which on two cores is half of them.
		maxWorkers: '100%',
	},
});
