import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `npm ci` has usually just built. Folders count among the inputs, because deleting a file changes only its folder. */
function isBuildFresh() {
	const { bin, types } = JSON.parse(readFileSync('package.json', 'utf8'));
	const outputs = [...Object.values(bin), types];
	if (!outputs.every((file) => existsSync(file))) return false;
	const builtAt = Math.min(...outputs.map((file) => statSync(file).mtimeMs));
	const inputs = [
		...readdirSync('.').filter((name) => /\.js(on)?$/.test(name)),
		...['source', '.ci', 'docs/licences'].flatMap((folder) => [
			folder,
			...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
		]),
	];
	return inputs.every((path) => statSync(path).ctimeMs < builtAt);
}

/** Packs and installs a fresh build once, so that the command under test is the one that users get. */
export default function install({ provide }) {
	if (!isBuildFresh()) execFileSync('npm', ['run', 'build'], { stdio: ['ignore', 2, 2] });
	const folder = mkdtempSync(join(tmpdir(), 'battleship installed '));
	execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { stdio: 'pipe' });
	const [tarball] = readdirSync(folder);
	writeFileSync(join(folder, 'package.json'), '{}');
	execFileSync('npm', ['install', '--offline', '--no-audit', `./${tarball}`], { cwd: folder, stdio: 'pipe' });
	provide('installed', folder);
	return () => rmSync(folder, { recursive: true, force: true });
}
