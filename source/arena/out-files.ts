import { appendFileSync } from 'node:fs';
import { writeNew } from './write-new.js';

/** Plain data, since an error loses its code on the way from a thread. */
export type WriteFailure = { readonly code?: string; readonly message: string };

const longestLog = 1_000_000;

/** The records and logs of one pairing. After a failure it writes no more. */
export class OutFiles {
	readonly #prefix: string;
	#failure: WriteFailure | undefined;

	constructor(prefix: string) {
		this.#prefix = prefix;
	}

	get failure(): WriteFailure | undefined {
		return this.#failure;
	}

	writeRecord(number: string, record: object): void {
		this.#attempt(() => writeNew(`${this.#prefix}-game${number}.json`, `${JSON.stringify(record)}\n`));
	}

	/** Gives a function that keeps what the bot prints. */
	logFor(bot: number): (text: string) => void {
		let room = longestLog;
		return (text) => {
			const write = room === longestLog ? writeNew : appendFileSync;
			if (room > 0) this.#attempt(() => write(`${this.#prefix}-bot${bot + 1}.log`, text.slice(0, room)));
			room -= text.length;
		};
	}

	#attempt(write: () => void): void {
		if (this.#failure) return;
		try {
			write();
		} catch (error) {
			const { code, message } = error as NodeJS.ErrnoException;
			this.#failure = { code, message };
		}
	}
}
