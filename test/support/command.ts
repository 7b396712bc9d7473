import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

export const installed = inject('installed');
export const command = join(installed, 'node_modules', '.bin', 'battleship-tui');

/** An empty folder that goes away with the installation. */
export const scratch = () => mkdtempSync(join(installed, 'scratch '));

export function run(args, { input = '', home = scratch(), cwd = installed, env = {} } = {}) {
	const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
		input,
		cwd,
		encoding: 'utf8',
		env: { ...process.env, BATTLESHIP_TUI_HOME: home, ...env },
		maxBuffer: 1 << 28,
		timeout: 100_000,
	});
	return { status, stdout, stderr };
}
