import type { Advice } from '../../coach/advice.js';
import { type CalledShot, realOpponent, withShot } from '../../coach/adviser.js';
import { readShotList } from '../../coach/shot-list.js';
import type { Cell } from '../../engine/cell.js';
import type { Hider } from '../../engine/fleet.js';
import { parseCell, shipTitle } from '../../engine/notation.js';
import { canBeDamaged } from '../../engine/rules.js';
import { counted } from '../../engine/text.js';
import { hitsOn, type Knowledge, shipsAfloat, shotsFired } from '../../engine/view.js';
import { singleBoard } from '../../layout/scroll.js';
import { hintOf } from '../../text/advice.js';
import { muted, type Notice, strong, warning } from '../../text/notice.js';
import { countOf, readingOf, warningsOf } from '../../text/shot-list.js';
import { type CommandReply, command, task } from '../core/commands.js';
import { here } from '../core/help.js';
import { arrows, enterOrSpace, type Keymap, type Run, runKey, tabs } from '../core/keymap.js';
import { cycled, type Input, isQuit, type Key, stepped } from '../core/keys.js';
import { defer, type Logic, type Next, partsOf, pop } from '../core/screen.js';
import { cellField, edit, pastedInto, promptFor, promptKeys } from '../core/text-input.js';
import { aimText, hasDigit, pressWhileAiming, type TypesCells } from '../core/typed-cell.js';

export type Adviser = TypesCells & {
	readonly type: 'adviser';
	/** What was known after each answer, oldest first. Undo drops the last. */
	readonly history: readonly Knowledge[];
	readonly hider: Hider;
	readonly cursor: Cell;
	/** The answer that is being given, while the player says which ship it names. */
	readonly naming: { readonly answer: 'hit' | 'sunk'; readonly ship: number } | null;
	/** The text at the prompt for a cell, while that is open. */
	readonly typed: string | null;
	/** The cursor goes to the best shot when that is known, unless the player has aimed since the last mark. */
	readonly followsAdvice: boolean;
	/** What is waiting for a yes: clearing the board, or leaving marks that are not kept. */
	readonly asking: 'clear' | 'back' | 'quit' | null;
	/** A list with a Russian board's rows has been pasted. */
	readonly hasCyrillicRows: boolean;
	/** False while the disk is refusing the marks. */
	readonly isSaved: boolean;
	/** What a paste gave, or why the last key did nothing. The next key clears it. */
	readonly feedback: Notice | null;
	/** The latest advice, and what it was for. Its odds stay up while the next are worked out. */
	readonly latest: { readonly knowledge: Knowledge; readonly advice: Advice } | null;
};

const toBest: readonly Key[] = ['tab', ...enterOrSpace];

/** `fault` says why the marks that were kept could not be read. */
export function startAdviser(history: readonly Knowledge[], fault: string | null, hider: Hider = 'people'): Adviser {
	return {
		type: 'adviser',
		history,
		hider,
		cursor: here,
		naming: null,
		typed: null,
		followsAdvice: true,
		asking: null,
		hasCyrillicRows: false,
		isSaved: fault === null,
		feedback: fault === null ? null : warning(fault),
		latest: null,
	};
}

export function knownIn({ history }: Adviser): Knowledge {
	return history[history.length - 1];
}

/** Null while the advice for the marks as they stand is being worked out. */
export function adviceIn(state: Adviser): Advice | null {
	return state.latest?.knowledge === knownIn(state) ? state.latest.advice : null;
}

/** Follows a game on a real board: the player marks each answer, and sees the odds and the best shot. */
export const adviser: Logic<Adviser> = {
	captions: (state) => ({
		title: `Adviser · ${counted(state.history.length - 1, 'shot')}${state.isSaved ? '' : ' · not saved'}`,
		status: aimText(knownIn(state), realOpponent, state.cursor, adviceIn(state)?.odds),
		notice: noticeOf(state),
	}),
	keymap: keymapOf,
	takesText: ({ typed }) => typed !== null,
	update(before, event, { typedAhead }) {
		if ('value' in event) return takeReply(before, event);
		const [state, ...effects] = partsOf(receive(before, event, typedAhead));
		return [followed(state), knownIn(state) !== knownIn(before) && command('saveMarks', knownIn(state)), ...effects];
	},
	needs: (state) => [task('advice', { knowledge: knownIn(state), hider: state.hider })],
	scrolling: (state, space) => singleBoard(knownIn(state).rules, space, state.cursor),
};

function takeReply(state: Adviser, reply: CommandReply): Adviser {
	if (reply.type === 'advice')
		return followed({ ...state, latest: { knowledge: reply.input.knowledge, advice: reply.value } });
	if (reply.type !== 'saveMarks') return state;
	return reply.value && state.isSaved
		? warned({ ...state, isSaved: false }, reply.value)
		: { ...state, isSaved: !reply.value };
}

function followed(state: Adviser): Adviser {
	const best = state.followsAdvice && adviceIn(state)?.best;
	return best ? aimedAt(state, best) : state;
}

function receive(before: Adviser, input: Input, typedAhead: readonly Input[]): Next<Adviser> {
	const state = { ...before, feedback: null, asking: null, typedCell: '' };
	if (input.type === 'click') return { ...aimedAt(state, input.cell), naming: null, typed: null };
	if (input.type === 'paste') return paste(state, input.text);
	if (!('key' in input)) return before;
	if (state.typed !== null) return type(state, state.typed, input.key);
	if (!before.naming && !before.asking && wantsBest(input) && !adviceIn(state)) {
		// A key that asks for the best shot waits for it, unless the player is leaving without another mark.
		const next = typedAhead.find((it) => !wantsBest(it));
		const isLeaving = next?.type === 'key' && (isQuit(next) || next.key === 'escape');
		return [before, !isLeaving && defer];
	}
	const [{ rules }, keymap] = [knownIn(state), keymapOf(before)];
	if (before.naming || before.asking) return runKey(keymap, state, input.key) ?? state;
	const reader = { rules, keymap, actions: [...'mxs', ...enterOrSpace], aimAt: aimedAt, refuse: warned };
	return pressWhileAiming(reader, { ...state, typedCell: before.typedCell }, input.key);
}

function wantsBest(input: Input): boolean {
	return input.type === 'key' && toBest.includes(input.key);
}

function noticeOf(state: Adviser): Notice {
	const [{ rules }, advice] = [knownIn(state), adviceIn(state)];
	const { typed, feedback, asking, naming } = state;
	if (typed !== null) return promptFor(cellField, typed, feedback?.text);
	if (feedback?.tone === 'good' && advice) return { text: `${feedback.text} ${hintOf(rules, advice)}`, tone: 'accent' };
	if (feedback) return feedback;
	if (asking)
		return warning(
			asking === 'clear' ? 'Clear these marks for a new game?' : 'Leave the adviser? These marks are not kept.',
		);
	if (naming)
		return strong(
			`Did it ${naming.answer === 'hit' ? 'hit' : 'sink'} ${shipTitle(rules, naming.ship)} (length ${rules.ships[naming.ship]})?`,
		);
	return advice ? { text: hintOf(rules, advice), tone: 'accent' } : muted('Counting layouts...');
}

function aimedAt(state: Adviser, cursor: Cell): Adviser {
	return { ...state, cursor, followsAdvice: false };
}

function marked(state: Adviser, history: readonly Knowledge[]): Adviser {
	return { ...state, history, naming: null, typed: null, followsAdvice: true };
}

function warned(state: Adviser, text: string): Adviser {
	return { ...state, feedback: warning(text) };
}

/** A cell fills the prompt if that is open. Anything else is a list of shots, which is taken whole or not at all. */
function paste(state: Adviser, text: string): Adviser {
	const { rules } = knownIn(state);
	const list = readShotList(rules, text, knownIn(state));
	const typed = state.typed === null || list.ok ? state.typed : pastedInto(cellField, state.typed, text);
	if (typed !== state.typed) return { ...state, typed };
	if (!list.ok) return warned(state, `Nothing was pasted. Line ${list.line}: ${list.message}`);
	const report = [countOf(list.value), readingOf(list.value), ...warningsOf(list.value, 1)].filter(Boolean);
	const feedback: Notice = { text: report.join(' '), tone: report.length > 1 ? 'warning' : 'good' };
	return {
		...marked(state, [...state.history, ...list.value.history]),
		feedback,
		hasCyrillicRows: state.hasCyrillicRows || list.value.hasCyrillicRows,
	};
}

/** The cursor goes back to the mark, which is usually about to be corrected. */
function undo(state: Adviser): Adviser {
	const last = shotsFired(knownIn(state)).at(-1);
	return last ? aimedAt({ ...state, history: state.history.slice(0, -1) }, last.cell) : state;
}

function keymapOf(state: Adviser): Keymap<Adviser> {
	if (state.typed !== null) return promptKeys('aim');
	const { history, naming, asking, isSaved } = state;
	const { rules } = knownIn(state);
	const afloat = shipsAfloat(knownIn(state), realOpponent);
	const hasMarks = history.length > 1;
	function leave(way: 'back' | 'quit'): Run<Adviser> {
		return (it) =>
			isSaved || !hasMarks || asking ? [it, way === 'back' ? pop : command('quit')] : { ...it, asking: way };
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
		const another: Run<Adviser> = (it, key) => ({ ...it, naming: { ...naming, ship: cycled(afloat, ship, key) } });
		return [
			{ keys: [...arrows, ...tabs], run: another, bar: 'another ship' },
			{ keys: enterOrSpace, run: (it) => answer(it, naming.answer, ship), bar: 'yes' },
			{ keys: ['escape'], run: (it) => ({ ...it, naming: null }), bar: 'cancel' },
			{ keys: ['q'], run: leave('quit') },
		];
	}
	const aim: Run<Adviser> = (it, key) => aimedAt(it, stepped(it.cursor, key, rules.size));
	const sink: Run<Adviser> = (it) => askWhichShip(it, 'sunk', afloat);
	const hit: Run<Adviser> = (it) => (rules.nameHits ? askWhichShip(it, 'hit', afloat) : answer(it, 'hit', null));
	return [
		{ keys: arrows, run: aim, bar: 'aim', isMinor: true },
		// Enter after a typed cell leaves the cursor there.
		{
			keys: hasDigit(state.typedCell ?? '') ? ['tab'] : toBest,
			run: (it) => aimedAt(it, adviceIn(it)?.best ?? it.cursor),
			bar: 'best',
			isMinor: true,
		},
		{ keys: ['m'], run: (it) => answer(it, 'miss', null), bar: 'miss' },
		canBeDamaged(rules) ? { keys: ['x'], run: hit, bar: 'hit' } : { keys: ['x'], run: sink },
		{ keys: ['s'], run: sink, bar: 'sunk' },
		{ keys: ['u', 'backspace'], run: undo, bar: () => hasMarks && 'undo' },
		{ keys: ['n'], run: (it) => ({ ...it, asking: hasMarks ? 'clear' : null }), bar: () => hasMarks && 'new' },
		{ keys: [':'], run: (it) => ({ ...it, typed: '' }), bar: 'type', isMinor: true },
		{ keys: ['escape'], run: leave('back'), bar: 'back' },
		{ keys: ['q'], run: leave('quit'), bar: 'quit' },
	];
}

function type(state: Adviser, typed: string, key: Key): Adviser {
	const edited = edit(cellField, typed, key);
	if (edited !== 'submit') return { ...state, typed: edited === 'cancel' ? null : edited.text };
	const cell = parseCell(knownIn(state).rules, typed);
	return cell.ok ? aimedAt({ ...state, typed: null }, cell.value) : warned({ ...state, typed: '' }, cell.message);
}

/** It starts at the first ship that could be meant, and at one that is damaged before any other. */
function askWhichShip(state: Adviser, said: 'hit' | 'sunk', afloat: readonly number[]): Adviser {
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

function answer(state: Adviser, said: CalledShot['answer'], ship: number | null): Adviser {
	const next = withShot(knownIn(state), { cell: state.cursor, answer: said, ship });
	if (next.ok) return marked(state, [...state.history, next.value]);
	// A repeated key marks the same cell again. That is ignored, so that no warning hides the advice.
	return state.followsAdvice && next.code === 'already-shot' ? state : warned(state, next.message);
}
