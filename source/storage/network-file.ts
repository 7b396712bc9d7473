import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { freshPath, lockSave, withSummary } from './game-file.js';
import { type Lock, tryLock } from './lock.js';
import { type NetworkSave, networkFile } from './network-format.js';
import { readStored } from './read.js';
import { writeWhole } from './write.js';

export function readNetworkSave(path: string): NetworkSave {
	return readStored(path, 'the save of a game across machines', networkFile);
}

/** The save of one game across machines. It is locked until it is closed, and only its owner may read it. */
export class NetworkFile {
	readonly path: string;
	#lock: Lock | null = null;

	/** Without a save to go on with, it is a new game's. */
	constructor(save?: string) {
		this.path = save ?? freshPath('network');
		if (save) this.#lock = lockSave(save);
	}

	write({ summary, ...rest }: NetworkSave): void {
		if (!this.#lock?.isHeld) this.#lock = tryLock(this.path);
		if (!this.#lock) throw new Error('another window has opened it');
		mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
		writeWhole(this.path, withSummary(summary, rest), 0o600);
	}

	remove(): void {
		rmSync(this.path, { force: true });
	}

	close(): void {
		this.#lock?.release();
		this.#lock = null;
	}
}
