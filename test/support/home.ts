import { beforeEach } from 'vitest';
import { scratch } from './command.js';

// No test reads or writes the player's own files, or another test's.
beforeEach(() => {
	process.env.BATTLESHIP_TUI_HOME = scratch();
});
