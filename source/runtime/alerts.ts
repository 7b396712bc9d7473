import type { NetworkGame } from '../remote/network-game.js';
import { readSettings } from '../storage/settings.js';
import { alertSentence } from '../text/network.js';

/** In milliseconds. A player who has waited less than this is still looking at the window. */
const leastWait = 10_000;

const title = (text: string): string => `\x1b]2;${text}\x07`;

/** A terminal that keeps no stack of titles is left with an empty one, and shows its own. */
const [keepTitle, restoreTitle] = ['\x1b[22;2t', `${title('')}\x1b[23;2t`];

/** Terminals ignore a notification that they don't know, but some know both kinds, and would show two. */
function notification(text: string): string {
	const { env } = process;
	const isRxvtKind = env.VTE_VERSION || env.KONSOLE_VERSION || /^(rxvt|foot)/.test(env.TERM ?? '');
	return isRxvtKind ? `\x1b]777;notify;Battleship;${text}\x07` : `\x1b]9;Battleship: ${text}\x07`;
}

/** Calls the player back by the window's title, a notification and the bell, whenever a long wait for a friend ends. */
export function alertAfterWaits(game: NetworkGame, write: (text: string) => void): () => void {
	let waitingSince: number | null = null;
	let hasTitle = false;
	function clearTitle(): void {
		if (hasTitle) write(restoreTitle);
		hasTitle = false;
	}
	function follow(): void {
		const status = game.status();
		if (status.phase === 'connecting') return;
		if (status.turn === 'theirs') {
			waitingSince ??= performance.now();
			clearTitle();
			return;
		}
		const hasWaited = waitingSince !== null && performance.now() - waitingSince >= leastWait;
		waitingSince = null;
		if (!hasWaited || readSettings().settings.alerts === 'off') return;
		const text = alertSentence(status);
		write(`${keepTitle}${title(`${text} - Battleship`)}${notification(text)}\x07`);
		hasTitle = true;
	}
	const unsubscribe = game.subscribe(follow);
	follow();
	return () => {
		unsubscribe();
		clearTitle();
	};
}
