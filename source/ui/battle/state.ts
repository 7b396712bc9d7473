import type { Action } from '../../engine/action.js';
import type { Cell } from '../../engine/cell.js';
import type { Step } from '../../engine/ship.js';
import { isShared, opponentsOf, shotsFired, targetsOf, type View } from '../../engine/view.js';
import type { Status } from '../../net/status.js';
import { noDailyHints } from '../../text/daily.js';
import { noNetworkHints } from '../../text/network.js';
import type { Notice } from '../components/frame.js';
import type { Key, Paste } from '../keys.js';
import { usualViewing, type Viewing } from './pacer.js';

export type Mode =
	| { readonly type: 'aim' }
	/** Waiting for the second press that shoots a cell again. */
	| { readonly type: 'repeat' }
	| { readonly type: 'scan' }
	| { readonly type: 'typing'; readonly text: string; readonly purpose: 'aim' | 'scan' }
	| { readonly type: 'move'; readonly ship: number; readonly step: Step }
	/** `typed` is as much of "yes" as has been typed. */
	| { readonly type: 'resign'; readonly typed: string }
	/** Waiting for the player to accept that help marks the game. */
	| { readonly type: 'consent'; readonly to: 'hint' | 'odds'; readonly from: Mode }
	| { readonly type: 'leave' }
	/** Asking whether to stop waiting for the other machine after a result. */
	| { readonly type: 'give-up' }
	| { readonly type: 'help'; readonly from: Mode };

/** What the screen wants done outside itself. */
export type Intent =
	| { readonly type: 'act'; readonly action: Action }
	| { readonly type: 'hint'; readonly target: number; readonly aimed: readonly Cell[] }
	| { readonly type: 'copy' }
	| { readonly type: 'quit' | 'pass' | 'skip' | 'give-up' | Exit };

/** Those that the battle screen passes on. */
export type GameIntent = Exclude<Intent, { type: 'hint' | 'copy' }>;

export type Exit = 'menu' | 'rematch' | 'next-level' | 'review' | 'watch';

export type BoardClick = { readonly side: number; readonly cell: Cell };

export type Input = Key | Paste | BoardClick;

/** `passing`: the turn is another person's, who is waiting for the keyboard. `watching`: nobody plays. */
type Control = 'playing' | 'passing' | 'watching';

/** What the battle screen knows beyond the game: none of it is a rule, and none of it is saved. */
export type BattleState = {
	readonly view: View;
	readonly cursor: Cell;
	readonly target: number;
	/** The shots of this salvo that are chosen so far. */
	readonly aimed: readonly Cell[];
	/** The last click, until a key is pressed. The same again fires. */
	readonly clicked: BoardClick | null;
	readonly control: Control;
	readonly viewing: Viewing;
	readonly mode: Mode;
	/** A hint, or why the last key did nothing. The next key clears it. */
	readonly message: Notice | null;
	readonly showsOdds: boolean;
	readonly isAssisted: boolean;
	readonly intent: Intent | null;
	/** Keys typed ahead, from the first that has to wait for the player's turn. */
	readonly waiting: readonly Input[];
	/** Set where an Enter that comes next is probably a slip, and says for how long it is ignored. */
	readonly guard: 'once' | 'during-reply' | 'until-aimed' | null;
	/** The last few characters, to notice a cell that was typed without its colon. */
	readonly stray: string;
	/** Only in a game across machines. */
	readonly network?: Status & { readonly hasRecord: boolean };
	readonly isDaily?: boolean;
	/** The opponent to offer, after a clean win. */
	readonly nextLevel?: string | null;
	/** Added for the key bar: the boards don't fit the window. */
	readonly scrolls?: boolean;
};

export const nextTargetWarning: Notice = { text: 'You are now aiming at the next opponent.', role: 'warning' };

export const aiming: Mode = { type: 'aim' };

/** A resumed game, or a person's next turn at a shared keyboard, starts at their last shot. */
export function startBattle(view: View, control: Control = 'playing', isHotSeat = false): BattleState {
	const last = shotsFired(view).at(-1);
	const sides = selectableSides(view);
	return {
		view,
		cursor: last?.cell ?? { row: 0, column: 0 },
		target: sides.find((side) => side === last?.target) ?? sides[0],
		aimed: [],
		clicked: null,
		control,
		viewing: usualViewing,
		mode: aiming,
		message: null,
		showsOdds: false,
		isAssisted: false,
		intent: null,
		waiting: [],
		// The Enter that ended the hand-over may come twice. On a shared screen the other person's may be held down.
		guard: isShared(view) && last ? 'until-aimed' : isHotSeat ? 'once' : null,
		stray: '',
	};
}

/** The opponents that Tab goes through. Once the game has ended, that is all of them. */
export function selectableSides(view: View): number[] {
	return view.outcome ? opponentsOf(view) : targetsOf(view);
}

/** Null if the game has hints. */
export function whyNoHints({ network, isDaily }: BattleState): string | null {
	return network ? noNetworkHints : isDaily ? noDailyHints : null;
}

export function warned(state: BattleState, text: string): BattleState {
	return { ...state, message: { text, role: 'warning' } };
}
