import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { freshPath, lockSave, withSummary } from './game-file.js';
import { causeOf, homePath } from './home.js';
import { type Lock, tryLock } from './lock.js';
import { type NetworkSave, networkFile, networkVersion } from './network-format.js';
import { fileError, readStored } from './read.js';
import { moveFile, writeWhole } from './write.js';

export function readNetworkSave(path: string): NetworkSave {
	return readStored(path, 'the save of a game across machines', networkFile, networkVersion);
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

	write({ summary, ...rest }: Omit<NetworkSave, 'version'>): void {
		if (!this.#lock?.isHeld) this.#lock = tryLock(this.path);
		if (!this.#lock) throw new Error('another window has opened it');
		mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
		writeWhole(this.path, withSummary(summary, { version: networkVersion, ...rest }), 0o600);
	}

	remove(): void {
		rmSync(this.path, { force: true });
	}

	/** Takes the save out of every list. It is kept whole, so moving it back undoes this. */
	putAway(): void {
		try {
			if (existsSync(this.path)) moveFile(this.path, homePath('put-away', basename(this.path)));
		} catch (error) {
			throw fileError(this.path, `It cannot be put away: ${causeOf(error)}.`);
		}
	}

	close(): void {
		this.#lock?.release();
		this.#lock = null;
	}
}
