import type { Action } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { refusalOf } from '../engine/legality.js';
import { normalised } from '../engine/text.js';
import { targetsOf, type View } from '../engine/view.js';
import type { Session } from '../session/session.js';
import { hintOf, oddsLines } from '../text/advice.js';
import type { Console } from './console.js';
import { askOnce } from './turn-prompts.js';

/** The words that are understood at every prompt of a turn. */
const words = {
	hint: 'suggests a shot',
	odds: "gives each cell's chance",
	quiet: 'stops printing the boards each turn',
	boards: 'prints them now',
	undo: 'takes back a shot of a salvo',
	back: 'starts your turn again',
	resign: 'gives the game up',
	help: 'lists these words',
} as const;

type Word = keyof typeof words;

export const helpLine = 'At any prompt you can type "hint", "resign", "quit", or "help" for more.';

/** Carries one of the words out of whichever prompt it was typed at. */
class Interruption extends Error {}

/** Asks until the person has named a legal action. */
export async function askAction(
	plainIo: Console,
	session: Session,
	view: View,
	onBoards: (word: 'quiet' | 'boards') => void,
): Promise<Action> {
	const io = listening(plainIo);
	// A salvo's shots outlast a hint or a mistake.
	const aimed: Cell[] = [];
	for (;;) {
		try {
			const action = await askOnce(io, view, session.names, aimed);
			const refusal = refusalOf(view, action);
			if (!refusal) return action;
			io.say(refusal.message);
		} catch (error) {
			if (!(error instanceof Interruption)) throw error;
			const word = error.message as Word;
			if (word === 'resign') return { type: 'resign', seat: view.seat };
			if (word === 'hint' || word === 'odds') await coach(io, session, view, word, aimed);
			if (word === 'quiet' || word === 'boards') onBoards(word);
			if (word === 'undo' || word === 'back') aimed.splice(word === 'undo' ? -1 : 0);
			if (word === 'help')
				for (const entry of Object.entries({ ...words, quit: 'leaves the game' })) io.say(`${entry.join(': ')}.`);
		}
	}
}

function listening(io: Console): Console {
	return {
		...io,
		async ask(prompt: string): Promise<string> {
			const answer = await io.ask(prompt);
			const word = normalised(answer).replace(/^\?$/, 'help');
			if (Object.hasOwn(words, word)) throw new Interruption(word);
			return answer;
		},
	};
}

async function coach(
	io: Console,
	session: Session,
	view: View,
	wanted: 'hint' | 'odds',
	aimed: readonly Cell[],
): Promise<void> {
	const targets = targetsOf(view);
	for (const target of targets) {
		const advice = await session.advise(target, aimed);
		const text = wanted === 'hint' ? hintOf(view.rules, advice) : oddsLines(view.rules, advice).join('\n');
		io.say(targets.length > 1 ? `${session.names[target]}: ${text}` : text);
	}
}
