import { setTimeout as sleep } from 'node:timers/promises';
import { printable, quoted } from '../../engine/text.js';
import { type Call, notifications, Offence, wireName } from '../player.js';
import type { OutsideBot } from '../spec.js';
import { Stopwatch } from '../stopwatch.js';
import { type Launched, launch } from './launch.js';
import { megabytesOf } from './memory.js';

const limits = { replyLength: 65_536, megabytes: 512, loadSeconds: 10 } as const;
const methodNotFound = -32601;

type Pending = { readonly call: Call | null; resolve(value: unknown): void; reject(error: Error): void };
type RpcResponse = {
	jsonrpc?: unknown;
	id?: unknown;
	result?: unknown;
	error?: { code?: unknown; message?: unknown } | null;
};

/** One run of an outside bot, spoken to in JSON-RPC. After a fault it is dead, and every call fails with that fault. */
export class BotProcess {
	/** Settles when a host has loaded its bot. A command has no such signal, so it counts as loaded at once. */
	readonly loaded: Promise<unknown>;
	readonly #launched: Launched;
	readonly #memoryWatch: NodeJS.Timeout;
	#fault: string | null = null;
	#pending: Pending | null = null;
	#lastId = 0;
	#unread = '';
	#lastPrinted = '';

	constructor(bot: OutsideBot, onOutput?: (text: string) => void) {
		this.#launched = launch(bot);
		const { child, requests, replies, printing } = this.#launched;
		child.on('error', (error: NodeJS.ErrnoException) => this.#fail(startFault(bot, error)));
		child.on('exit', (status, signal) => void this.#reportExit(status, signal));
		// A closed pipe is reported better by the exit or the timeout that follows it.
		requests.on('error', () => {});
		replies.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
		for (const stream of printing) {
			stream.setEncoding('utf8').on('data', (text: string) => {
				this.#lastPrinted = (this.#lastPrinted + text).slice(-1000);
				onOutput?.(text);
			});
		}
		this.#memoryWatch = setInterval(() => void this.#checkMemory(), 100).unref();
		this.loaded = bot.kind === 'exec' ? Promise.resolve() : this.#awaitHost();
	}

	get fault(): string | null {
		return this.#fault;
	}

	get hasBeenCalled(): boolean {
		return this.#lastId > 0;
	}

	get hasSignedOff(): boolean {
		return this.#launched.child.exitCode === 0;
	}

	/** False after a fault, and while it still owes an answer that the referee has stopped waiting for. */
	get isUsable(): boolean {
		return this.#fault === null && this.#pending === null;
	}

	call(call: Call, params: readonly unknown[]): Promise<unknown> {
		if (this.#pending) this.#fail('did not answer the call before.');
		if (this.#fault !== null) return Promise.reject(new Offence(this.#fault));
		return new Promise((resolve, reject) => {
			this.#pending = { call, resolve, reject };
			this.#launched.requests.write(
				`${JSON.stringify({ jsonrpc: '2.0', id: ++this.#lastId, method: wireName(call), params })}\n`,
			);
		});
	}

	close(): Promise<void> {
		this.#fail('was stopped.');
		return this.#launched.end();
	}

	/** A host reports on loading as if it were answering call 0. */
	#awaitHost(): Promise<unknown> {
		const { loadSeconds } = limits;
		const timer = new Stopwatch(loadSeconds * 1000).watch(() => this.#fail(`took more than ${loadSeconds} s to load.`));
		return new Promise((resolve, reject) => {
			this.#pending = { call: null, resolve, reject };
		})
			.catch((error: Error) => this.#fail(error.message))
			.finally(() => clearInterval(timer));
	}

	#receive(text: string): void {
		const lines = (this.#unread + text).split('\n');
		if (lines.some((line) => line.length > limits.replyLength))
			this.#fail('flooded its output: a reply may be 64 KB at most.');
		this.#unread = this.#fault === null ? (lines.pop() ?? '') : '';
		for (const line of lines) if (this.#fault === null && line.trim() !== '') this.#answer(line);
	}

	#answer(line: string): void {
		const reply = parseReply(line);
		const pending = this.#pending;
		if (!reply || !pending || reply.id !== this.#lastId) {
			const expected = pending ? `the JSON-RPC 2.0 reply with id ${this.#lastId}` : 'nothing';
			this.#fail(`broke the protocol: it wrote ${quoted(line)} where ${expected} was due.`);
			return;
		}
		this.#pending = null;
		const isOptional =
			reply.error?.code === methodNotFound && pending.call !== null && notifications.includes(pending.call);
		const message = reply.error?.message;
		if (reply.error && !isOptional)
			pending.reject(new Offence(`failed with ${typeof message === 'string' ? printable(message, 400) : 'an error'}`));
		else pending.resolve(reply.result);
	}

	async #reportExit(status: number | null, signal: string | null): Promise<void> {
		const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
		// Its last words may still be in the pipes.
		await Promise.race([new Promise((resolve) => this.#launched.child.once('close', resolve)), sleep(100)]);
		const lastLine = this.#lastPrinted.trim().split('\n').at(-1)?.trim();
		// Python names the line above its last.
		const line = this.#lastPrinted.match(/(?<=\.py", )line \d+/g)?.at(-1);
		this.#fail(lastLine ? `${how}: ${printable(lastLine)}${line ? ` (${line})` : ''}` : `${how}.`);
	}

	async #checkMemory(): Promise<void> {
		const { pid } = this.#launched.child;
		if (pid && (await megabytesOf(pid)) > limits.megabytes)
			this.#fail(`used more than ${limits.megabytes} MB of memory.`);
	}

	#fail(fault: string): void {
		if (this.#fault !== null) return;
		this.#fault = fault;
		clearInterval(this.#memoryWatch);
		void this.#launched.end();
		this.#pending?.reject(new Offence(fault));
		this.#pending = null;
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

function startFault({ kind }: OutsideBot, error: NodeJS.ErrnoException): string {
	return kind === 'ruby' && error.code === 'ENOENT'
		? 'needs Ruby, and there is no "ruby" on the PATH. Install Ruby to run Ruby bots.'
		: `could not be started: ${error.message}`;
}
