import type { Cell } from '../engine/cell.js';
import { alphabetNote, makeLabel, parseLabel } from '../engine/notation.js';
import type { Rules } from '../engine/rules.js';
import { normalised } from '../engine/text.js';
import { targetsOf, type View } from '../engine/view.js';
import { fleetSentences, lineSentence, statusLines } from '../text/listening.js';
import type { Console } from './console.js';
import { quietReminder } from './quiet.js';

export function listenerLine({ solo }: Rules, isQuiet = false): string {
	const lead = isQuiet ? quietReminder : 'For a screen reader, "quiet" stops the grids, and';
	return `${lead} "status", ${solo ? '' : '"fleet", '}"row A" and "repeat" answer in sentences.`;
}

/** The questions that a listener can ask, as `help` lists them. */
export function questionsFor(rules: Rules): Record<string, string> {
	const [row, column] = (['row', 'column'] as const).map((axis) => `${axis} ${makeLabel(rules, axis, 0)}`);
	return {
		status: 'says which ships are afloat, and what you have found of them',
		...(!rules.solo && { fleet: 'says where your ships lie, and their damage' }),
		[`${row}, ${column}`]: rules.solo
			? 'reads that line of the board'
			: `reads that line of each opponent's board; "my ${row}" reads your own`,
		repeat: 'says again what has happened since you last fired',
	};
}

/** Gives the lines that answer what was typed, or null if it is no question. */
type Answers = (word: string) => readonly string[] | null;

/** A question is answered and the same prompt comes again, so nothing of a half-typed turn is lost. */
export function answering(io: Console, answers: Answers): Console {
	async function ask(prompt: string): Promise<string> {
		for (;;) {
			const typed = await io.ask(prompt);
			const lines = answers(normalised(typed));
			if (!lines) return typed;
			io.say(lines.join('\n'));
		}
	}
	return { ...io, ask };
}

/** Answers a person's near miss, wherever `boards` is understood. */
export function suggestionFor(io: Console, word: string): string[] | null {
	return io.isInteractive && word === 'board' ? ['Did you mean "boards"?'] : null;
}

/** Answers questions during a game. `news` is what `repeat` says, and `aimed` are the shots of a salvo so far. */
export function answersFrom(
	view: View,
	names: readonly string[],
	news: readonly string[],
	aimed: readonly Cell[] = [],
): Answers {
	return (word) => {
		if (word === 'status') return statusLines(view, names, aimed);
		if (word === 'fleet') return fleetSentences(view);
		if (word === 'repeat') return news.length > 0 ? news : ['Nothing has happened yet.'];
		return readLine(view, word, targetsOf(view), names, aimed);
	};
}

/** Answers `row e` and `column 5` for these sides, and `my row e` for the seat's own. */
export function readLine(
	view: View,
	word: string,
	sides: readonly number[],
	names: readonly string[] = [],
	aimed: readonly Cell[] = [],
): string[] | null {
	const match = /^(my )?(row|col(?:umn)?)\b ?(.*)$/.exec(word);
	if (!match) return null;
	const { rules, seat } = view;
	if (match[1] && rules.solo) return fleetSentences(view);
	const axis = match[2] === 'row' ? 'row' : 'column';
	const at = parseLabel(rules, axis, match[3]);
	if (at === null) {
		const [first, last] = [0, rules.size - 1].map((end) => makeLabel(rules, axis, end));
		return [`Name a ${axis} from ${first} to ${last}, as in "${axis} ${first}".${alphabetNote(word)}`];
	}
	return (match[1] ? [seat] : sides).map((side) =>
		side === seat
			? `Your ${lineSentence(view, side, { axis, at })}`
			: `${names[side]}'s ${lineSentence(view, side, { axis, at }, aimed)}`,
	);
}
