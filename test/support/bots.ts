import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { run } from './command.js';

const has = (program) => spawnSync(program, ['--version']).status === 0;

export const available = { js: true, ruby: has('ruby'), python: has('python3'), c: has('cc') };

export const starter = (extension) => readFileSync(`source/agents/assets/starter.${extension}`, 'utf8');

/** The JSON of a command that must succeed. */
export function json(args, options) {
	const { status, stdout, stderr } = run([...args, '--json'], options);
	expect(status, stderr).toBe(0);
	return JSON.parse(stdout);
}
