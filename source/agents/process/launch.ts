import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import crossSpawn from 'cross-spawn';
import { isFile, type OutsideBot } from '../spec.js';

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
const options = { detached: !isWindows, windowsHide: true };

export function launch({ kind, source }: OutsideBot): Launched {
	if (kind === 'exec') {
		const child = spawnCommand(source) as ChildProcessWithoutNullStreams;
		return { child, requests: child.stdin, replies: child.stdout, printing: [child.stderr], end: guard(child) };
	}
	const [runtime, host] = kind === 'js' ? [process.execPath, './js-host.js'] : ['ruby', './assets/host.rb'];
	// The hosts speak the protocol on descriptors 3 and 4, which leaves the bot free to print.
	// One pipe would not do for both ways: on Windows a waiting read holds up a write.
	const args = [fileURLToPath(new URL(host, import.meta.url)), source];
	const child = spawn(runtime, args, { ...options, stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'] });
	const [, stdout, stderr, requests, replies] = child.stdio as [null, Readable, Readable, Writable, Readable];
	return { child, requests, replies, printing: [stdout, stderr], end: guard(child) };
}

function spawnCommand(command: string): ChildProcess {
	// Node's own spawn refuses a batch file.
	if (isFile(command)) return crossSpawn(resolve(command), [], options);
	if (!isWindows || /[&|<>^%]|\\"/.test(command)) return spawn(command, { ...options, shell: true });
	// Windows ends only our own children with us, so a command that needs no cmd.exe is run without it.
	const [program, ...args] = command.match(/(?:"[^"]*"?|[^\s"])+/g)?.map((word) => word.replaceAll('"', '')) ?? [];
	return crossSpawn(program, args, options);
}

function guard(child: ChildProcess): () => Promise<void> {
	const { pid } = child;
	if (pid === undefined) return async () => {};
	// Its pipe closes however this program dies, even by kill -9, and then it ends the bot's whole group.
	const watchdog = isWindows
		? null
		: spawn('/bin/sh', ['-c', `read _; kill -9 -${pid}`], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
	const gone = Promise.all(
		[child, watchdog].map((each) => each && new Promise((done) => each.on('exit', done).on('error', done))),
	);
	let isKilled = false;
	function kill(): void {
		if (isKilled) return;
		isKilled = true;
		process.off('exit', kill);
		if (isWindows) killTree(child);
		else killGroup(pid as number);
		watchdog?.kill('SIGKILL');
	}
	process.on('exit', kill);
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
		// It has already gone.
	}
}

function killTree(child: ChildProcess): void {
	// Once it has exited, its number may be another program's.
	if (child.exitCode !== null) return;
	spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
	child.kill();
}
