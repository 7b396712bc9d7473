import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, join } from 'node:path';
import { filesIn, homePath, writtenAt } from './home.js';

// A lock is an empty file that names its holder, and it lasts as long as that process lives. The usual libraries go by
// a lock's age instead, which would free a suspended game, and keep one blocked after kill -9.

/** `isHeld` is false if the disk refused it. Nobody else had the file then, but nothing keeps them from it. */
export type Lock = { readonly isHeld: boolean; release(): void };

const held = new Set<string>();
process.on('exit', () => held.forEach(release));

/** Null if the file is locked already. Each claims first and looks second, so two can never both succeed. */
export function tryLock(file: string): Lock | null {
	const folder = homePath('locks');
	const prefix = `${basename(file)}@`;
	const own = join(folder, `${prefix}${process.pid}-${startTimeOf(process.pid)}.lock`);
	if (held.has(own)) return null;
	try {
		mkdirSync(folder, { recursive: true });
		writeFileSync(own, '');
		held.add(own);
	} catch {
		// A disk that refuses must not keep anyone from playing. Saving to it will warn.
	}
	for (const claim of filesIn('locks', /\.lock$/)) {
		if (claim === own || !basename(claim).startsWith(prefix)) continue;
		const isTaken = isHolderAlive(claim);
		release(isTaken ? own : claim);
		if (isTaken) return null;
	}
	return { isHeld: held.has(own), release: () => release(own) };
}

/** For reading a file and writing it back. A holder that takes seconds has been suspended, and is not waited for. */
export function whileLocked<Value>(file: string, work: () => Value): Value {
	let lock = tryLock(file);
	for (let tries = 0; !lock && tries < 200; tries++) {
		// At random, or two that keep meeting would keep giving way to each other.
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20);
		lock = tryLock(file);
	}
	try {
		return work();
	} finally {
		lock?.release();
	}
}

function release(claim: string): void {
	held.delete(claim);
	try {
		rmSync(claim);
	} catch {
		// One that is left behind counts for nothing once its holder has gone.
	}
}

/** A number is given to another process in time, so the holder must also be as old as it said. */
function isHolderAlive(claim: string): boolean {
	const [, pid, startTime] = /@([1-9]\d*)-(\d*)\.lock$/.exec(claim) ?? [];
	if (!pid) return false;
	if (startTime) return startTimeOf(Number(pid)) === startTime;
	try {
		return process.kill(Number(pid), 0) && writtenAt(claim) > Date.now() - uptime() * 1000;
	} catch {
		return false;
	}
}

/** Empty for a process that has ended, and wherever there is no /proc to say. */
function startTimeOf(pid: number): string {
	try {
		const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'latin1')
			.replace(/^.*\) /s, '')
			.split(' ');
		return state === 'Z' ? '' : fields[18];
	} catch {
		return '';
	}
}
