import { wireName } from '../agents/player.js';
import type { BotEvent } from '../agents/process/bot-process.js';
import type { BotView } from '../agents/view-player.js';
import { printable } from '../engine/text.js';

/** Limits in characters. Past `all`, only failures are kept, each with what was printed just before it. */
const limits = { all: 1_000_000, failures: 200_000, beforeFailure: 8000 } as const;

type Options = {
	/** Adds every request and reply. */
	readonly isTraced?: boolean;
	readonly isLimited?: boolean;
};

/** What one bot prints and how it fails, under marks for the game and the turn. A silent bot leaves nothing. */
export class BotLog {
	readonly #write: (text: string) => void;
	readonly #isTraced: boolean;
	#room: number;
	#roomForFailures: number = limits.failures;
	#unwritten = '';
	#seed = 0;
	#nextGame = '';
	#game = 'loading';
	#turn = 0;
	#hasFired = false;
	#stage = '';
	#lastMark = '';
	#isMidLine = false;

	constructor(write: (text: string) => void, { isTraced = false, isLimited = true }: Options = {}) {
		this.#write = write;
		this.#isTraced = isTraced;
		this.#room = isLimited ? limits.all : Infinity;
	}

	/** `title` is such as `game 3 against hunter`. */
	beginGame(title: string): void {
		this.#nextGame = title;
	}

	note(event: BotEvent): void {
		if (event.type === 'start') [this.#seed, this.#game, this.#stage] = [event.seed, 'loading', ''];
		else if (event.type === 'print') this.#add(event.text);
		else if (event.type === 'failure') this.noteFailure(`${wireName(event.call ?? 'it')} ${event.message}`);
		else if (event.type === 'request') this.#follow(event.call, event.params);
		if (this.#isTraced && 'line' in event) this.#addLine(`${event.type === 'request' ? '>' : '<'} ${event.line}`);
	}

	noteFailure(message: string): void {
		this.#addLine(`! ${message}`);
		if (this.#unwritten && this.#roomForFailures > 0) this.#write(`\n--- left out up to here ---\n${this.#unwritten}`);
		this.#roomForFailures -= this.#unwritten.length;
		this.#unwritten = '';
	}

	/** In the log, a turn is the news of the last shots and then the bot's own shot, since those are sent together. */
	#follow(call: string, params: readonly unknown[]): void {
		if (call === 'newGame') [this.#game, this.#turn, this.#hasFired] = [this.#nextGame, 0, true];
		else if (call === 'act') this.#turn = (params[0] as BotView).round;
		else if (['targetResult', 'enemyTargeting', 'nextTarget'].includes(call)) {
			if (this.#hasFired) this.#turn++;
			this.#hasFired = call === 'nextTarget';
		}
		if (call === 'gameOver') this.#stage = ', end';
		else this.#stage = this.#turn > 0 ? `, turn ${this.#turn}` : `, start (BATTLESHIP_SEED=${this.#seed})`;
	}

	#addLine(line: string): void {
		if (this.#isMidLine) this.#emit('\n');
		this.#add(`${line}\n`);
	}

	#add(text: string): void {
		const mark = `--- ${this.#game}${this.#stage} ---\n`;
		if (mark !== this.#lastMark) this.#emit(this.#isMidLine ? `\n${mark}` : mark);
		this.#lastMark = mark;
		this.#emit(text);
	}

	#emit(text: string): void {
		const kept = text.slice(0, this.#room);
		if (kept) this.#write(kept);
		this.#room -= kept.length;
		this.#unwritten = (this.#unwritten + text.slice(kept.length)).slice(-limits.beforeFailure);
		this.#isMidLine = !text.endsWith('\n');
	}
}

export function terminalLog(name: string): BotLog {
	let unfinished = '';
	function write(text: string): void {
		const lines = (unfinished + text).split(/\r?\n/);
		unfinished = (lines.pop() ?? '').slice(0, 100_000);
		process.stderr.write(lines.map((line) => `${name}: ${printable(line, 100_000)}\n`).join(''));
	}
	return new BotLog(write, { isTraced: true, isLimited: false });
}
