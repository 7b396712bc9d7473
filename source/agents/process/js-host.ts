// Runs a JavaScript bot, and speaks the protocol for it: requests on descriptor 3, and replies on 4.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { Socket } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { codeOf, filesUsedBy } from '../bot-files.js';
import { allCalls, notifications, takesViews, viewCalls, wireName } from '../player.js';

type Methods = Partial<Record<string, (...params: unknown[]) => unknown>>;

const path = process.argv[2];
const url = pathToFileURL(path).href;
const requests = new Socket({ fd: 3, writable: false });
const calls = new Map([...allCalls, ...viewCalls].map((call) => [wireName(call), call]));
const isNotification = (call: string): boolean => (notifications as readonly string[]).includes(call);

Error.stackTraceLimit = 200;

function reply(id: unknown, body: object): void {
	writeFileSync(4, `${JSON.stringify({ jsonrpc: '2.0', id, ...body })}\n`);
}

/** The reply has room for one line, so the whole trace is printed, and goes to the log. */
function replyWithError(id: unknown, error: unknown, message: string): void {
	printTrace(error);
	reply(id, { error: { code: -32000, message } });
}

function printTrace(error: unknown): void {
	const isOurs = (line: string): boolean => /^\s+at .*(js-host\.js|node:internal)[^{]*$/.test(line);
	const lines = inspect(error).split('\n');
	// The trace goes to the stream that the bot prints to, which keeps the two in order.
	console.log(lines.filter((line) => !isOurs(line)).join('\n'));
}

async function load(): Promise<Methods> {
	// A module hook costs a thread, so it is registered only for a bot that names the library.
	if (filesUsedBy(path).some((file) => /['"]battleship-tui['"]/.test(codeOf(file))))
		register('./library-hook.js', import.meta.url);
	const exported = (await import(url)).default;
	// Compiled CommonJS keeps the default export one level down.
	const Bot = exported?.default ?? exported;
	if (typeof Bot !== 'function') throw new TypeError("the module's default export is not a class");
	const bot: Methods = new Bot();
	const missing = allCalls.filter((call) => !isNotification(call) && typeof bot[call] !== 'function');
	if (missing.length > 0 && !takesViews(bot)) throw new TypeError(`the class lacks ${missing.join(', ')}`);
	return bot;
}

function describe(error: unknown, stack = error instanceof Error ? error.stack : ''): string {
	if (!(error instanceof Error)) return inspect(error).slice(0, 1000);
	const line = stack
		?.split(basename(url))
		.concat(stack.split(basename(path)))
		.map((rest) => /^:(\d+)/.exec(rest))
		.find(Boolean)?.[1];
	return `${error.name}: ${error.message.slice(0, 1000)}${line ? ` (${basename(path)}:${line})` : ''}`;
}

function describeLoading(error: unknown): string {
	if (/\.[cm]?ts$/.test(path) && (error as NodeJS.ErrnoException)?.code === 'ERR_UNKNOWN_FILE_EXTENSION') {
		return `Node ${process.versions.node}, which cannot run TypeScript. Compile the bot, or use Node 22.18 or later.`;
	}
	// A module's syntax error doesn't carry its line, but a syntax check prints it.
	return error instanceof SyntaxError
		? describe(error, spawnSync(process.execPath, ['--check', path], { encoding: 'utf8' }).stderr)
		: describe(error);
}

/** A wrong answer keeps its type, so that the referee can say what it was. */
function sendable(answer: unknown): unknown {
	if (typeof answer === 'string') return answer.slice(0, 1000);
	if (typeof answer === 'number' || typeof answer === 'boolean') return answer;
	return answer === null || answer === undefined ? null : [inspect(answer, { depth: 0 }).slice(0, 1000)];
}

async function answer(bot: Methods, request: string): Promise<void> {
	const { id, method, params } = JSON.parse(request);
	const call = calls.get(method) as string;
	if (!bot[call]) return reply(id, { error: { code: -32601, message: 'Method not found' } });
	try {
		const result = await bot[call](...params);
		if (isNotification(call)) reply(id, { result: null });
		else reply(id, { result: takesViews(bot) && typeof result === 'object' ? result : sendable(result) });
	} catch (error) {
		replyWithError(id, error, describe(error));
	}
}

/** Requests may come several at once, but the bot gets each only when it has finished the last. */
function serve(bot: Methods): void {
	let last = Promise.resolve();
	reply(0, { result: { protocol: takesViews(bot) ? 2 : 1 } });
	createInterface({ input: requests })
		.on('line', (request) => {
			last = last.then(() => answer(bot, request));
		})
		.on('close', () => process.exit(0));
}

process.on('uncaughtException', (error) => {
	printTrace(error);
	console.log(describe(error));
	process.exit(1);
});

load().then(serve, (error) => replyWithError(0, error, describeLoading(error)));
