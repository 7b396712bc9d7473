import { parseCount } from '../engine/notation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { capitalised, normalised, quoted } from '../engine/text.js';
import { askUntil, type Console } from './console.js';
import { answering } from './questions.js';

/** A choice may be cut short, as long as it can mean only one of the words. */
export function oneOf<Word extends string>(words: readonly Word[], answer: string, what: string): Result<Word> {
	const start = normalised(answer);
	const matches = words.filter((word) => start !== '' && word.toLowerCase().startsWith(start));
	return matches.length === 1
		? accept(matches[0])
		: refuse('bad-text', `${quoted(answer)} is not ${what}. Choose from ${words.join(', ')}.`);
}

/** Reads out a numbered list of words with their meanings, and takes a number or a word. Enter takes the `usual` one. */
export function askFromList<Word extends string>(
	io: Console,
	what: string,
	list: readonly (readonly [word: Word, meaning: string])[],
	usual: Word,
): Promise<Word> {
	const words = list.map(([word]) => word);
	const lines = list.map(([word, meaning], place) => `${place + 1}. ${capitalised(word)}: ${meaning}.`);
	const prompts = answering(io, (word) => (['help', '?', 'repeat'].includes(word) ? lines : null));
	io.say(lines.join('\n'));
	return askUntil(prompts, `Choose ${what} [1-${list.length}, Enter for ${usual}]: `, (answer) => {
		const number = parseCount(answer);
		const numbered = number.ok && words[number.value - 1];
		const picked = numbered || (normalised(answer) === '' && usual);
		return picked ? accept(picked) : oneOf(words, answer, 'one of the choices');
	});
}
