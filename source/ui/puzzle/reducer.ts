import { judgeAnswer, type PuzzleVerdict } from '../../coach/puzzles/puzzle.js';
import { type Cell, sameCell } from '../../engine/cell.js';
import { parseCell } from '../../engine/notation.js';
import type { PosedPuzzle } from '../../practice/puzzles.js';
import { scrollsHelp } from '../components/help.js';
import { arrows, enterOrSpace, type Keymap, type Run, runKey } from '../keymap.js';
import { isQuit, type Key, type Paste, stepped } from '../keys.js';
import { cellField, edit, pastedInto } from '../text-input.js';

export type PuzzleState = {
	readonly posed: PosedPuzzle;
	readonly cursor: Cell;
	/** Null until the puzzle is answered. */
	readonly verdict: PuzzleVerdict | null;
	/** A cell, while it is being typed. */
	readonly typed: string | null;
	/** Why the last key did nothing. */
	readonly warning: string | null;
	readonly showsHelp: boolean;
	readonly exit: 'next' | 'menu' | 'quit' | null;
};

export type PuzzleEvent = { readonly key: Key } | Paste | { readonly clicked: Cell };

/** The cursor starts on a cell that has been shot, so that an Enter which is held down answers nothing. */
export function startPuzzle(posed: PosedPuzzle): PuzzleState {
	const cursor = posed.exercise.position.shots.at(-1)?.cell ?? { row: 0, column: 0 };
	return { posed, cursor, verdict: null, typed: null, warning: null, showsHelp: false, exit: null };
}

export function reducePuzzle(before: PuzzleState, event: PuzzleEvent): PuzzleState {
	if (before.exit) return before;
	const state = { ...before, warning: null };
	const { typed, verdict, cursor } = state;
	if ('paste' in event) return typed === null ? before : { ...state, typed: pastedInto(cellField, typed, event.paste) };
	if ('clicked' in event) {
		const aimed = { ...state, cursor: event.clicked, typed: null };
		return !verdict && sameCell(cursor, event.clicked) ? fire(aimed) : aimed;
	}
	if (state.showsHelp && !isQuit(event.key)) return { ...state, showsHelp: scrollsHelp(event.key) };
	return typed === null ? runKey(keymapOf(state), state, event.key) : type(state, typed, event.key);
}

const exit =
	(way: PuzzleState['exit']): Run<PuzzleState> =>
	(it) => ({ ...it, exit: way });

const aim: Run<PuzzleState> = (it, key) => ({
	...it,
	cursor: stepped(it.cursor, key, it.posed.exercise.position.rules.size),
});

const closing: Keymap<PuzzleState> = [
	{ keys: ['escape'], run: exit('menu'), bar: 'menu', help: 'menu' },
	{ keys: ['?'], run: (it) => ({ ...it, showsHelp: true }), bar: 'help' },
	{ keys: ['q'], run: exit('quit'), bar: 'quit', help: 'quit' },
];

export const whileSolving: Keymap<PuzzleState> = [
	{ keys: arrows, run: aim, bar: 'aim', help: 'aim', isMinor: true },
	{ keys: enterOrSpace, run: fire, bar: 'fire', help: 'fire, or click twice' },
	{ keys: [':'], run: (it) => ({ ...it, typed: '' }), bar: 'type', help: 'type a cell: b7', isMinor: true },
	...closing,
];

export function keymapOf({ verdict }: PuzzleState): Keymap<PuzzleState> {
	if (!verdict) return whileSolving;
	return [
		{ keys: [...enterOrSpace, 'n'], run: exit('next'), bar: 'next' },
		{ keys: arrows, run: aim, bar: 'see the odds', isMinor: true },
		...closing,
	];
}

function fire(state: PuzzleState): PuzzleState {
	const verdict = judgeAnswer(state.posed.puzzle, state.cursor);
	return verdict.ok ? { ...state, verdict: verdict.value, typed: null } : { ...state, warning: verdict.message };
}

/** After a mistake the prompt stays, so that a second Enter doesn't fire at the cursor. */
function type(state: PuzzleState, typed: string, key: Key): PuzzleState {
	const edited = edit(cellField, typed, key);
	if (edited !== 'submit') return { ...state, typed: edited === 'cancel' ? null : edited.text };
	const cell = parseCell(state.posed.puzzle.knowledge.rules, typed);
	return cell.ok ? fire({ ...state, cursor: cell.value, typed: '' }) : { ...state, typed: '', warning: cell.message };
}
