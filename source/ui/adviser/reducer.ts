import type { Advice } from '../../coach/advice.js';
import { type CalledShot, nothingKnown, realOpponent, withShot } from '../../coach/adviser.js';
import type { Cell } from '../../engine/cell.js';
import { parseCell } from '../../engine/notation.js';
import { canBeDamaged, type Rules } from '../../engine/rules.js';
import { hitsOn, type Knowledge, shipsAfloat } from '../../engine/view.js';
import { arrows, enterOrSpace, type Keymap, type Run, runKey, tabs } from '../keymap.js';
import { cycled, type Key, stepped } from '../keys.js';
import { cellField, edit } from '../text-input.js';

export type AdviserState = {
	/** What was known after each answer, oldest first. Undo drops the last. */
	readonly history: readonly Knowledge[];
	readonly cursor: Cell;
	/** The answer that is being given, while the player says which ship it names. */
	readonly naming: { readonly answer: 'hit' | 'sunk'; readonly ship: number } | null;
	/** A cell, while it is being typed. */
	readonly typed: string | null;
	/** The way out, which must be confirmed if there are marks to lose. */
	readonly leaving: { readonly to: 'menu' | 'quit'; readonly isConfirmed: boolean } | null;
	readonly warning: string | null;
	/** Keys typed ahead, from one that asks for the best shot before it is known. */
	readonly waiting: readonly Key[];
};

/** `advice` is null while it is being worked out. An event without keys says that it has arrived. */
export type AdviserEvent =
	{ readonly keys: readonly Key[]; readonly advice: Advice | null } | { readonly clicked: Cell };

export function startAdviser(rules: Rules): AdviserState {
	const atRest = { naming: null, typed: null, leaving: null, warning: null, waiting: [] };
	return { history: [nothingKnown(rules)], cursor: { row: 0, column: 0 }, ...atRest };
}

export function knownIn({ history }: AdviserState): Knowledge {
	return history[history.length - 1];
}

export function reduceAdviser(before: AdviserState, event: AdviserEvent): AdviserState {
	if ('clicked' in event)
		return { ...before, cursor: event.clicked, naming: null, typed: null, warning: null, leaving: null };
	// With no marks to lose, leaving doesn't wait behind other keys.
	const leavesNow = before.history.length === 1 && event.keys.some((key) => key === 'q' || key === 'escape');
	const keys = leavesNow ? event.keys : [...before.waiting, ...event.keys];
	let state: AdviserState = { ...before, waiting: [] };
	for (const [place, key] of keys.entries()) {
		const advice = knownIn(state) === knownIn(before) ? event.advice : null;
		const wantsBest = (key === 'tab' || enterOrSpace.includes(key)) && state.naming === null && state.typed === null;
		if (wantsBest && !advice) return { ...state, waiting: keys.slice(place) };
		state = press(state, key, advice?.best ?? null);
	}
	return state;
}

function press(before: AdviserState, key: Key, best: Cell | null): AdviserState {
	const state = { ...before, warning: null, leaving: before.leaving?.isConfirmed ? before.leaving : null };
	return state.typed === null ? runKey(keymapOf(before, best), state, key) : type(state, state.typed, key);
}

export function keymapOf(state: AdviserState, best: Cell | null = null): Keymap<AdviserState> {
	const { history, naming, leaving } = state;
	const { rules } = knownIn(state);
	const afloat = shipsAfloat(knownIn(state), realOpponent);
	function leave(to: 'menu' | 'quit', isConfirmed = history.length === 1): Run<AdviserState> {
		return (it) => ({ ...it, leaving: { to, isConfirmed } });
	}
	if (leaving) {
		return [
			{ keys: ['y'], run: leave(leaving.to, true), bar: 'yes' },
			{ keys: ['n'], run: (it) => it, bar: 'no' },
			{ keys: ['q'], run: leave('quit', true) },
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
	const earlier = history.length > 1 ? history.slice(0, -1) : history;
	const aim: Run<AdviserState> = (it, key) => ({ ...it, cursor: stepped(it.cursor, key, rules.size) });
	const sink: Run<AdviserState> = (it) => askWhichShip(it, 'sunk', afloat);
	const hit: Run<AdviserState> = (it) => (rules.nameHits ? askWhichShip(it, 'hit', afloat) : answer(it, 'hit', null));
	return [
		{ keys: arrows, run: aim, bar: 'aim', isMinor: true },
		{ keys: ['tab', ...enterOrSpace], run: (it) => ({ ...it, cursor: best ?? it.cursor }), bar: 'best', isMinor: true },
		{ keys: ['m'], run: (it) => answer(it, 'miss', null), bar: 'miss' },
		canBeDamaged(rules) ? { keys: ['x'], run: hit, bar: 'hit' } : { keys: ['x'], run: sink },
		{ keys: ['s'], run: sink, bar: 'sunk' },
		{ keys: ['u', 'backspace'], run: (it) => ({ ...it, history: earlier }), bar: () => history.length > 1 && 'undo' },
		{ keys: [':'], run: (it) => ({ ...it, typed: '' }), bar: 'type', isMinor: true },
		{ keys: ['escape'], run: leave('menu'), bar: 'menu', isMinor: true },
		{ keys: ['q'], run: leave('quit'), bar: 'quit' },
	];
}

function type(state: AdviserState, typed: string, key: Key): AdviserState {
	const edited = edit(cellField, typed, key);
	if (edited !== 'submit') return { ...state, typed: edited === 'cancel' ? null : edited.text };
	const cell = parseCell(knownIn(state).rules, typed);
	return cell.ok ? { ...state, cursor: cell.value, typed: null } : { ...state, typed: '', warning: cell.message };
}

/** It starts at the first ship that could be meant, and at one that is damaged before any other. */
function askWhichShip(state: AdviserState, said: 'hit' | 'sunk', afloat: readonly number[]): AdviserState {
	const damaged = afloat.filter((ship) => hitsOn(knownIn(state), realOpponent, ship).length > 0);
	const ship = [...damaged, ...afloat].find((it) => answer(state, said, it).warning === null);
	if (ship !== undefined) return { ...state, naming: { answer: said, ship } };
	return {
		...state,
		warning:
			said === 'hit'
				? 'No ship can be hit there and stay afloat.'
				: 'No ship can sink there. Mark its other hits first.',
	};
}

function answer(state: AdviserState, said: CalledShot['answer'], ship: number | null): AdviserState {
	const next = withShot(knownIn(state), { cell: state.cursor, answer: said, ship });
	return next.ok
		? { ...state, history: [...state.history, next.value], naming: null }
		: { ...state, warning: next.message };
}
