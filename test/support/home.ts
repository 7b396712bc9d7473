import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from 'vitest';
import { escapes } from './offline.js';

afterEach(() => expect(escapes.splice(0)).toEqual([]));

// No test reads or writes the player's own files, or another test's.
beforeEach(() => {
	const home = mkdtempSync(join(tmpdir(), 'battleship home '));
	process.env.BATTLESHIP_TUI_HOME = home;
	return () => rmSync(home, { recursive: true, force: true });
});
