import { forScreen } from '../engine/rules.js';
import { modeOf } from '../modes/mode-of.js';
import { judgedDebrief } from '../session/debrief.js';
import type { Session } from '../session/session.js';
import { unsentSentence } from '../text/network.js';
import { savedNotice } from '../text/result.js';
import type { Opened } from './open.js';

/** A game that has been left is kept only if its result can be shared, or if it has yet to be saved. */
export function mattersAtExit(game: Opened): boolean {
	return game.type === 'battle' && (!!modeOf(game.session.setup).share || !game.session.snapshot().isSaved);
}

/** Gives the games whose last moves the disk has refused so far. */
export function unsavedSessions(games: readonly Opened[]): Session[] {
	return games
		.flatMap((game) => (game.type === 'battle' ? [game.session] : []))
		.filter((session) => !session.snapshot().isSaved);
}

/** Gives the latest result that can be shared, so that it can be left on the terminal after the game. */
export async function sharedResult(games: readonly Opened[], isAscii: boolean): Promise<string | null> {
	for (const game of games.toReversed()) {
		const share = game.type === 'battle' && game.session.snapshot().hasRecord && modeOf(game.session.setup).share;
		if (share) return share(await judgedDebrief(game.session), isAscii);
	}
	return null;
}

/** Says what has become of the games, if there is anything to say. */
export function savedSentence(games: readonly Opened[]): string | null {
	const game = games.at(-1);
	if (game?.type === 'battle' && !game.session.snapshot().isSaved)
		return 'warning: The last moves of this game could not be saved.';
	if (unsavedSessions(games).length > 0) return 'warning: The last moves of an earlier game could not be saved.';
	const hasSave = game?.type === 'battle' ? game.session.hasSave : game?.type === 'lobby' && game.network.hasSave;
	if (!hasSave) return null;
	const status = game && 'network' in game && game.network?.status();
	const unsent = status && unsentSentence(status, status.rules && forScreen(status.rules));
	return unsent || savedNotice;
}
