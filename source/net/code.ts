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

/** What a host's command says. It is `lan`, or has relays, only if the host avoids the usual ones. */
export type Invitation = { readonly code: string; readonly relays: readonly string[]; readonly lan: boolean };

const longestInvitation = 4000;

/** A chat may turn the two hyphens of a flag into a dash, and put brackets or a full stop round a URL. */
const relayFlag = /\p{Pd}relay[\s=]+["'<[]?((?:[^\s"'`<>|()*]*\])?[^\s"'`<>|()*\]]*[\w/])/giu;

/** Reads four words as a person types them, or finds them, and the host's flags, in a message that was pasted whole. */
export function parseInvitation(text: string): Result<Invitation> {
	if (text.length > longestInvitation) return refuse('bad-text', 'That is too long to be a code. Give its four words.');
	const relays = [...text.matchAll(relayFlag)].map(([, url]) => url);
	const rest = normalised(text.replaceAll(relayFlag, ' '));
	const lanFlag = / -+lan\b/g;
	const code = parseCode(rest.replaceAll(lanFlag, ' '));
	return code.ok ? accept({ code: code.value, relays, lan: lanFlag.test(rest) }) : code;
}

function parseCode(text: string): Result<string> {
	const wordsIn = (part: string): string[] => part.match(/[\p{L}\p{N}]+/gu) ?? [];
	const [all, labelled] = [wordsIn(text), text.split(/battleship-tui join|\bcode(?::| is\b)/).slice(1)];
	const hyphenated = text.match(/(?<![\p{L}-])[a-z]+(?:-[a-z]+){3}(?![\p{L}-])/gu) ?? [];
	// After a label the code ends at a punctuation mark, so that a fifth word is not dropped in silence.
	const found = [...labelled.map((part) => /[\p{L}\p{N} -]+/u.exec(part.trim())?.[0] ?? ''), ...hyphenated].map(
		wordsIn,
	);
	const candidates = (all.length === wordCount ? [all] : found).filter(({ length }) => length === wordCount);
	if (candidates.length === 0)
		return refuse('bad-text', `A code is four words, and that is ${counted(all.length, 'word')}. Ask the host for it.`);
	const codes = new Set(candidates.flatMap((words) => (words.every(wordFor) ? words.map(wordFor).join('-') : [])));
	if (codes.size > 1) return refuse('bad-text', 'That has more than one code. Give only the one that you want.');
	if (codes.size === 1) return accept([...codes][0]);
	const unknown = candidates[0].find((word) => !wordFor(word)) ?? '';
	const guesses = nearestWords(unknown).map(quoted);
	const advice = guesses.length > 0 ? `Did you mean ${guesses.join(' or ')}?` : 'Ask the host to spell it.';
	return refuse('bad-text', `No code has the word ${quoted(unknown)}. ${advice}`);
}

/** No two words of the list share their first four letters, so those are enough. */
function wordFor(typed: string): string | undefined {
	return wordlist.find((word) => (typed.length < 4 ? word === typed : word.startsWith(typed)));
}

/** The text with its last word finished, if only one word can finish it, and the words that could. */
export type Completion = { readonly text: string; readonly words: readonly string[] };

/** Null if the text is a whole code already, or ends in no part of a word. */
export function completeCode(text: string): Completion | null {
	const [start = ''] = /[a-z]*$/i.exec(text.slice(-20)) ?? [];
	const words = start ? wordlist.filter((word) => word.startsWith(start.toLowerCase())) : [];
	if (words.length === 0 || (parseInvitation(text).ok && words.includes(start.toLowerCase()))) return null;
	return { text: words.length === 1 ? `${text.slice(0, -start.length)}${words[0]} ` : text, words };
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
