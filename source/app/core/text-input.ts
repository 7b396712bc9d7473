import { printable } from '../../engine/text.js';
import { longestName } from '../../modes/setup.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import type { Keymap } from './keymap.js';
import { isCharacter, type Key } from './keys.js';

export type TextField = { readonly label: string; readonly allowed: RegExp; readonly longest: number };

export const cellField: TextField = { label: 'Cell', allowed: /^./u, longest: 12 };

export const nameField: TextField = { label: 'Name', allowed: /^./u, longest: longestName };

/** The text after a key. Enter submits; a key that has no place in the text, or Backspace with none left, cancels. */
export function edit(field: TextField, text: string, key: Key): { readonly text: string } | 'submit' | 'cancel' {
	if (key === 'enter') return 'submit';
	if (key === 'ctrl+u') return { text: '' };
	if (key === 'backspace' && text) return { text: [...text].slice(0, -1).join('') };
	if (!isCharacter(key) || !field.allowed.test(key)) return 'cancel';
	// The colon that opens a prompt may be pressed twice.
	return { text: text.length >= field.longest || text + key === ':' ? text : text + key };
}

/** A paste is added on one line, and never submits. One that doesn't fit whole is left out, since a part could be misread. */
export function pastedInto(field: TextField, text: string, paste: string): string {
	const added = printable(paste.trim(), field.longest + 1);
	const fits = (text + added).length <= field.longest && [...added].every((it) => field.allowed.test(it));
	return fits ? text + added : text;
}

export function promptFor({ label }: TextField, text: string, mistake?: string): Notice {
	return mistake ? warning(`${label}: ${text}▁  ${mistake}`) : strong(`${label}: ${text}▁`);
}

/** Lists the keys of a prompt, all of which go to `edit`. */
export function promptKeys<State>(submit: string): Keymap<State> {
	return [
		{ keys: ['enter'], bar: submit },
		{ keys: ['escape'], bar: 'cancel' },
	];
}
