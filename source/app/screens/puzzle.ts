import { judgeAnswer, type PuzzleVerdict } from '../../coach/puzzles/puzzle.js';
import { type Cell, sameCell } from '../../engine/cell.js';
import { parseCell } from '../../engine/notation.js';
import { forScreen } from '../../engine/rules.js';
import { makeView, ownTurn, type View } from '../../engine/view.js';
import type { PuzzleRecord } from '../../history/puzzle-progress.js';
import { leastWidthForNotes } from '../../layout/board.js';
import { singleBoard } from '../../layout/scroll.js';
import type { PosedPuzzle } from '../../practice/puzzles.js';
import { type Notice, strong, warning } from '../../text/notice.js';
import { aboutPuzzles, puzzleTitle, questionOf, reasonSentences, runFor, verdictSentence } from '../../text/puzzles.js';
import { command } from '../core/commands.js';
import { helpKey, here, type Legend } from '../core/help.js';
import { arrows, back, does, enterOrSpace, type Keymap, quit, type Run } from '../core/keymap.js';
import { type Key, stepped } from '../core/keys.js';
import type { Logic, Next } from '../core/screen.js';
import { cellField, edit, pastedInto, promptFor, promptKeys } from '../core/text-input.js';
import { aimText, pressWhileAiming, type TypesCells } from '../core/typed-cell.js';

export type PuzzleScreen = TypesCells & {
	readonly type: 'puzzle';
	readonly posed: PosedPuzzle;
	readonly view: View;
	readonly title: string;
	readonly record: PuzzleRecord;
	readonly cursor: Cell;
	/** Null until the puzzle is answered. */
	readonly verdict: PuzzleVerdict | null;
	/** The text at the prompt for a cell, while that is open. */
	readonly typed: string | null;
	/** Why the last key did nothing. */
	readonly mistake?: string;
};

/** The cursor starts on a cell that has been shot, so that an Enter which is held down answers nothing. */
export function startPuzzle({ puzzle, ...given }: PosedPuzzle, record: PuzzleRecord): PuzzleScreen {
	const knowledge = { ...puzzle.knowledge, rules: forScreen(puzzle.knowledge.rules) };
	const posed = { ...given, puzzle: { ...puzzle, knowledge } };
	const cursor = posed.exercise.position.shots.at(-1)?.cell ?? here;
	return {
		type: 'puzzle',
		posed,
		view: makeView(knowledge, ownTurn),
		title: puzzleTitle(posed.exercise, record.progress),
		record,
		cursor,
		verdict: null,
		typed: null,
	};
}

const marks: Legend[] = [
	[{ cursor: here }, 'your aim'],
	[{ better: [here] }, 'a best shot'],
	[{ content: 'miss' }, 'miss'],
	[{ content: 'hit' }, 'hit, still afloat'],
	[{ content: 'sunk' }, 'sunk'],
];

const aimAt = (state: PuzzleScreen, cursor: Cell): PuzzleScreen => ({ ...state, cursor });
const refuse = (state: PuzzleScreen, mistake: string): PuzzleScreen => ({ ...state, mistake });
const aim: Run<PuzzleScreen> = (it, key) => aimAt(it, stepped(it.cursor, key, it.view.rules.size));

const closing: Keymap<PuzzleScreen> = [
	{ ...back, bar: 'menu', help: 'menu' },
	helpKey(({ view }) => ({
		keymap: whileSolving,
		legend: { rules: view.rules, marks },
		topic: 'Puzzles',
		sentences: aboutPuzzles,
	})),
	quit,
];

const whileSolving: Keymap<PuzzleScreen> = [
	{ keys: arrows, run: aim, bar: 'aim', help: 'aim', isMinor: true },
	{ keys: enterOrSpace, run: fire, bar: 'fire', help: 'fire', mouse: ', or click twice' },
	{ keys: [':'], run: (it) => ({ ...it, typed: '' }), bar: 'type', help: 'type a cell: b7', isMinor: true },
	...closing,
];

const onceAnswered: Keymap<PuzzleScreen> = [
	{
		keys: [...enterOrSpace, 'n'],
		run: does(command('nextPuzzle')),
		bar: (it) => (hasEndedRun(it) ? 'new run' : 'next'),
	},
	{ keys: arrows, run: aim, bar: 'see the odds', isMinor: true },
	...closing,
];

function hasEndedRun({ posed, record, verdict }: PuzzleScreen): boolean {
	return runFor(posed.exercise, record.progress, verdict !== null)?.livesLeft === 0;
}

function keymap({ typed, verdict }: PuzzleScreen): Keymap<PuzzleScreen> {
	return typed !== null ? promptKeys('fire') : verdict ? onceAnswered : whileSolving;
}

function fire(state: PuzzleScreen): Next<PuzzleScreen> {
	const verdict = judgeAnswer(state.posed.puzzle, state.cursor);
	if (!verdict.ok) return refuse(state, verdict.message);
	return [{ ...state, verdict: verdict.value, typed: null }, command('recordAnswer', verdict.value)];
}

/** After a mistake the prompt stays, so that a second Enter doesn't fire at the cursor. */
function type(state: PuzzleScreen, typed: string, key: Key): Next<PuzzleScreen> {
	const edited = edit(cellField, typed, key);
	if (edited !== 'submit') return { ...state, typed: edited === 'cancel' ? null : edited.text };
	const cell = parseCell(state.view.rules, typed);
	return cell.ok ? fire({ ...state, cursor: cell.value, typed: '' }) : { ...state, typed: '', mistake: cell.message };
}

function noticeOf({ posed: { exercise, puzzle }, view, verdict, typed, mistake }: PuzzleScreen, width: number): Notice {
	if (typed !== null) return promptFor(cellField, typed, mistake);
	if (mistake) return warning(mistake);
	if (!verdict) return strong(questionOf(exercise, puzzle));
	// A narrow window has no panel for the reasons, so the first of them goes here.
	const reasons = width < leastWidthForNotes ? reasonSentences(puzzle, verdict).slice(0, 1) : [];
	return {
		text: [verdictSentence(view.rules, verdict), ...reasons].join(' '),
		tone: verdict.fault ? 'disaster' : 'triumph',
	};
}

/** One puzzle: the position, and once the player has fired, the odds and the reason. */
export const puzzleScreen: Logic<PuzzleScreen> = {
	captions(state, { viewport }) {
		const { posed, view, title, record, cursor, verdict } = state;
		return {
			title: `Puzzles · ${title.toLowerCase()}${record.fault ? ' · not saved' : ''}`,
			status: aimText(view, posed.puzzle.target, cursor, verdict ? posed.puzzle.assessment.analysis.odds : undefined),
			notice: noticeOf(state, viewport.width),
		};
	},
	keymap,
	takesText: ({ typed }) => typed !== null,
	update(before, event) {
		const state = { ...before, mistake: undefined, typedCell: '' };
		const { typed, verdict, cursor } = state;
		if (event.type === 'recordAnswer') return { ...before, record: event.value };
		if (event.type === 'paste' && typed !== null) return { ...state, typed: pastedInto(cellField, typed, event.text) };
		if (event.type === 'click' && event.button === 'left') {
			const aimed = { ...state, cursor: event.cell, typed: null };
			return !verdict && sameCell(cursor, event.cell) ? fire(aimed) : aimed;
		}
		if (!('key' in event)) return before;
		if (typed !== null) return type(state, typed, event.key);
		const reader = { rules: state.view.rules, keymap: keymap(state), aimAt, refuse };
		return pressWhileAiming(reader, { ...state, typedCell: before.typedCell }, event.key);
	},
	scrolling: ({ view, cursor }, space) => singleBoard(view.rules, space, cursor),
};
