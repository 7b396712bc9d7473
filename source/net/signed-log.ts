import type { KeyObject } from 'node:crypto';
import type { Role, SignedEntry } from '../storage/network-format.js';
import { hashOf, isSignedBy, signatureOf } from './crypto.js';
import type { LinkedEntry } from './messages.js';

/** What one player has said. Each entry is signed together with the hash of the one before, so none can be taken back. */
export class SignedLog {
	readonly #id: string;
	readonly #author: Role;
	readonly #signingKey: string;
	readonly #entries: SignedEntry[] = [];
	/** The log's id, and then the hash of each entry, so entry n follows hash n. */
	readonly #hashes: string[];

	constructor(id: string, author: Role, signingKey: string, saved: readonly SignedEntry[]) {
		this.#id = id;
		this.#author = author;
		this.#signingKey = signingKey;
		this.#hashes = [id];
		for (const entry of saved) this.#push(entry);
	}

	get entries(): readonly SignedEntry[] {
		return this.#entries;
	}

	get length(): number {
		return this.#entries.length;
	}

	/** The last signature vouches for the whole chain. */
	get isIntact(): boolean {
		const last = this.#entries.at(-1);
		return !last || isSignedBy(this.#signingKey, this.#hashes[this.length], last.signature);
	}

	append(body: string, key: KeyObject): void {
		const hash = this.#hashOf(this.length, this.#hashes[this.length], body);
		this.#push({ body, signature: signatureOf(hash, key) });
	}

	/** A fork is proof that the author has signed two different histories. */
	accept({ index, previous, body, signature }: LinkedEntry): 'added' | 'ignored' | 'fork' {
		if (index > this.length) return 'ignored';
		const hash = this.#hashOf(index, previous, body);
		if (hash === this.#hashes[index + 1] || !isSignedBy(this.#signingKey, hash, signature)) return 'ignored';
		if (index < this.length || previous !== this.#hashes[index]) return 'fork';
		this.#push({ body, signature });
		return 'added';
	}

	linkedFrom(first: number): LinkedEntry[] {
		return this.#entries
			.slice(first)
			.map((entry, at) => ({ author: this.#author, index: first + at, previous: this.#hashes[first + at], ...entry }));
	}

	#push(entry: SignedEntry): void {
		this.#hashes.push(this.#hashOf(this.length, this.#hashes[this.length], entry.body));
		this.#entries.push(entry);
	}

	#hashOf(index: number, previous: string, body: string): string {
		return hashOf('entry', this.#id, this.#author, index, previous, body);
	}
}
