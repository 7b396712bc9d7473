import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { InputError } from '../engine/result.js';
import { describeIssue } from '../engine/schemas.js';
import { printable } from '../engine/text.js';
import { causeOf } from './home.js';

const megabyte = 1024 * 1024;
export const largestStoredFile = 16;

/** A fault in a file, with a message that starts with the file's name. */
export function fileError(file: string, cause: string): InputError {
	return new InputError(`${printable(file, 260)}: ${cause}`);
}

/** A file's text, whichever byte-order mark it has. It may be a pipe, so the limit is also kept while reading. */
export function readText(file: string, megabytes: number): string {
	let descriptor: number | undefined;
	try {
		descriptor = openSync(file, 'r');
		const chunks: Buffer[] = [];
		for (let size = fstatSync(descriptor).size, read = 0; Math.max(size, read) <= megabytes * megabyte; ) {
			const chunk = Buffer.allocUnsafe(size > read ? size - read : 8000);
			const count = readSync(descriptor, chunk);
			if (count === 0) return textOf(Buffer.concat(chunks));
			chunks.push(chunk.subarray(0, count));
			read += count;
		}
	} catch (error) {
		throw fileError(file, `It cannot be read: ${causeOf(error)}.`);
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
	throw fileError(file, `It is larger than the limit of ${megabytes} MB.`);
}

export function textOf(bytes: Uint8Array): string {
	return legacyHookDecode(bytes);
}

/** Reads one of the versioned formats. `what` names it in the message if the file is something else. */
export function readStored<T>(file: string, what: string, schema: v.GenericSchema<unknown, T>, newest = 1): T {
	return parseStored(file, readText(file, largestStoredFile), what, schema, newest);
}

export function parseStored<T>(
	file: string,
	text: string,
	what: string,
	schema: v.GenericSchema<unknown, T>,
	newest = 1,
): T {
	let data: unknown;
	try {
		data = JSON.parse(text);
	} catch (error) {
		throw fileError(file, `It is damaged, or is not ${what}. ${printable((error as Error).message, 100)}.`);
	}
	if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(newest)) }), data)) {
		const cause = `It has format version ${data.version}, from a newer release.`;
		throw fileError(file, `${cause} Update battleship-tui to open it.`);
	}
	const result = v.safeParse(schema, data, { abortEarly: true });
	if (result.success) return result.output;
	throw fileError(file, `It is damaged, or is not ${what}. ${describeIssue(result.issues[0])}.`);
}
