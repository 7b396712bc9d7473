import { modeOf } from '../modes/mode-of.js';
import { fullDebrief } from '../session/debrief.js';
import type { Opened } from './open.js';

/** Gives the latest result that can be shared, so that it can be left on the terminal after the game. */
export async function sharedResult(games: readonly Opened[], isAscii: boolean): Promise<string | null> {
	for (const game of games.toReversed()) {
		const share = game.type === 'battle' && game.session.snapshot().hasRecord && modeOf(game.session.setup).share;
		if (share) return share(await fullDebrief(game.session), isAscii);
	}
	return null;
}

/** Says what has become of the last game, if there is anything to say. */
export function savedSentence(game: Opened | undefined): string | null {
	if (game?.type === 'battle' && !game.session.snapshot().isSaved)
		return 'warning: The last moves of this game could not be saved.';
	const hasSave = game?.type === 'battle' ? game.session.hasSave : game?.type === 'lobby' && game.network.hasSave;
	return hasSave ? 'Your game is saved. Continue it from the menu, or with "battleship-tui resume".' : null;
}
