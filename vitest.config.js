import { defineConfig } from 'vitest/config';

const installed = ['test/{cli,e2e}/*.test.ts', 'test/**/*.installed.test.ts'];
const screens = ['test/ui/*.test.{ts,tsx}'];
const slow = ['test/**/*.slow.test.{ts,tsx}'];

const project = (name, include, options) => ({ extends: true, test: { name, include, ...options } });

export default defineConfig({
	test: {
		projects: [
			project('unit', ['test/**/*.test.{ts,tsx}'], { exclude: [...installed, ...screens, ...slow], isolate: false }),
			project('screens', screens),
			project('slow', slow),
			project('installed', installed, { globalSetup: 'test/support/install.js' }),
		],
		setupFiles: 'test/support/home.ts',
		// A guard against hangs. No test measures speed.
		testTimeout: 90_000,
		// The default leaves a core idle, which on two cores is half of them.
		maxWorkers: '100%',
	},
});
