import type { Cell } from '../../engine/cell.js';
import { entriesOf } from '../../engine/log.js';
import type { Step } from '../../engine/ship.js';
import { isShared, opponentsOf, shotsFired, targetsOf, type View } from '../../engine/view.js';
import { boardLayoutOf } from '../../layout/game.js';
import type { Space } from '../../layout/viewport.js';
import type { Mode } from '../../modes/mode.js';
import { modeOf } from '../../modes/mode-of.js';
import { canResume, isDealt, isHotSeat } from '../../modes/setup.js';
import type { Debrief, VisibleSnapshot } from '../../modes/snapshot.js';
import { type Notice, warning } from '../../text/notice.js';
import type { BoardClick } from '../core/keys.js';
import { type Animation, still } from './animation.js';

/** What the player is in the middle of. */
export type Activity =
	| { readonly type: 'aim' }
	/** The player is shown the fleet that the rules have dealt. */
	| { readonly type: 'dealt' }
	/** A cell has been shot before, and a second press shoots it again. */
	| { readonly type: 'repeat' }
	| { readonly type: 'scan' }
	| { readonly type: 'typing'; readonly text: string; readonly purpose: 'aim' | 'scan' }
	| { readonly type: 'move'; readonly ship: number; readonly step: Step }
	/** `typed` is as much of "yes" as has been typed. */
	| { readonly type: 'resign'; readonly typed: string }
	/** The player is asked to accept that help marks the game. */
	| { readonly type: 'consent'; readonly to: 'hint' | 'odds'; readonly from: Activity }
	| { readonly type: 'leave' }
	/** The player is asked whether to take the mode's way out, which has no result. */
	| { readonly type: 'give-up' };

/** How a game that nobody plays is shown. `steps` counts the actions that have been asked for while it was paused. */
type Viewing = {
	readonly isPaused: boolean;
	readonly speed: number;
	readonly steps: number;
	readonly isSkipping: boolean;
};

/** What the battle screen knows beyond the game: none of it is a rule, and none of it is saved. */
export type BattleScreen = {
	readonly type: 'battle';
	/** Its view and its names are the full screen's own. `source` is the view as the session gave it. */
	readonly game: VisibleSnapshot;
	readonly source: View;
	readonly cursor: Cell;
	readonly target: number;
	/** The shots of this salvo that are chosen so far. */
	readonly aimed: readonly Cell[];
	/** The last click, until a key is pressed. A second click there fires. */
	readonly clicked: BoardClick | null;
	readonly viewing: Viewing;
	readonly activity: Activity;
	/** A hint, or why the last key did nothing. The next key clears it. */
	readonly feedback: Notice | null;
	readonly hasConsented: boolean;
	readonly showsOdds: boolean;
	/** The last odds stay up while the next are worked out, so that the map doesn't blink. */
	readonly odds: { readonly target: number; readonly chances: readonly number[] } | null;
	/** An Enter that comes next is probably a slip. This says for how long it is ignored. */
	readonly guard: 'once' | 'during-reply' | 'until-aimed' | null;
	/** The last few characters, which may be a cell that is being typed without its colon. */
	readonly typedCell: string;
	readonly animation: Animation;
	readonly debrief: Debrief | null;
};

export const nextTargetWarning = warning('You are now aiming at the next opponent.');

export const aiming: Activity = { type: 'aim' };

/** A resumed game, or a person's next turn at a shared keyboard, starts at their last shot. */
export function startBattle(game: VisibleSnapshot, source: View): BattleScreen {
	const { view, lineup } = game;
	const last = shotsFired(view).at(-1);
	const sides = selectableSides(view);
	const isUnresumable = !canResume(lineup) && game.viewer !== null;
	return {
		type: 'battle',
		game,
		source,
		cursor: last?.cell ?? { row: 0, column: 0 },
		target: sides.find((side) => side === last?.target) ?? sides[0],
		aimed: [],
		clicked: null,
		viewing: { isPaused: false, speed: 1, steps: 0, isSkipping: false },
		activity: isNewlyDealt(game) ? { type: 'dealt' } : aiming,
		feedback: isUnresumable ? warning('A game against an outside bot can be replayed later, but not resumed.') : null,
		hasConsented: game.isAssisted,
		showsOdds: false,
		odds: null,
		// The Enter that ended the hand-over may come twice. On a shared screen the other person's may be held down.
		guard: isShared(view) && last ? 'until-aimed' : isHotSeat(lineup) ? 'once' : null,
		typedCell: '',
		animation: still,
		debrief: null,
	};
}

/** A dealt fleet waits for Enter, since a player who is used to accepting a fleet would otherwise fire at A1. */
function isNewlyDealt(game: VisibleSnapshot): boolean {
	const { view, viewer, lineup } = game;
	if (modeOf(lineup).isUnderWay?.(game)) return false;
	if (lineup.autoPlace || !isDealt(lineup) || viewer === null || isShared(view) || view.outcome) return false;
	return view.round === 1 && entriesOf(view.log).every(({ by }) => by !== view.seat);
}

/** While `passing`, another person has the turn and is waiting for the keyboard. While `watching`, nobody plays. */
export function controlOf({ game: { viewer, awaited } }: BattleScreen): 'playing' | 'passing' | 'watching' {
	return viewer === null ? 'watching' : awaited === null ? 'playing' : 'passing';
}

export function modeIn({ game }: BattleScreen): Mode {
	return modeOf(game.lineup);
}

export function oddsShown({ game, showsOdds, odds, target }: BattleScreen): readonly number[] | undefined {
	return showsOdds && !game.view.outcome && odds?.target === target ? odds.chances : undefined;
}

export function showsResult({ game, animation }: BattleScreen): boolean {
	return game.view.outcome !== null && animation.shots.length === 0;
}

/** The opponents that Tab goes through. Once the game has ended, that is all of them. */
export function selectableSides(view: View): number[] {
	return view.outcome ? opponentsOf(view) : targetsOf(view);
}

export function warned(state: BattleScreen, text: string): BattleScreen {
	return { ...state, feedback: warning(text) };
}

/** Says whether the boards are too large for the window. */
export function scrolls(state: BattleScreen, space: Space): boolean {
	const { rules } = state.game.view;
	const { rows, columns } = boardLayoutOf(rules, space, showsResult(state));
	return !rules.solo && Math.min(rows, columns) < rules.size;
}
