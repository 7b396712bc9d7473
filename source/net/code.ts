import { randomInt } from 'node:crypto';
import { wordlist } from '@scure/bip39/wordlists/english.js';
import leven from 'leven';
import { accept, type Result, refuse } from '../engine/result.js';
import { counted, normalised, quoted } from '../engine/text.js';

/** Four words give 44 bits. Anyone can read a topic off a relay and guess offline, so three are too few. */
const wordCount = 4;

export function freshCode(): string {
	return Array.from({ length: wordCount }, () => wordlist[randomInt(wordlist.length)]).join('-');
}

/** A code as a person types or pastes it, even with the label or the command that it was shown with. */
export function parseCode(text: string): Result<string> {
	const words: string[] =
		normalised(text.slice(0, 200))
			.replace(/^(?:code:|(?:npx )?battleship-tui join)/, '')
			.match(/[\p{L}\p{N}]+/gu) ?? [];
	if (words.length !== wordCount)
		return refuse(
			'bad-text',
			`A code is four words, and that is ${counted(words.length, 'word')}. Ask the host for it.`,
		);
	const unknown = words.find((word) => !wordlist.includes(word));
	if (unknown === undefined) return accept(words.join('-'));
	const guesses = nearestWords(unknown).map(quoted);
	const advice = guesses.length > 0 ? `Did you mean ${guesses.join(' or ')}?` : 'Ask the host to spell it.';
	return refuse('bad-text', `No code has the word ${quoted(unknown)}. ${advice}`);
}

function nearestWords(typed: string): string[] {
	const lettersOf = (word: string): string => [...word].sort().join('');
	// Letters that have only changed places are the commonest slip, and the list's words differ in their first four.
	const isLikely = (word: string): boolean =>
		lettersOf(word) === lettersOf(typed) || word.slice(0, 4) === typed.slice(0, 4);
	const distances = wordlist.map((word) => leven(typed, word) - (isLikely(word) ? 1.5 : 0));
	const least = Math.min(2, ...distances);
	return wordlist.filter((_, at) => distances[at] <= least + 0.5).slice(0, 3);
}
