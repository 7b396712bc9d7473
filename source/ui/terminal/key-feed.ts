// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads

import { PassThrough } from 'node:stream';
import { wheelAsKey } from './mouse.js';

const escapeKey = '\x1b';

/** Long enough for the rest of an arrow key on a slow link, short enough for Esc to feel immediate. */
const escapeWait = 75;
const sequenceWait = 1000;
const pasteWait = 5000;

const [pasteStart, pasteEnd] = ['\x1b[200~', '\x1b[201~'];

/** Esc in the form that Ink recognises at once, instead of waiting to see what follows. */
const unambiguousEscape = '\x1b[27u';

type KeyFeed = {
	readonly stream: NodeJS.ReadableStream;
	/** Keys wait in the queue until the promise settles. */
	hold(until: Promise<unknown>): void;
};

/**
 * A stand-in for standard input that gives Ink one key per turn of the event loop. Ink treats a burst as one
 * string, and components need a render between keys. `intercept` returns true for the keys that it keeps.
 */
export function feedKeys(input: NodeJS.ReadableStream, intercept: (key: string) => boolean): KeyFeed {
	const stream = Object.assign(new PassThrough(), { isTTY: true, setRawMode: (): void => {} });
	const queue: string[] = [];
	let held = '';
	let timer: NodeJS.Timeout | undefined;
	let draining = false;
	let holds = 0;

	function drain(): void {
		const key = holds > 0 ? undefined : queue.shift();
		draining = key !== undefined;
		if (key === undefined) return;
		if (!intercept(key)) stream.write(key === escapeKey ? unambiguousEscape : key);
		setImmediate(drain);
	}

	function enqueue(keys: readonly string[]): void {
		// Ctrl+C doesn't wait behind a long burst.
		if (keys.includes('\x03')) intercept('\x03');
		for (const key of keys) queue.push(key);
		if (!draining) drain();
	}

	function giveUpWaiting(): void {
		if (held === escapeKey) enqueue([escapeKey]);
		if (held.startsWith(pasteStart)) enqueue([held + pasteEnd]);
		held = '';
	}

	input.setEncoding('utf8');
	input.on('data', (chunk: string) => {
		clearTimeout(timer);
		// Ctrl+C on its own was typed, even if a paste has not ended.
		const { keys, rest } = splitKeys(chunk === '\x03' ? chunk : held + chunk);
		held = rest;
		const wait = held === escapeKey ? escapeWait : held.startsWith(pasteStart) ? pasteWait : sequenceWait;
		if (held) timer = setTimeout(giveUpWaiting, wait);
		enqueue(keys);
	});
	return {
		stream,
		hold(until: Promise<unknown>): void {
			holds++;
			void until.finally(() => {
				holds--;
				enqueue([]);
			});
		},
	};
}

/** A console function key, an old-style mouse report, a CSI sequence or an SS3 one. */
const sequence = /^\x1b(?:\[\[[A-E]|\[M[\s\S]{3}|\[\d\$|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O[\d;]*[@-~])/;
const unfinished = /^\x1b(?:\[\[|\[M[\s\S]{0,2}|\[[0-?]{0,32}[ -#%-/]?|O[\d;]{0,8})?$/;

/** What the keypad types, by the letter that it sends in application mode. */
const keypad = new Map(
	[...'MXjklmnopqrstuvwxy'].map((letter, place) => [`\x1bO${letter}`, '\r=*+,-./0123456789'[place]]),
);

/** Cuts what a terminal sent into keys, of which a whole paste is one. `rest` is the start of a sequence whose end has not arrived. */
export function splitKeys(input: string): { keys: string[]; rest: string } {
	const keys: string[] = [];
	let at = 0;
	while (at < input.length) {
		if (input.startsWith(pasteStart, at)) {
			const end = input.indexOf(pasteEnd, at);
			if (end < 0) return { keys, rest: input.slice(at) };
			keys.push(input.slice(at, end) + pasteEnd);
			at = end + pasteEnd.length;
			continue;
		}
		const ahead = input.slice(at, at + 64);
		if (unfinished.test(ahead)) return { keys, rest: ahead };
		const raw = (sequence.exec(ahead) ?? /^(?:\x1b[\r\n ]|\r\n|[\s\S])/u.exec(ahead))?.[0] ?? ahead;
		at += raw.length;
		// Alt+Enter and Alt+Space must not fire, so only their Esc is kept.
		keys.push(keypad.get(raw) ?? wheelAsKey(raw) ?? raw.replace(/^\x1b[\r\n ]$/, escapeKey).replace(/^\r?\n$/, '\r'));
	}
	return { keys, rest: '' };
}
