import type { Action } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import type { Step } from '../../engine/ship.js';
import { opponentsOf, targetsOf, type View } from '../../engine/view.js';
import type { Key } from '../keys.js';

export type Mode =
	| { readonly type: 'aim' }
	/** Waiting for the second press that shoots a cell again. */
	| { readonly type: 'repeat' }
	| { readonly type: 'scan' }
	| { readonly type: 'typing'; readonly text: string; readonly purpose: 'aim' | 'scan' }
	| { readonly type: 'move'; readonly ship: number; readonly step: Step }
	| { readonly type: 'resign' }
	| { readonly type: 'leave' }
	| { readonly type: 'help'; readonly from: Mode };

/** What the screen wants done outside itself. */
export type Intent =
	| { readonly type: 'act'; readonly action: Action }
	| { readonly type: 'hint'; readonly target: number }
	| { readonly type: 'quit' | Exit };

export type Exit = 'menu' | 'rematch' | 'review';

/** What the battle screen knows beyond the game: none of it is a rule, and none of it is saved. */
export type BattleState = {
	readonly view: View;
	readonly cursor: Cell;
	readonly target: number;
	readonly mode: Mode;
	/** Why the last key did nothing. */
	readonly warning: string | null;
	readonly hint: string | null;
	readonly showsOdds: boolean;
	readonly intent: Intent | null;
	/** Keys typed ahead, from the first that has to wait for the player's turn. */
	readonly waiting: readonly Key[];
	/** Set where an Enter that comes next is probably a slip, and says for how long it is ignored. */
	readonly guard: 'once' | 'during-reply' | null;
	/** The last few characters, to notice a cell that was typed without its colon. */
	readonly stray: string;
};

export const aiming: Mode = { type: 'aim' };

export function startBattle(view: View): BattleState {
	return {
		view,
		cursor: { row: 0, column: 0 },
		target: targetsOf(view)[0] ?? selectableSides(view)[0],
		mode: aiming,
		warning: null,
		hint: null,
		showsOdds: false,
		intent: null,
		waiting: [],
		guard: null,
		stray: '',
	};
}

/** The opponents that Tab goes through. Once the game has ended, that is all of them. */
export function selectableSides(view: View): number[] {
	return view.outcome ? opponentsOf(view) : targetsOf(view);
}
