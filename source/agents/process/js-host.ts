// Runs a JavaScript bot, and speaks the protocol for it: requests on descriptor 3, and replies on 4.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { allCalls, type Call, notifications, wireName } from '../player.js';

type Methods = Partial<Record<Call, (...params: unknown[]) => unknown>>;

const path = process.argv[2];
const url = pathToFileURL(path).href;
const requests = new Socket({ fd: 3, writable: false });
const calls = new Map(allCalls.map((call) => [wireName(call), call]));

function reply(id: unknown, body: object): void {
	writeFileSync(4, `${JSON.stringify({ jsonrpc: '2.0', id, ...body })}\n`);
}

async function load(): Promise<Methods> {
	const exported = (await import(url)).default;
	// Compiled CommonJS keeps the default export one level down.
	const Bot = exported?.default ?? exported;
	if (typeof Bot !== 'function') throw new TypeError("the module's default export is not a class");
	const bot: Methods = new Bot();
	const missing = allCalls.filter((call) => !notifications.includes(call) && typeof bot[call] !== 'function');
	if (missing.length > 0) throw new TypeError(`the class lacks ${missing.join(', ')}`);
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
	const call = calls.get(method) as Call;
	try {
		const result = await bot[call]?.(...params);
		reply(id, { result: notifications.includes(call) ? null : sendable(result) });
	} catch (error) {
		reply(id, { error: { code: -32000, message: describe(error) } });
	}
}

/** The referee makes one call at a time, so requests need no queue. */
function serve(bot: Methods): void {
	reply(0, { result: null });
	createInterface({ input: requests })
		.on('line', (request) => answer(bot, request))
		.on('close', () => process.exit(0));
}

process.on('uncaughtException', (error) => {
	console.error(`\n${describe(error)}`);
	process.exit(1);
});

load().then(serve, (error) => reply(0, { error: { code: -32000, message: describeLoading(error) } }));
