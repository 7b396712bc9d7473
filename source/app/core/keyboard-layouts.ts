import { foreignLetterIn } from '../../engine/text.js';

// A terminal sends the letter that a key types, and not the key's place, so another layout must be known to be read.

const russian = 'йцукенгшщзхъфывапролджэячсмитьбюіЖ';
const qwerty = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s:";

const places = new Map([...russian].map((letter, place) => [letter, qwerty[place]]));

/** What the same key types on a Latin layout, in the same case. Any other key stays as it is. */
export function latinOf(key: string): string {
	return places.get(key) ?? places.get(key.toLowerCase())?.toUpperCase() ?? key.normalize('NFKC');
}

/** The key that was meant, whatever the layout and Caps Lock. */
export function commandKeyOf(key: string): string {
	return latinOf(key).toLowerCase();
}

export function isOfUnknownLayout(text: string): boolean {
	return foreignLetterIn(latinOf(text)) !== undefined;
}
