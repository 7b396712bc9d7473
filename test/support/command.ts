import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';

export const installed = inject('installed');
export const command = join(installed, 'node_modules', '.bin', 'battleship-tui');

/** With this in its environment, a command that tries to reach another machine is ended with status 99. */
export const offline = { NODE_OPTIONS: `--import ${new URL('offline.js', import.meta.url)}`, OFFLINE_TEST: 'loopback' };

/** An empty folder that goes away with the installation. */
export const scratch = () => mkdtempSync(join(installed, 'scratch '));

export function run(args, { input = '', home = scratch(), cwd = installed, env = {} } = {}) {
	const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
		input,
		cwd,
		encoding: 'utf8',
		env: { ...process.env, ...offline, BATTLESHIP_TUI_HOME: home, ...env },
		maxBuffer: 1 << 28,
		timeout: 100_000,
	});
	return { status, stdout, stderr };
}

/** What strict TypeScript says of programs that import the installed library. */
export function typeErrorsIn(programs) {
	const cwd = scratch();
	for (const [place, code] of programs.entries()) writeFileSync(join(cwd, `program${place}.mts`), code);
	const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', types: [] };
	writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
	const { stdout, stderr } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
		cwd,
		encoding: 'utf8',
	});
	return stdout + stderr;
}
