import { defineConfig } from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/install.js',
		setupFiles: 'test/support/home.ts',
		// A guard against hangs. No test measures speed.
		testTimeout: 90_000,
		// The default leaves a core idle, which on two cores is half of them.
		maxWorkers: '100%',
	},
});
