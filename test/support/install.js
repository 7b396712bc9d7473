import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs and installs the package once, so that the command under test is the one that users get. */
export default function install({ provide }) {
	const folder = mkdtempSync(join(tmpdir(), 'battleship installed '));
	execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { stdio: 'pipe' });
	const [tarball] = readdirSync(folder);
	writeFileSync(join(folder, 'package.json'), '{}');
	execFileSync('npm', ['install', '--offline', '--no-audit', `./${tarball}`], { cwd: folder, stdio: 'pipe' });
	provide('installed', folder);
	return () => rmSync(folder, { recursive: true, force: true });
}
