import type { Audience } from '../text/narration.js';
import type { Notice } from '../text/notice.js';
import type { Debrief, Snapshot, VisibleSnapshot } from './snapshot.js';

/** The ways on from a game that has ended, apart from going back. */
export type Exit =
	'rematch' | 'retry' | 'next-game' | 'chart' | 'ending' | 'days' | 'review' | 'watch' | 'other-rules' | 'give-up';

/** All that sets one kind of game apart from another for a front end. The rules are no part of it. */
export type Mode = {
	/** Null if the game has hints. */
	readonly whyNoHints: string | null;
	/** These words follow "Resign" in the question, and say what else is lost. */
	readonly resignation?: string;
	title(game: VisibleSnapshot): string[];
	/** Plain mode says this first. */
	introduction?(game: Snapshot): string;
	/** Takes the place of the usual notice of whose turn it is. `isAiming` says that a salvo is partly chosen. */
	turn?(game: VisibleSnapshot, usual: Notice, isAiming: boolean): Notice;
	/** Refuses a shot out of turn. Without it, the shot is kept until the turn comes. */
	whyNotNow?(game: VisibleSnapshot): string;
	/** Says why the game cannot go on, if it cannot. */
	obstacle?(game: VisibleSnapshot): string | null;
	/** Says whether the player has had their first look at the game, though the view may not show it. */
	isUnderWay?(game: VisibleSnapshot): boolean;
	/** A way out for good that has no result. Where it `isOnly` one, the game cannot be resigned. */
	wayOut?(game: VisibleSnapshot): { readonly name: string; readonly question: string; readonly isOnly: boolean } | null;
	/** Says that the last move exists only on this machine, if that is so. */
	unsent?(game: VisibleSnapshot): string | null;
	scanWarning?(game: VisibleSnapshot): string;
	result(game: VisibleSnapshot, audience: Audience): Notice;
	/** Whether the ending is celebrated, where winning is not the whole of it. */
	isSuccess?(game: VisibleSnapshot): boolean;
	/** Takes the place of plain mode's `You win!` or `You lose...`. */
	lastLine?(game: VisibleSnapshot, audience: Audience, isScript: boolean): string | null;
	/** One more sentence under the figures of the ending. */
	remark?(game: VisibleSnapshot, debrief: Debrief): string | null;
	/** The result as text for a friend. */
	share?(debrief: Debrief, isAscii: boolean): string | null;
	exits(game: VisibleSnapshot): (Exit | false)[];
};
