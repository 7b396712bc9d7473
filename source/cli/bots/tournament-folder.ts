import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, isFolder } from '../../agents/bot-files.js';
import { hasChanged, withoutNotes } from '../../arena/fingerprint.js';
import { FileWriter, fileNameOf } from '../../arena/out-files.js';
import type { PlayedContest } from '../../arena/standings.js';
import { InputError } from '../../engine/result.js';
import { tryLock } from '../../storage/lock.js';
import { largestStoredFile, readText } from '../../storage/read.js';
import {
	appendContest,
	readTournament,
	type TournamentHeader,
	writeTournament,
} from '../../storage/tournament-file.js';
import { moveFile, writeWhole } from '../../storage/write.js';
import { nextRunIn } from './long-run.js';

/** A file of standings. Its first characters, the `signature`, tell ours from a user's file of that name. */
export type ReportFile = { readonly name: string; readonly signature: string };

/** One tournament's files in `--out`. */
export class TournamentFolder extends FileWriter {
	/** What the file said when the tournament was resumed. */
	readonly earlier: ReturnType<typeof readTournament> | null;
	readonly #folder: string;
	readonly #run: number;
	readonly #lastRun: number | undefined;

	constructor(folder: string, isResumed: boolean) {
		super();
		const runs = (isFolder(folder) ? readdirSync(folder) : []).map(
			(file) => /^run(\d+)-progress\.jsonl$/.exec(file)?.[1],
		);
		this.#lastRun = runs.some(Boolean) ? Math.max(...runs.filter(Boolean).map(Number)) : undefined;
		this.#folder = folder;
		if (isResumed && this.#lastRun === undefined)
			throw new InputError(`There is no tournament in ${folder} to resume. Leave out --resume to begin one.`);
		this.#run = isResumed ? (this.#lastRun as number) : nextRunIn(folder);
		const runPath = `${realpathSync(folder)}/${this.#run}`;
		if (!tryLock(createHash('sha256').update(runPath).digest('hex')))
			throw new InputError(`Another arena is playing the tournament in ${folder}. Wait for it, or stop it.`);
		this.earlier = isResumed ? readTournament(this.#pathOf('progress.jsonl')) : null;
	}

	/**
	 * Writes the settings, and gives the contests that still stand and the bots that have changed. The files of all other
	 * contests are removed. A bot that is absent this time keeps its contests, in case it comes back.
	 */
	begin(header: TournamentHeader, reports: readonly ReportFile[]): { kept: PlayedContest[]; changed: string[] } {
		const before = this.earlier?.header.bots ?? [];
		const now = new Map(header.bots.map((bot) => [bot.name, bot]));
		const unchanged = before.filter((bot) => !hasChanged(bot, now.get(bot.name) ?? bot));
		const changed = before.filter((bot) => !unchanged.includes(bot)).map(({ name }) => name);
		const kept = this.earlier?.contests.filter(({ names }) => !names.some((name) => changed.includes(name))) ?? [];
		const bots = new Map([...now, ...unchanged.map((bot) => [bot.name, bot] as const)]);
		this.attempt(() => {
			writeTournament(this.#pathOf('progress.jsonl'), { ...header, bots: [...bots.values()] }, kept);
			if (this.earlier) this.#removeAllBut(new Set(kept.map(({ number }) => number)));
			else for (const report of reports) this.#setAside(report);
		});
		return { kept, changed };
	}

	add(contest: PlayedContest): void {
		this.attempt(() => appendContest(this.#pathOf('progress.jsonl'), contest));
	}

	/** Drops the bots' notes from their fingerprints, so that a resumed run doesn't take them for changes. */
	end(bots: TournamentHeader['bots']): void {
		this.attempt(() => {
			const { header, contests } = readTournament(this.#pathOf('progress.jsonl'));
			const settled = header.bots.map((bot) => withoutNotes(bot, bots.find(({ name }) => name === bot.name) ?? bot));
			writeTournament(this.#pathOf('progress.jsonl'), { ...header, bots: settled }, contests);
		});
	}

	prefixOf({ number, names }: Pick<PlayedContest, 'number' | 'names'>): string {
		return `run${this.#run}-match${number}-${names.map(fileNameOf).join('-')}`;
	}

	has(name: string): boolean {
		return existsSync(join(this.#folder, name));
	}

	read(name: string): string {
		return readText(join(this.#folder, name), largestStoredFile);
	}

	/** Returns the path written. If the user has a file of that name, the run's number is added. */
	writeReport(report: ReportFile, text: string): string {
		const path =
			this.has(report.name) && !this.#isOurs(report) ? this.#pathOf(report.name) : join(this.#folder, report.name);
		this.attempt(() => writeWhole(path, text));
		return path;
	}

	#isOurs({ name, signature }: ReportFile): boolean {
		const path = join(this.#folder, name);
		return isFile(path) && readFileSync(path, 'utf8').startsWith(signature);
	}

	/** Renames the last run's report, so that a new run doesn't replace it. */
	#setAside(report: ReportFile): void {
		const to = `run${this.#lastRun}-${report.name}`;
		if (this.#lastRun !== undefined && this.#isOurs(report) && !this.has(to))
			moveFile(join(this.#folder, report.name), join(this.#folder, to));
	}

	#removeAllBut(numbers: ReadonlySet<number>): void {
		for (const file of readdirSync(this.#folder)) {
			const [, run, number] = /^run(\d+)-match(\d+)-\w*-\w*-(?:game\d+\.json|bot\d\.log)$/.exec(file) ?? [];
			if (Number(run) === this.#run && !numbers.has(Number(number))) rmSync(join(this.#folder, file));
		}
	}

	#pathOf(name: string): string {
		return join(this.#folder, `run${this.#run}-${name}`);
	}
}
