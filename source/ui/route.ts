import type { Playback } from '../coach/playback.js';
import { type Rules, withLetters } from '../engine/rules.js';
import { humanSeats, rematchOf, type Setup } from '../modes/setup.js';
import { type PosedPuzzle, PuzzleSession } from '../practice/puzzles.js';
import type { RealBoard } from '../practice/real-board.js';
import { levelAfter, setupAgainst } from '../progress/ladder.js';
import type { NetworkGame } from '../remote/network-game.js';
import type { NetworkRequest } from '../remote/network-start.js';
import { openDaily } from '../session/daily.js';
import { Session } from '../session/session.js';
import { type PlacedFleets, startSession, watchRest } from '../session/start.js';
import { readSettings } from '../storage/settings.js';
import type { RunTask } from '../worker/client.js';
import type { Exit } from './battle/state.js';

/** Where a command can open the app. It is plain data. Without a `file`, the game is the one that was played last. */
export type Start =
	| { readonly screen: 'menu'; readonly warning?: string }
	| { readonly screen: 'real-board'; readonly rules: Rules }
	| { readonly screen: 'new-game'; readonly setup: Setup; readonly placed?: PlacedFleets }
	/** `isAccepted` says that the player has just been told what public relays see. */
	| { readonly screen: 'friend'; readonly request: NetworkRequest; readonly isAccepted?: boolean }
	| { readonly screen: 'daily'; readonly date?: string }
	| { readonly screen: 'puzzles' }
	| { readonly screen: 'saved-game'; readonly file?: string }
	| { readonly screen: 'past-game'; readonly file?: string };

/** Where the app is. */
export type Route =
	| Extract<Start, { screen: 'menu' }>
	| { readonly screen: 'adviser'; readonly board: RealBoard }
	| { readonly screen: 'puzzle'; readonly session: PuzzleSession; readonly posed: PosedPuzzle }
	| { readonly screen: 'settings' }
	| { readonly screen: 'replay'; readonly playback: Playback; readonly from?: Route }
	| { readonly screen: 'placement'; readonly setup: Setup }
	| { readonly screen: 'relay-notice'; readonly request: NetworkRequest }
	/** A game across machines, until its battle begins. */
	| { readonly screen: 'lobby'; readonly game: NetworkGame }
	/** `rest` is the same game as the computers play it on, once the people are out. */
	| { readonly screen: 'battle'; readonly session: Session; readonly rest?: Session };

export type Destination = Start | Route;

/** Opens whatever the destination needs before it can be shown. */
export async function routeTo(to: Destination, runTask: RunTask): Promise<Route> {
	switch (to.screen) {
		case 'new-game':
			if (!to.placed && !to.setup.autoPlace && humanSeats(to.setup).length > 0)
				return { screen: 'placement', setup: to.setup };
			return { screen: 'battle', session: await startSession(to.setup, runTask, to.placed) };
		case 'daily':
			return { screen: 'battle', session: await openDaily(runTask, to.date) };
		case 'puzzles':
			return nextPuzzle(new PuzzleSession(runTask));
		case 'saved-game': {
			const { resumeSession } = await import('../session/resume.js');
			const resumed = await resumeSession(runTask, { chosen: to.file });
			return resumed instanceof Session ? { screen: 'battle', session: resumed } : { screen: 'lobby', game: resumed };
		}
		case 'friend': {
			const { checkRequest, startNetworkGame, usesPublicRelays } = await import('../remote/network-start.js');
			await checkRequest(to.request);
			if (usesPublicRelays(to.request) && !to.isAccepted && !readSettings().settings.acceptsPublicRelays)
				return { screen: 'relay-notice', request: to.request };
			return { screen: 'lobby', game: await startNetworkGame(to.request) };
		}
		case 'real-board':
			return {
				screen: 'adviser',
				board: (await import('../practice/real-board.js')).openRealBoard(withLetters(to.rules)),
			};
		case 'past-game':
			return { screen: 'replay', playback: (await import('../history/past-game.js')).openPlayback(to.file, true) };
		default:
			return to;
	}
}

export async function nextPuzzle(session: PuzzleSession): Promise<Route> {
	return { screen: 'puzzle', session, posed: await session.next() };
}

/** Where each way out of a battle leads. */
export async function destinationAfter(
	battle: Extract<Route, { screen: 'battle' }>,
	exit: Exit,
	runTask: RunTask,
): Promise<Destination> {
	const { session, rest } = battle;
	if (exit === 'watch') return { ...battle, rest: await watchRest(session, runTask) };
	if (exit === 'review') {
		const playback = (await import('../history/past-game.js')).playbackOf(session);
		return { screen: 'replay', playback, from: battle };
	}
	await Promise.all([session.close(), rest?.close()]);
	if (exit === 'menu') {
		await session.network?.close();
		return { screen: 'menu' };
	}
	if (session.network) {
		session.network.askForRematch();
		return { screen: 'lobby', game: session.network };
	}
	const stronger = exit === 'next-level' && levelAfter(session);
	if (stronger) return { screen: 'new-game', setup: setupAgainst(session.setup, stronger) };
	return { screen: 'new-game', setup: rematchOf(session.setup, session.snapshot().view?.outcome?.winner) };
}
