import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export function temporaryFolder() {
	const folder = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
	process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
	return folder;
}

const percentile = (values, share) =>
	values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);

export function report(what, value, unit, target = '') {
	console.log(`${what.padEnd(58)}${value.toFixed(value < 100 ? 2 : 0).padStart(9)} ${unit.padEnd(8)}${target}`);
}
