import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export function temporaryFolder() {
	const folder = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
	process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
	return folder;
}

/** Builds a file of trials for threads to run, and gives its path. */
export function bundled(source) {
	const outfile = join(temporaryFolder(), 'trials.mjs');
	// Bundled CommonJS packages expect these two.
	const js =
		"const __filename = import.meta.filename, require = (await import('node:module')).createRequire(__filename);";
	buildSync({ entryPoints: [source], bundle: true, format: 'esm', platform: 'node', banner: { js }, outfile });
	return outfile;
}

const percentile = (values, share) =>
	values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);

export function report(what, value, unit, target = '') {
	console.log(`${what.padEnd(58)}${value.toFixed(value < 100 ? 2 : 0).padStart(9)} ${unit.padEnd(8)}${target}`);
}

/** Runs the command, and gives its output, its time and its peak memory. */
export function run(args, env = {}, input = '') {
	const peak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS+""))';
	const start = performance.now();
	const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', peak, cli, ...args], {
		input,
		encoding: 'utf8',
		env: { ...process.env, ...env },
	});
	if (status !== 0) throw new Error(stderr);
	return { stdout, seconds: (performance.now() - start) / 1000, megabytes: Number(stderr.match(/\d+(?=\s*$)/)) / 1024 };
}
