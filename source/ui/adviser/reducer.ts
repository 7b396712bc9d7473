import type { Advice } from '../../coach/advice.js';
import { type CalledShot, realOpponent, withShot } from '../../coach/adviser.js';
import { readShotList } from '../../coach/shot-list.js';
import type { Cell } from '../../engine/cell.js';
import { parseCell } from '../../engine/notation.js';
import { canBeDamaged } from '../../engine/rules.js';
import { hitsOn, type Knowledge, shipsAfloat, shotsFired } from '../../engine/view.js';
import { countOf, readingOf, warningsOf } from '../../text/shot-list.js';
import type { Notice } from '../components/frame.js';

import { arrows, enterOrSpace, type Keymap, type Run, runKey, tabs } from '../keymap.js';
import { cycled, isQuit, type Key, type Paste, stepped } from '../keys.js';
import { cellField, edit, pastedInto } from '../text-input.js';

export type AdviserState = {
	/** What was known after each answer, oldest first. Undo drops the last. */
	readonly history: readonly Knowledge[];
	readonly cursor: Cell;
	/** The answer that is being given, while the player says which ship it names. */
	readonly naming: { readonly answer: 'hit' | 'sunk'; readonly ship: number } | null;
	/** A cell, while it is being typed. */
	readonly typed: string | null;
	/** The cursor goes to the best shot when that is known, unless the player has aimed since the last mark. */
	readonly followsAdvice: boolean;
	/** What is waiting for a yes: clearing the board, or leaving marks that are not kept. */
	readonly asking: Exit | 'clear' | null;
	readonly exit: Exit | null;
	/** A list with a Russian board's rows has been pasted. */
	readonly hasCyrillicRows: boolean;
	/** False while the disk is refusing the marks. */
	readonly isSaved: boolean;
	/** What a paste gave, or why the last key did nothing. The next key clears it. */
	readonly message: Notice | null;
	/** Keys typed ahead, from one that asks for the best shot before it is known. */
	readonly waiting: readonly (Key | Paste)[];
};

const toBest: readonly Key[] = ['tab', ...enterOrSpace];

type Exit = 'menu' | 'quit';

/** `advice` is null while it is being worked out. An event without keys says that it has arrived. */
export type AdviserEvent =
	| { readonly keys: readonly (Key | Paste)[]; readonly advice: Advice | null }
	| { readonly clicked: Cell }
	| { readonly saveFault: string | null };

export function startAdviser(history: readonly Knowledge[]): AdviserState {
	const atRest = { naming: null, typed: null, asking: null, exit: null, message: null, waiting: [] };
	return {
		history,
		cursor: { row: 0, column: 0 },
		followsAdvice: true,
		isSaved: true,
		hasCyrillicRows: false,
		...atRest,
	};
}

export function knownIn({ history }: AdviserState): Knowledge {
	return history[history.length - 1];
}

export function reduceAdviser(before: AdviserState, event: AdviserEvent): AdviserState {
	if ('saveFault' in event) {
		const state = { ...before, isSaved: event.saveFault === null };
		return event.saveFault && before.isSaved ? warned(state, event.saveFault) : state;
	}
	if ('clicked' in event)
		return { ...aimedAt(before, event.clicked), naming: null, typed: null, message: null, asking: null };
	// With no mark to come, leaving doesn't wait behind other keys.
	const isIdle = before.waiting.every((key) => toBest.includes(key as Key));
	const leavesNow = isIdle && event.keys.some((key) => isQuit(key) || key === 'escape');
	const keys = leavesNow ? event.keys : [...before.waiting, ...event.keys];
	let state: AdviserState = { ...before, waiting: [] };
	if (state.followsAdvice && event.advice?.best) state = aimedAt(state, event.advice.best);
	for (const [place, key] of keys.entries()) {
		const advice = knownIn(state) === knownIn(before) ? event.advice : null;
		const isAiming = state.naming === null && state.typed === null && state.asking === null;
		const wantsBest = isAiming && toBest.includes(key as Key);
		if (wantsBest && !advice) return { ...state, waiting: keys.slice(place) };
		state = press(state, key, advice?.best ?? null);
	}
	return state;
}

function press(before: AdviserState, key: Key | Paste, best: Cell | null): AdviserState {
	const state = { ...before, message: null, asking: null };
	if (typeof key !== 'string') return paste(state, key.paste);
	return state.typed === null ? runKey(keymapOf(before, best), state, key) : type(state, state.typed, key);
}

function aimedAt(state: AdviserState, cursor: Cell): AdviserState {
	return { ...state, cursor, followsAdvice: false };
}

function marked(state: AdviserState, history: readonly Knowledge[]): AdviserState {
	return { ...state, history, naming: null, typed: null, followsAdvice: true };
}

function warned(state: AdviserState, text: string): AdviserState {
	return { ...state, message: { text, role: 'warning' } };
}

/** A cell fills the prompt if that is open. Anything else is a list of shots, which is taken whole or not at all. */
function paste(state: AdviserState, text: string): AdviserState {
	const { rules } = knownIn(state);
	const list = readShotList(rules, text, knownIn(state));
	const typed = state.typed === null || list.ok ? state.typed : pastedInto(cellField, state.typed, text);
	if (typed !== state.typed) return { ...state, typed };
	if (!list.ok) return warned(state, `Nothing was pasted. Line ${list.line}: ${list.message}`);
	const report = [countOf(list.value), readingOf(list.value), ...warningsOf(list.value, 1)].filter(Boolean);
	const message: Notice = { text: report.join(' '), role: report.length > 1 ? 'warning' : 'good' };
	return {
		...marked(state, [...state.history, ...list.value.history]),
		message,
		hasCyrillicRows: state.hasCyrillicRows || list.value.hasCyrillicRows,
	};
}

/** The cursor goes back to the mark, which is usually about to be corrected. */
function undo(state: AdviserState): AdviserState {
	const last = shotsFired(knownIn(state)).at(-1);
	return last ? aimedAt({ ...state, history: state.history.slice(0, -1) }, last.cell) : state;
}

export function keymapOf(state: AdviserState, best: Cell | null = null): Keymap<AdviserState> {
	const { history, naming, asking, isSaved } = state;
	const { rules } = knownIn(state);
	const afloat = shipsAfloat(knownIn(state), realOpponent);
	const hasMarks = history.length > 1;
	function leave(exit: Exit): Run<AdviserState> {
		return (it) => (isSaved || !hasMarks || asking ? { ...it, exit } : { ...it, asking: exit });
	}
	if (asking) {
		return [
			{ keys: ['y'], run: asking === 'clear' ? (it) => marked(it, history.slice(0, 1)) : leave(asking), bar: 'yes' },
			{ keys: ['n'], run: (it) => it, bar: 'no' },
			{ keys: ['q'], run: leave('quit') },
		];
	}
	if (naming) {
		const { ship } = naming;
		const another: Run<AdviserState> = (it, key) => ({ ...it, naming: { ...naming, ship: cycled(afloat, ship, key) } });
		return [
			{ keys: [...arrows, ...tabs], run: another, bar: 'another ship' },
			{ keys: enterOrSpace, run: (it) => answer(it, naming.answer, ship), bar: 'yes' },
			{ keys: ['escape'], run: (it) => ({ ...it, naming: null }), bar: 'cancel' },
			{ keys: ['q'], run: leave('quit') },
		];
	}
	const aim: Run<AdviserState> = (it, key) => aimedAt(it, stepped(it.cursor, key, rules.size));
	const sink: Run<AdviserState> = (it) => askWhichShip(it, 'sunk', afloat);
	const hit: Run<AdviserState> = (it) => (rules.nameHits ? askWhichShip(it, 'hit', afloat) : answer(it, 'hit', null));
	return [
		{ keys: arrows, run: aim, bar: 'aim', isMinor: true },
		{ keys: toBest, run: (it) => aimedAt(it, best ?? it.cursor), bar: 'best', isMinor: true },
		{ keys: ['m'], run: (it) => answer(it, 'miss', null), bar: 'miss' },
		canBeDamaged(rules) ? { keys: ['x'], run: hit, bar: 'hit' } : { keys: ['x'], run: sink },
		{ keys: ['s'], run: sink, bar: 'sunk' },
		{ keys: ['u', 'backspace'], run: undo, bar: () => hasMarks && 'undo' },
		{ keys: ['n'], run: (it) => ({ ...it, asking: hasMarks ? 'clear' : null }), bar: () => hasMarks && 'new' },
		{ keys: [':'], run: (it) => ({ ...it, typed: '' }), bar: 'type', isMinor: true },
		{ keys: ['escape'], run: leave('menu'), bar: 'menu' },
		{ keys: ['q'], run: leave('quit'), bar: 'quit' },
	];
}

function type(state: AdviserState, typed: string, key: Key): AdviserState {
	const edited = edit(cellField, typed, key);
	if (edited !== 'submit') return { ...state, typed: edited === 'cancel' ? null : edited.text };
	const cell = parseCell(knownIn(state).rules, typed);
	return cell.ok ? aimedAt({ ...state, typed: null }, cell.value) : warned({ ...state, typed: '' }, cell.message);
}

/** It starts at the first ship that could be meant, and at one that is damaged before any other. */
function askWhichShip(state: AdviserState, said: 'hit' | 'sunk', afloat: readonly number[]): AdviserState {
	const damaged = afloat.filter((ship) => hitsOn(knownIn(state), realOpponent, ship).length > 0);
	const ship = [...damaged, ...afloat].find(
		(it) => withShot(knownIn(state), { cell: state.cursor, answer: said, ship: it }).ok,
	);
	if (ship !== undefined) return { ...state, followsAdvice: false, naming: { answer: said, ship } };
	return warned(
		state,
		said === 'hit' ? 'No ship can be hit there and stay afloat.' : 'No ship can sink there. Mark its other hits first.',
	);
}

function answer(state: AdviserState, said: CalledShot['answer'], ship: number | null): AdviserState {
	const next = withShot(knownIn(state), { cell: state.cursor, answer: said, ship });
	if (next.ok) return marked(state, [...state.history, next.value]);
	// A key that bounces meets the last mark, and a warning of that would hide the advice that is on its way.
	return state.followsAdvice && next.code === 'already-shot' ? state : warned(state, next.message);
}
