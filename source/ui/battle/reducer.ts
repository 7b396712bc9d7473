import type { Advice } from '../../coach/advice.js';
import { sameCell } from '../../engine/cell.js';
import { isMyTurn, type View } from '../../engine/view.js';
import { hintOf } from '../../text/advice.js';
import type { Notice } from '../components/frame.js';
import { commandFor, enterOrSpace } from '../keymap.js';
import { isQuit } from '../keys.js';
import { copiedNotice } from '../terminal/clipboard.js';
import { paste, pointAt } from './commands.js';
import { keymapOf, press } from './keymap.js';
import {
	aiming,
	type BattleState,
	type BoardClick,
	type Input,
	nextTargetWarning,
	selectableSides,
	warned,
} from './state.js';

export type BattleEvent =
	| { readonly type: 'input'; readonly input: Input }
	| {
			readonly type: 'view';
			readonly view: View;
			readonly control: BattleState['control'];
			readonly nextLevel: string | null;
	  }
	| { readonly type: 'network'; readonly network: BattleState['network'] }
	| { readonly type: 'hint'; readonly advice: Advice }
	| { readonly type: 'copied' };

/** Decides when each key and click takes effect, so that none is lost and none becomes an unmeant shot. */
export function reduceBattle(state: BattleState, event: BattleEvent): BattleState {
	if (event.type === 'network') return { ...state, network: event.network };
	if (event.type === 'hint') return takeHint(state, event.advice);
	if (event.type === 'copied') return carryOn(state, copiedNotice);
	return event.type === 'input'
		? receive(state, event.input)
		: catchUp({ ...state, nextLevel: event.nextLevel }, event.view, event.control);
}

/** During the opponent's reply the cursor stays alive. An input that would act waits its turn, with all that follow it. */
function receive(state: BattleState, input: Input): BattleState {
	const wait = (): BattleState => ({ ...state, waiting: [...state.waiting, input] });
	const isBusy = state.intent !== null || !(isMyTurn(state.view) || state.view.outcome || state.control !== 'playing');
	const key = typeof input === 'string' ? input : 'cell' in input && isSecondClick(state, input) ? 'enter' : null;
	if (key && state.guard && state.waiting.length === 0 && enterOrSpace.includes(key) && !state.view.outcome) {
		if (state.guard === 'once') return warned({ ...state, guard: null }, 'Aim your shot. Enter again fires here.');
		if (state.guard === 'until-aimed') return warned(state, 'Aim your shot first.');
		if (isBusy) return state;
	}
	if (state.waiting.length > 0 || state.intent !== null) return wait();
	if (typeof input !== 'string' && 'paste' in input) return paste(state, input.paste);
	if (key === null) return pointAt(state, input as BoardClick);
	// A person may take days, so a key that waited for them would freeze the screen, and fire long after it was meant.
	if (isBusy && commandFor(keymapOf(state), key)?.waits) return state.network ? warned(state, notYourTurn) : wait();
	return press(typeof input === 'string' ? { ...state, clicked: null } : state, key);
}

const notYourTurn = 'Not your turn yet.';

function isSecondClick({ clicked, target, control }: BattleState, { side, cell }: BoardClick): boolean {
	return control === 'playing' && clicked?.side === side && side === target && sameCell(clicked.cell, cell);
}

function catchUp(state: BattleState, view: View, control: BattleState['control']): BattleState {
	const isPassing = control === 'passing';
	const next = { ...state, view, control, intent: null, waiting: [], ...(state.network && { message: null }) };
	const sides = selectableSides(view);
	if (!view.outcome && !isPassing && sides.includes(state.target)) return state.waiting.reduce(receive, next);
	// Keys that were meant for a fleet that is gone must not land somewhere else, nor hand the keyboard over.
	const intent = state.waiting.some(isQuit) ? ({ type: 'quit' } as const) : null;
	if (view.outcome || isPassing) return { ...next, intent, mode: aiming, message: null, guard: null };
	const isTyping = state.mode.type === 'typing' && state.waiting.length === 0;
	const retargeted = { ...next, intent, target: sides[0], mode: isTyping ? state.mode : aiming };
	return control === 'watching' ? retargeted : { ...retargeted, guard: 'once', message: nextTargetWarning };
}

function takeHint(state: BattleState, advice: Advice): BattleState {
	const message: Notice = { text: hintOf(state.view.rules, advice), role: 'accent' };
	return carryOn({ ...state, cursor: advice.best ?? state.cursor }, message);
}

/** Once a request has been met, the keys that were typed after it take effect. */
function carryOn(state: BattleState, message: Notice): BattleState {
	return state.waiting.reduce(receive, { ...state, message, intent: null, waiting: [] });
}
