// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads

/** A console function key, an old-style mouse report, a CSI sequence or an SS3 one. */
const sequence = /^\x1b(?:\[\[[A-E]|\[M[\s\S]{3}|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O[@-~])/;
const unfinished = /^\x1b(?:\[\[|\[M[\s\S]{0,2}|\[[0-?]{0,32}[ -/]?|O)?$/;

export const escapeKey = '\x1b';

/** Cuts what a terminal sent into keys. `rest` is the start of a sequence whose end has not arrived. */
export function splitKeys(input: string): { keys: string[]; rest: string } {
	const keys: string[] = [];
	let at = 0;
	while (at < input.length) {
		const ahead = input.slice(at, at + 64);
		if (unfinished.test(ahead)) return { keys, rest: ahead };
		const raw = (sequence.exec(ahead) ?? /^(?:\x1b[\r\n ]|\r\n|[\s\S])/u.exec(ahead))?.[0] ?? ahead;
		at += raw.length;
		// Alt+Enter and Alt+Space must not fire, so only their Esc is kept.
		keys.push(raw.replace(/^\x1b[\r\n ]$/, escapeKey).replace(/^\r?\n$/, '\r'));
	}
	return { keys, rest: '' };
}
