import { defineConfig } from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/install.js',
		// A guard against hangs. No test measures speed.
		testTimeout: 40_000,
	},
});
