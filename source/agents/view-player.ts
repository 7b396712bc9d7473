import type { Action, Move } from '../engine/action.js';
import type { Cell } from '../engine/cell.js';
import type { Observation } from '../engine/observation.js';
import type { Rules } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import type { View } from '../engine/view.js';
import type { Awaitable, GameResult } from './player.js';

/** A `View` as an outside bot gets it: plain JSON, with what the rules allow now worked out for it. */
export type BotView = Omit<View, 'log'> & {
	/** What the seat has observed, oldest first. */
	readonly log: readonly Observation[];
	/** Each seat's name. */
	readonly names: readonly string[];
	readonly legal: {
		/** The seats that can be fired at. A turn takes `shots` different ones of their `cells`. */
		readonly targets: readonly { readonly seat: number; readonly shots: number; readonly cells: readonly Cell[] }[];
		readonly moves: readonly Move[];
		/** How many scans are left. */
		readonly scans: number;
	};
};

/** A bot for any rules. One instance plays a whole match. Any method may return a promise. */
export type ViewPlayer = {
	newGame?(opponentName: string): unknown;
	/** Without this, or if it gives nothing, the bot is dealt a random fleet. */
	place?(rules: Rules): Awaitable<Fleet | null | undefined>;
	/** Called again after a move or a scan, until it fires. */
	act(view: BotView): Awaitable<Action>;
	/** The view shows every fleet. It is null if the game ended before they were placed. */
	gameOver?(result: GameResult | 'draw', disqualificationReason: string | null, view: BotView | null): unknown;
};
