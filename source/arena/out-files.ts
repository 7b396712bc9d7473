import { appendFileSync } from 'node:fs';
import { formatVersionFor } from '../engine/house-rules.js';
import type { GameRecord } from '../engine/record.js';
import { BotLog, terminalLog } from './bot-log.js';
import { writeNew } from './write-new.js';

/** A failure as plain data, since an `Error` loses its code on the way from a thread. */
export type WriteFailure = { readonly code?: string; readonly message: string };

/** Stops writing at its first failure, and keeps that instead of throwing, so a run can still give its result. */
export class FileWriter {
	#failure: WriteFailure | undefined;

	get failure(): WriteFailure | undefined {
		return this.#failure;
	}

	protected attempt(write: () => void): void {
		if (this.#failure) return;
		try {
			write();
		} catch (error) {
			const { code, message } = error as NodeJS.ErrnoException;
			this.#failure = { code, message };
		}
	}
}

/** Where a contest or a bench leaves its records and logs. */
export type OutPlan = {
	/** The start of the path of every file, or null if there are to be none. */
	readonly prefix: string | null;
	/** Logs hold the protocol too. Without files, they then go to standard error. */
	readonly isTraced: boolean;
};

export function fileNameOf(name: string): string {
	return name.replaceAll(/\W+/g, '_');
}

/** `game007` for the seventh of a hundred. */
export function gameLabel(game: number, games: number): string {
	return `game${String(game + 1).padStart(String(games).length, '0')}`;
}

export class OutFiles extends FileWriter {
	readonly #plan: OutPlan;

	constructor(plan: OutPlan) {
		super();
		this.#plan = plan;
	}

	writeRecord(label: string, record: GameRecord): void {
		const { prefix } = this.#plan;
		if (prefix === null) return;
		const stored = { ...record, version: formatVersionFor(record.rules) };
		this.attempt(() => writeNew(`${prefix}-${label}.json`, `${JSON.stringify(stored)}\n`));
	}

	openLog(label: string, botName: string): BotLog | undefined {
		const { prefix, isTraced } = this.#plan;
		if (prefix === null) return isTraced ? terminalLog(botName) : undefined;
		let write: (path: string, text: string) => void = writeNew;
		return new BotLog(
			(text) => {
				this.attempt(() => write(`${prefix}-${label}.log`, text));
				write = appendFileSync;
			},
			{ isTraced },
		);
	}

	/** A thread's writes to standard error are lost if it ends before they have been passed on. */
	async flush(): Promise<void> {
		if (this.#plan.isTraced) await new Promise((resolve) => process.stderr.write('', resolve));
	}
}
