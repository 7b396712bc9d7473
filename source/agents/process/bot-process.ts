import { setTimeout as sleep } from 'node:timers/promises';
import { printable, quoted } from '../../engine/text.js';
import { allCalls, notifications, Violation, viewCalls, wireName } from '../player.js';
import type { OutsideBot } from '../spec.js';
import { Stopwatch } from '../stopwatch.js';
import { explainStartFailure, type Launched, launch } from './launch.js';
import { usesMoreThan } from './memory.js';

const limits = { replyLength: 65_536, megabytes: 512, loadSeconds: 10 } as const;
const methodNotFound = -32601;
const methods = new Map([...allCalls, ...viewCalls].map((call): [string, string] => [call, wireName(call)]));
const optional: readonly string[] = [...notifications, 'place'];

/** What passes between the referee and a bot, for logs. `call` is null while it is loading or idle. */
export type BotEvent =
	| { readonly type: 'start'; readonly seed: number }
	| { readonly type: 'request'; readonly call: string; readonly params: readonly unknown[]; readonly line: string }
	| { readonly type: 'reply'; readonly line: string }
	| { readonly type: 'print'; readonly text: string }
	| { readonly type: 'missing'; readonly call: string }
	| { readonly type: 'failure'; readonly call: string | null; readonly message: string; readonly isTimeout: boolean };

type Options = { readonly seed: number; readonly timeout: number; readonly onEvent?: (event: BotEvent) => void };

type Request = {
	readonly id: number;
	/** Null for the loading of a hosted bot, which the host reports as the reply to call 0. */
	readonly call: string | null;
	readonly params: readonly unknown[];
	resolve(value: unknown): void;
	reject(error: Error): void;
};

type RpcResponse = {
	jsonrpc?: unknown;
	id?: unknown;
	result?: unknown;
	error?: { code?: unknown; message?: unknown } | null;
};

/** One run of an outside bot, spoken to in JSON-RPC. After a fault it is dead, and every call fails with that fault. */
export class BotProcess {
	/** Settles when a host has loaded its bot. A program has no such signal, so it counts as loaded at once. */
	readonly loaded: Promise<unknown>;
	readonly isHosted: boolean;
	readonly #options: Options;
	readonly #launched: Launched;
	readonly #timers: NodeJS.Timeout[];
	/** The calls that are unanswered, oldest first. The first `#sent` of them have been written. */
	readonly #queue: Request[] = [];
	#sent = 0;
	#isSendDue = false;
	/** Times the oldest call. Those queued behind it are not timed yet. */
	#clock: Stopwatch | null = null;
	#protocol: 1 | 2 = 1;
	/** Whether the bot may get a call before it has answered the last. Some programs don't read by lines. */
	#isPipelined: boolean;
	#hasReplied = false;
	#hasTimedOut = false;
	#fault: string | null = null;
	#lastId = 0;
	#unread = '';
	#lastPrinted = '';

	constructor(bot: OutsideBot, options: Options) {
		this.#options = options;
		this.isHosted = bot.kind === 'js' || bot.kind === 'ruby';
		this.#isPipelined = this.isHosted || bot.kind === 'python';
		this.#launched = launch(bot, options.seed);
		options.onEvent?.({ type: 'start', seed: options.seed });
		const { child, requests, replies, printing } = this.#launched;
		child.on('error', (error) => this.#fail(explainStartFailure(bot, error)));
		child.on('exit', (status, signal) => void this.#reportExit(status, signal));
		// A closed pipe is reported better by the exit or the timeout that follows it.
		requests.on('error', () => {});
		replies.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
		for (const stream of printing) {
			stream.setEncoding('utf8').on('data', (text: string) => {
				this.#lastPrinted = (this.#lastPrinted + text).slice(-1000);
				options.onEvent?.({ type: 'print', text });
			});
		}
		this.#timers = [
			setInterval(() => void this.#checkMemory(), 100).unref(),
			setInterval(() => this.#checkTime(), Stopwatch.intervalFor(options.timeout * 1000)).unref(),
		];
		this.loaded = this.isHosted ? this.#awaitHost() : Promise.resolve();
	}

	get fault(): string | null {
		return this.#fault;
	}

	/** 1 for the calls of a `Player`, and 2 for those of a `ViewPlayer`. */
	get protocol(): 1 | 2 {
		return this.#protocol;
	}

	get hasTimedOut(): boolean {
		return this.#hasTimedOut;
	}

	get hasBeenCalled(): boolean {
		return this.#lastId > 0;
	}

	get hasExitedCleanly(): boolean {
		return this.#launched.child.exitCode === 0;
	}

	call(call: string, params: readonly unknown[]): Promise<unknown> {
		if (this.#fault !== null) return Promise.reject(new Violation(this.#fault));
		const answer = new Promise((resolve, reject) =>
			this.#queue.push({ id: ++this.#lastId, call, params, resolve, reject }),
		);
		// Waking a process is most of the cost of a call, so news of a shot goes with the call after it.
		if (!this.#isPipelined || (call !== 'targetResult' && call !== 'enemyTargeting')) this.flush();
		return answer;
	}

	/** Sends the calls that are held back. The short wait lets what the bot printed for the last one be read first. */
	flush(): void {
		if (this.#isSendDue || this.#queue.length === this.#sent) return;
		this.#isSendDue = true;
		setImmediate(() => this.#send());
	}

	close(): Promise<void> {
		this.#end('was stopped.');
		return this.#launched.end();
	}

	#awaitHost(): Promise<unknown> {
		this.#sent = 1;
		this.#startClock();
		return new Promise((resolve, reject) => {
			this.#queue.push({ id: 0, call: null, params: [], resolve, reject });
		}).catch((error: Error) => this.#end(error.message));
	}

	#send(): void {
		this.#isSendDue = false;
		let text = '';
		for (const { id, call, params } of this.#queue.slice(this.#sent, this.#isPipelined ? undefined : 1)) {
			const line = JSON.stringify({ jsonrpc: '2.0', id, method: methods.get(call as string), params });
			this.#options.onEvent?.({ type: 'request', call: call as string, params, line });
			text += `${line}\n`;
			if (++this.#sent === 1) this.#startClock();
		}
		if (text) this.#launched.requests.write(text);
	}

	#secondsAllowed(): number {
		const { timeout } = this.#options;
		return this.#hasReplied ? timeout : limits.loadSeconds + (this.isHosted ? 0 : timeout);
	}

	#startClock(): void {
		this.#clock = this.#sent > 0 ? new Stopwatch(this.#secondsAllowed() * 1000) : null;
	}

	#checkTime(): void {
		if (!this.#clock?.isOverLimit()) return;
		const seconds = `${this.#secondsAllowed()} s`;
		let fault = `took more than ${seconds}.`;
		if (this.#unread.trim()) fault += ` It wrote ${quoted(this.#unread)}, and a reply must end with a line break.`;
		else if (!this.#hasReplied && this.isHosted) fault = `took more than ${seconds} to load.`;
		else if (!this.#hasReplied) fault = `sent nothing in ${seconds}. It must flush standard output after each reply.`;
		this.#hasTimedOut = true;
		this.#fail(fault);
	}

	#receive(text: string): void {
		const lines = (this.#unread + text).split('\n');
		if (lines.some((line) => line.length > limits.replyLength))
			this.#fail('flooded its output: a reply may be 64 KB at most.');
		this.#unread = this.#fault === null ? (lines.pop() ?? '') : '';
		// `trim` also removes a byte-order mark.
		for (const line of lines.map((each) => each.trim())) if (this.#fault === null && line) this.#answer(line);
	}

	#answer(line: string): void {
		this.#options.onEvent?.({ type: 'reply', line });
		this.#checkTime();
		const reply = parseReply(line);
		const request = this.#sent > 0 ? this.#queue.at(0) : undefined;
		if (!reply || !request || reply.id !== request.id) {
			const expected = request ? `the JSON-RPC 2.0 reply with id ${request.id}` : 'nothing';
			this.#fail(`broke the protocol: it wrote ${quoted(line)} where ${expected} was due.`);
			return;
		}
		this.#queue.shift();
		this.#sent--;
		this.#hasReplied = true;
		this.#startClock();
		if (!this.#isPipelined) this.flush();
		this.#settle(request, reply);
	}

	#settle({ call, resolve, reject }: Request, { result, error }: RpcResponse): void {
		if (!error) {
			if (call === (this.isHosted ? null : 'newGame')) this.#takeChoices(Object(result));
			resolve(result);
		} else if (error.code === methodNotFound && call !== null && optional.includes(call)) {
			this.#options.onEvent?.({ type: 'missing', call });
			resolve(null);
		} else {
			const message = `failed with ${typeof error.message === 'string' ? printable(error.message, 400) : 'an error'}`;
			// The bot's stack trace comes through another pipe, and should reach the log before this failure.
			setImmediate(() => {
				this.#options.onEvent?.({ type: 'failure', call, message, isTimeout: false });
				reject(new Violation(message));
			});
		}
	}

	#takeChoices({ protocol, pipelining }: { protocol?: unknown; pipelining?: unknown }): void {
		if (protocol === 2) this.#protocol = 2;
		if (pipelining === true) this.#isPipelined = true;
	}

	async #reportExit(status: number | null, signal: string | null): Promise<void> {
		const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
		// The bot's last output may still be in the pipes.
		await Promise.race([new Promise((resolve) => this.#launched.child.once('close', resolve)), sleep(100)]);
		const lastLine = this.#lastPrinted.trim().split('\n').at(-1)?.trim();
		// A Python traceback gives the line number before its last line.
		const line = this.#lastPrinted.match(/(?<=\.py", )line \d+/g)?.at(-1);
		const fault = lastLine ? `${how}: ${printable(lastLine)}${line ? ` (${line})` : ''}` : `${how}.`;
		// A bot that exits cleanly between games has not failed.
		if (status === 0 && this.#hasReplied && (this.#queue.at(0)?.call ?? 'newGame') === 'newGame') this.#end(fault);
		else this.#fail(fault);
	}

	async #checkMemory(): Promise<void> {
		const { pid } = this.#launched.child;
		if (pid && (await usesMoreThan(pid, limits.megabytes)))
			this.#fail(`used more than ${limits.megabytes} MB of memory.`);
	}

	#fail(message: string): void {
		if (this.#fault !== null) return;
		this.#options.onEvent?.({
			type: 'failure',
			call: this.#queue.at(0)?.call ?? null,
			message,
			isTimeout: this.#hasTimedOut,
		});
		this.#end(message);
	}

	#end(fault: string): void {
		if (this.#fault !== null) return;
		this.#fault = fault;
		for (const timer of this.#timers) clearInterval(timer);
		void this.#launched.end();
		for (const { reject } of this.#queue.splice(0)) reject(new Violation(fault));
	}
}

function parseReply(line: string): RpcResponse | null {
	try {
		const reply: RpcResponse | null = JSON.parse(line);
		return reply?.jsonrpc === '2.0' && ('result' in reply || reply.error) ? reply : null;
	} catch {
		return null;
	}
}
