import type { Advice } from '../coach/advice.js';
import { type Action, fireAt, type Move } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import { legalMoves, refusalOf, refusalOfAim, shotsDue } from '../engine/legality.js';
import {
	alphabetNote,
	isNumbered,
	letterOf,
	makeCell,
	makeLabel,
	parseCell,
	parseLabel,
	stepName,
} from '../engine/notation.js';
import { accept, type Result, refuse } from '../engine/result.js';
import { normalised, quoted } from '../engine/text.js';
import { movesLeft, scansLeft, targetsOf, type View } from '../engine/view.js';
import { modeOf } from '../modes/mode-of.js';
import type { Session } from '../session/session.js';
import { hintOf, oddsLines, oddsSentence } from '../text/advice.js';
import { oneOf } from './choice.js';
import { confirmResignation } from './confirm.js';
import { askUntil, type Console } from './console.js';
import { answering, answersFrom, questionsFor, suggestionFor } from './questions.js';
import { isQuietAtTerminal } from './quiet.js';

/** The words that are understood at every prompt of a turn. */
const words = {
	hint: 'suggests a shot, and marks the game as assisted',
	odds: "gives each cell's chance, and marks the game as assisted",
	quiet: 'stops printing the boards each turn',
	boards: 'prints them now',
	undo: 'takes back a shot of a salvo',
	back: 'starts your turn again',
	resign: 'gives the game up',
	help: 'lists these words',
} as const;

/** What `help` says differently while a person has the grids off. */
const quietMeanings = {
	odds: 'names the likeliest cells, and marks the game as assisted',
	quiet: 'is on; "quiet off" prints the boards each turn again',
} as const;

type Word = keyof typeof words;

export function helpLine(hasHints: boolean): string {
	return `At any prompt you can type ${hasHints ? '"hint", ' : ''}"resign", "quit", or "help" for more.`;
}

export function resignQuestion({ setup }: Session): string {
	return `Resign${modeOf(setup).resignation ?? ' this game'}?`;
}

/** It is thrown to leave a prompt at which one of those words was typed. */
class Interruption extends Error {}

/** What the controller knows that a turn's words need. */
type TurnContext = { readonly news: readonly string[]; onBoards(word: 'quiet' | 'boards'): void };

/** Asks until the person has named a legal action. */
export async function askAction(
	plainIo: Console,
	session: Session,
	view: View,
	{ news, onBoards }: TurnContext,
): Promise<Action> {
	// A salvo's shots outlast a hint or a mistake.
	const aimed: Cell[] = [];
	const { names } = session.snapshot();
	const answers = answersFrom(view, names, news, aimed);
	const io = listening(answering(plainIo, (word) => answers(word) ?? suggestionFor(plainIo, word)));
	for (;;) {
		try {
			const action = await askOnce(io, view, names, aimed);
			const refusal = refusalOf(view, action);
			if (!refusal) return action;
			io.say(refusal.message);
		} catch (error) {
			if (!(error instanceof Interruption)) throw error;
			const word = error.message as Word;
			if (word === 'resign' && (await confirmResignation(plainIo, resignQuestion(session))))
				return { type: 'resign', seat: view.seat };
			if (word === 'hint' || word === 'odds') await coach(plainIo, session, view, word, aimed);
			if (word === 'quiet' || word === 'boards') onBoards(word);
			if (word === 'undo' || word === 'back') aimed.splice(word === 'undo' ? -1 : 0);
			if (word === 'help') {
				const changed = isQuietAtTerminal(plainIo) && quietMeanings;
				const all = { ...questionsFor(view.rules), ...words, ...changed, quit: 'leaves the game' };
				const isOff = (name: string): boolean =>
					name === 'undo'
						? !view.rules.salvo
						: modeOf(session.setup).whyNoHints !== null && (name === 'hint' || name === 'odds');
				for (const [name, meaning] of Object.entries(all)) if (!isOff(name)) io.say(`${name}: ${meaning}.`);
			}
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

async function coach(io: Console, session: Session, view: View, word: Word, aimed: readonly Cell[]): Promise<void> {
	const { whyNoHints } = modeOf(session.setup);
	if (whyNoHints) return io.say(whyNoHints);
	const targets = targetsOf(view);
	const { isAssisted: wasAssisted, names } = session.snapshot();
	const oddsOf = (advice: Advice): string =>
		isQuietAtTerminal(io) ? oddsSentence(view.rules, advice, aimed) : oddsLines(view.rules, advice).join('\n');
	for (const target of targets) {
		const advice = await session.advise(target, aimed);
		const text = word === 'hint' ? hintOf(view.rules, advice) : oddsOf(advice);
		io.say(targets.length > 1 ? `${names[target]}: ${text}` : text);
	}
	if (io.isInteractive && !wasAssisted) io.say('Asking the coach has marked this game as assisted.');
}

/** The prompts of one turn. The shots of a salvo are added to `aimed` as they are chosen. */
async function askOnce(io: Console, view: View, names: readonly string[], aimed: Cell[]): Promise<Action> {
	const kind = aimed.length > 0 ? 'shoot' : await askKind(io, view);
	if (kind === 'move') return askMove(io, view);
	const target = await askTarget(io, view, names);
	const { size, scanSize } = view.rules;
	if (kind === 'shoot') return askShots(io, view, target, aimed);
	io.say(`Name the top-left cell of the ${scanSize}x${scanSize} square.`);
	return { type: 'scan', target, corner: await askCell(io, view, size - scanSize + 1) };
}

async function askShots(io: Console, view: View, target: number, aimed: Cell[]): Promise<Action> {
	for (const due = shotsDue(view, target); aimed.length < due; ) {
		if (due > 1)
			io.say(
				`Shot ${aimed.length + 1} of ${due}${aimed.map((cell, place) => `${place === 0 ? ', after' : ','} ${makeCell(view.rules, cell)}`).join('')}.`,
			);
		const cell = await askCell(io, view, view.rules.size);
		const refusal = refusalOfAim(view, target, cell, aimed);
		if (refusal) io.say(refusal.message);
		else aimed.push(cell);
	}
	return fireAt(target, aimed);
}

async function askKind(io: Console, view: View): Promise<'shoot' | 'move' | 'scan'> {
	const extras = [
		...(legalMoves(view).length > 0 ? [{ kind: 'move', left: movesLeft(view) } as const] : []),
		...(scansLeft(view) > 0 ? [{ kind: 'scan', left: scansLeft(view) } as const] : []),
	];
	if (extras.length === 0) return 'shoot';
	const kinds = ['shoot', ...extras.map(({ kind }) => kind)] as const;
	const prompt = `Choose an action [shoot, ${extras.map(({ kind, left }) => `${kind} (${left} left)`).join(', ')}]: `;
	return askUntil(io, prompt, (answer) => oneOf(kinds, answer.trim() || 'shoot', 'an action'));
}

async function askTarget(io: Console, view: View, names: readonly string[]): Promise<number> {
	const targets = targetsOf(view);
	if (targets.length === 1) return targets[0];
	const prompt = `Choose a target [${targets.map((seat) => `${seat} = ${names[seat]}`).join(', ')}]: `;
	return askUntil(io, prompt, (answer) => {
		const target = targets.find((seat) => [String(seat), normalised(names[seat])].includes(normalised(answer)));
		return target === undefined
			? refuse('bad-target', `${quoted(answer)} is not an opponent in the game. Type ${targets.join(' or ')}.`)
			: accept(target);
	});
}

async function askMove(io: Console, view: View): Promise<Move> {
	const moves = legalMoves(view);
	const letters = [...new Set(moves.map(({ ship }) => letterOf(ship)))];
	const letter = await askUntil(io, `Choose a ship [${letters.join(', ')}]: `, (answer) =>
		oneOf(letters, answer, 'a ship that can move'),
	);
	const own = moves.filter(({ ship }) => letterOf(ship) === letter);
	const ways = own.map(({ ship, step }) => stepName(view.fleet[ship], step));
	const way = await askUntil(io, `Choose a direction [${ways.join(', ')}]: `, (answer) =>
		oneOf(ways, answer, `a way that ship ${letter} can move`),
	);
	return own[ways.indexOf(way)];
}

/** Asks for a row and a column among the first `span` of each. A cell may be given whole, at the first prompt. */
export async function askCell(io: Console, { rules }: View, span: number): Promise<Cell> {
	const rangeOf = (axis: keyof Cell): string[] => [0, span - 1].map((at) => makeLabel(rules, axis, at));
	const read = (axis: keyof Cell, answer: string): Result<number> => {
		const at = parseLabel(rules, axis, answer);
		return at !== null && at < span
			? accept(at)
			: refuse(
					'bad-text',
					`${quoted(answer)} is not a ${axis} from ${rangeOf(axis).join(' to ')}.${alphabetNote(answer)}`,
				);
	};
	const wholeCell = isNumbered(rules) ? /\p{N}\P{N}+\p{N}/u : /\p{L}\P{N}*\p{N}|\p{N}\P{L}*\p{L}/u;
	const row = await askUntil<Cell | number>(io, `Choose a row    [${rangeOf('row').join('-')}]: `, (answer) =>
		wholeCell.test(answer) ? parseCell(rules, answer) : read('row', answer),
	);
	if (typeof row !== 'number') return row;
	const prompt = `Choose a column [${rangeOf('column').join('-')}]: `;
	return { row, column: await askUntil(io, prompt, (answer) => read('column', answer)) };
}
