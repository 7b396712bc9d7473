import {
	type ChildProcess,
	type ChildProcessWithoutNullStreams,
	type SpawnOptions,
	spawn,
	spawnSync,
} from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import crossSpawn from 'cross-spawn';
import { printable, quoted } from '../../engine/text.js';
import { codeOf, isFile } from '../bot-files.js';
import type { OutsideBot } from '../spec.js';

/** A running bot, with the streams that carry the protocol and those that carry its own printing. */
export type Launched = {
	readonly child: ChildProcess;
	readonly requests: Writable;
	readonly replies: Readable;
	readonly printing: readonly Readable[];
	/** Ends the bot and whatever it has started, and waits until they are gone. */
	end(): Promise<void>;
};

const isWindows = process.platform === 'win32';

const python = isWindows ? 'python' : 'python3';

export function launch({ kind, source, cwd }: OutsideBot, seed: number): Launched {
	// The order of a Python set depends on the hash seed, so that is fixed too.
	const env = { PYTHONHASHSEED: String(seed), ...process.env, BATTLESHIP_SEED: String(seed) };
	const options = { detached: !isWindows, windowsHide: true, cwd, env };
	if (kind !== 'js' && kind !== 'ruby') {
		const started = kind === 'python' ? spawn(python, [source], options) : spawnCommand(source, options);
		const child = started as ChildProcessWithoutNullStreams;
		return { child, requests: child.stdin, replies: child.stdout, printing: [child.stderr], end: guard(child) };
	}
	// The host unpacks a gem, but is killed without warning, so the folder is made and removed here.
	const scratch = /\.gem$/i.test(source) ? mkdtempSync(join(tmpdir(), 'battleship-gem-')) : undefined;
	const [runtime, ...args] =
		kind === 'js'
			? [process.execPath, `--random-seed=${seed}`, shipped('js-host.js'), source]
			: ['ruby', shipped('assets/host.rb'), source, ...(scratch ? [scratch] : [])];
	// The hosts speak the protocol on descriptors 3 and 4, which leaves the bot free to print.
	// One pipe would not do for both ways: on Windows a waiting read holds up a write.
	const child = spawn(runtime, args, { ...options, stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'] });
	const [, stdout, stderr, requests, replies] = child.stdio as [null, Readable, Readable, Writable, Readable];
	return { child, requests, replies, printing: [stdout, stderr], end: guard(child, scratch) };
}

/** Why the system could not start the bot, worded to follow "it". */
export function explainStartFailure({ kind, source }: OutsideBot, { code, message }: NodeJS.ErrnoException): string {
	if (code === 'ENOENT' && (kind === 'ruby' || kind === 'python')) {
		const [language, command] = kind === 'ruby' ? ['Ruby', 'ruby'] : ['Python', python];
		return `needs ${language}, and there is no "${command}" on the PATH. Install ${language} to run ${language} bots.`;
	}
	const interpreter = /^#!(.*)/.exec(codeOf(source))?.[1].trim();
	return code === 'ENOENT' && interpreter
		? `needs ${quoted(interpreter)}, which is not there.`
		: `could not be started: ${printable(message)}`;
}

function shipped(path: string): string {
	return fileURLToPath(new URL(path, import.meta.url));
}

function spawnCommand(command: string, options: SpawnOptions): ChildProcess {
	// Node's own spawn refuses a batch file.
	if (isFile(command)) return crossSpawn(resolve(command), [], options);
	if (!isWindows || /[&|<>^%]|\\"/.test(command)) return spawn(command, { ...options, shell: true });
	// Windows ends only our direct children when we exit, so cmd.exe is avoided if the command allows.
	const [program, ...args] = command.match(/(?:"[^"]*"?|[^\s"])+/g)?.map((word) => word.replaceAll('"', '')) ?? [];
	return crossSpawn(program, args, options);
}

/** How to end each bot that is running. */
const running = new Set<() => void>();
process.on('exit', () => running.forEach((kill) => void kill()));

function guard(child: ChildProcess, scratch?: string): () => Promise<void> {
	const { pid } = child;
	const removeScratch = (): void => void (scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
	if (pid === undefined) return async () => removeScratch();
	// The watchdog's pipe closes however this program dies, even by kill -9. It then kills the bot's group.
	const script = `read _; kill -9 -${pid}; [ -z "$1" ] || rm -rf "$1"`;
	const watchdog = isWindows
		? null
		: spawn('/bin/sh', ['-c', script, 'sh', scratch ?? ''], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
	const gone = Promise.all(
		[child, watchdog].map((each) => each && new Promise((done) => each.on('exit', done).on('error', done))),
	);
	function kill(): void {
		if (!running.delete(kill)) return;
		if (isWindows) killTree(child);
		else killGroup(pid as number);
		watchdog?.kill('SIGKILL');
		removeScratch();
	}
	running.add(kill);
	child.on('exit', kill);
	return async () => {
		kill();
		await gone;
		for (const stream of child.stdio) stream?.destroy();
	};
}

function killGroup(pid: number): void {
	try {
		process.kill(-pid, 'SIGKILL');
	} catch {
		// The group has already exited.
	}
}

function killTree(child: ChildProcess): void {
	// Once the child has exited, its pid may belong to another program.
	if (child.exitCode !== null) return;
	spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
	child.kill();
}
