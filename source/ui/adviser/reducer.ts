import type { Advice } from '../../coach/advice.js';
import { type CalledShot, nothingKnown, realOpponent, withShot } from '../../coach/adviser.js';
import type { Cell } from '../../engine/cell.js';
import { type Knowledge, shipsAfloat } from '../../engine/knowledge.js';
import { parseCell } from '../../engine/parse.js';
import { canBeDamaged, type Rules } from '../../engine/rules.js';
import { hitsOn } from '../../engine/view.js';
import { cycled, isFireKey, type Key, stepOf, stepped } from '../keys.js';
import { cellField, edit } from '../text-input.js';

export type AdviserState = {
	/** What was known after each answer, oldest first. Undo drops the last. */
	readonly history: readonly Knowledge[];
	readonly cursor: Cell;
	/** The answer that is being given, while the player says which ship it names. */
	readonly naming: { readonly answer: 'hit' | 'sunk'; readonly ship: number } | null;
	/** A cell, while it is being typed. */
	readonly typed: string | null;
	/** The way out that waits to be confirmed. */
	readonly leaving: 'menu' | 'quit' | null;
	readonly warning: string | null;
	/** Keys typed ahead, from one that asks for the best shot before it is known. */
	readonly waiting: readonly Key[];
};

/** `advice` is null while it is being worked out. An event without keys says that it has arrived. */
export type AdviserEvent =
	{ readonly keys: readonly Key[]; readonly advice: Advice | null } | { readonly clicked: Cell };

export function startAdviser(rules: Rules): AdviserState {
	return {
		history: [nothingKnown(rules)],
		cursor: { row: 0, column: 0 },
		naming: null,
		typed: null,
		leaving: null,
		warning: null,
		waiting: [],
	};
}

export function knownIn({ history }: AdviserState): Knowledge {
	return history[history.length - 1];
}

export function reduceAdviser(before: AdviserState, event: AdviserEvent): AdviserState {
	if ('clicked' in event)
		return { ...before, cursor: event.clicked, naming: null, typed: null, warning: null, leaving: null };
	const keys = [...before.waiting, ...event.keys];
	let state: AdviserState = { ...before, waiting: [] };
	for (const [place, key] of keys.entries()) {
		const advice = knownIn(state) === knownIn(before) ? event.advice : null;
		const wantsBest = (key === 'tab' || isFireKey(key)) && state.naming === null && state.typed === null;
		if (wantsBest && !advice) return { ...state, waiting: keys.slice(place) };
		state = press(state, key, advice?.best ?? null);
	}
	return state;
}

function press(before: AdviserState, key: Key, best: Cell | null): AdviserState {
	const state = { ...before, warning: null, leaving: null };
	if (before.leaving) return state;
	if (state.typed !== null) return type(state, state.typed, key);
	if (key === 'q') return { ...state, leaving: 'quit' };
	const { rules } = knownIn(state);
	const afloat = shipsAfloat(knownIn(state), realOpponent);
	const step = stepOf(key);
	if (state.naming) {
		const { naming } = state;
		if (isFireKey(key)) return answer(state, naming.answer, naming.ship);
		if (key === 'escape') return { ...state, naming: null };
		const way = step ? (step.row + step.column < 0 ? 'backtab' : 'tab') : key;
		return way.endsWith('tab') ? { ...state, naming: { ...naming, ship: cycled(afloat, naming.ship, way) } } : state;
	}
	if (step) return { ...state, cursor: stepped(state.cursor, step, rules.size) };
	if (key === 'escape') return { ...state, leaving: 'menu' };
	if (key === ':') return { ...state, typed: '' };
	if (key === 'm') return answer(state, 'miss', null);
	if (key === 'x' && canBeDamaged(rules))
		return rules.nameHits ? askWhichShip(state, 'hit', afloat) : answer(state, 'hit', null);
	if (key === 's' || key === 'x') return askWhichShip(state, 'sunk', afloat);
	if (key === 'u' || key === 'backspace')
		return { ...state, history: state.history.slice(0, Math.max(1, state.history.length - 1)) };
	return best && (key === 'tab' || isFireKey(key)) ? { ...state, cursor: best } : state;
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
