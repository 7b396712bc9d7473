import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach } from 'vitest';

// No test reads or writes the player's own files, or another test's.
beforeEach(() => {
	const home = mkdtempSync(join(tmpdir(), 'battleship home '));
	process.env.BATTLESHIP_TUI_HOME = home;
	return () => rmSync(home, { recursive: true, force: true });
});
