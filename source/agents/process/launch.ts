import { type ChildProcess, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Duplex, Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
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

const hasGroups = process.platform !== 'win32';

export function launch({ kind, source }: OutsideBot): Launched {
	const options = { detached: hasGroups, windowsHide: true };
	if (kind === 'exec') {
		const child = isFile(source) ? spawn(resolve(source), options) : spawn(source, { ...options, shell: true });
		return { child, requests: child.stdin, replies: child.stdout, printing: [child.stderr], end: guard(child) };
	}
	const [runtime, host] = kind === 'js' ? [process.execPath, './js-host.js'] : ['ruby', './assets/host.rb'];
	// The hosts speak the protocol on descriptor 3, which leaves the bot free to print.
	const args = [fileURLToPath(new URL(host, import.meta.url)), source];
	const child = spawn(runtime, args, { ...options, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
	const [, stdout, stderr, channel] = child.stdio as unknown as [null, Readable, Readable, Duplex];
	return { child, requests: channel, replies: channel, printing: [stdout, stderr], end: guard(child) };
}

function guard(child: ChildProcess): () => Promise<void> {
	const { pid } = child;
	if (pid === undefined) return async () => {};
	// Its pipe closes however this program dies, even by kill -9, and then it ends the bot's whole group.
	const watchdog = hasGroups
		? spawn('/bin/sh', ['-c', `read _; kill -9 -${pid}`], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
		: null;
	const gone = Promise.all(
		[child, watchdog].map((each) => each && new Promise((done) => each.on('exit', done).on('error', done))),
	);
	let isKilled = false;
	function kill(): void {
		if (isKilled) return;
		isKilled = true;
		process.off('exit', kill);
		try {
			process.kill(hasGroups ? -(pid as number) : (pid as number), 'SIGKILL');
		} catch {
			// It has already gone.
		}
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
