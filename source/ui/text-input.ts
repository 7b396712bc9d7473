import { printable } from '../engine/text.js';
import type { Notice } from './components/frame.js';
import type { Binding } from './components/key-bar.js';
import { isCharacter, type Key } from './keys.js';
import type { Glyphs } from './theme/glyphs.js';

// The one text input: a prompt on the notice line. A reducer holds the text, so keys typed ahead edit it as any others.

export type TextField = { readonly label: string; readonly allowed: RegExp; readonly longest: number };

export const cellField: TextField = { label: 'Cell', allowed: /^./u, longest: 12 };

/** The text after a key. Enter submits; a key that has no place in the text, or Backspace with none left, cancels. */
export function edit(field: TextField, text: string, key: Key): { readonly text: string } | 'submit' | 'cancel' {
	if (key === 'enter') return 'submit';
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

export function promptFor({ label }: TextField, text: string, warning: string | null, glyphs: Glyphs): Notice {
	const prompt = `${label}: ${text}${glyphs.caret}`;
	return warning ? { text: `${prompt}  ${warning}`, role: 'warning' } : { text: prompt, role: 'strong' };
}

export function promptBindings(submit: string): Binding[] {
	return [
		['Enter', submit],
		['Esc', 'cancel'],
	];
}
