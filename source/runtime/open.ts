import type { Playback } from '../coach/playback.js';
import type { Hider } from '../engine/fleet.js';
import { freshSeed, type Random } from '../engine/random.js';
import { forScreen } from '../engine/rules.js';
import type { Fleet } from '../engine/ship.js';
import { humanSeats, isDealt, type Setup, streamOf } from '../modes/setup.js';
import type { FriendQuestion, Start } from '../modes/start.js';
import type { PosedPuzzle, PuzzleSession } from '../practice/puzzles.js';
import type { RealBoard } from '../practice/real-board.js';
import type { NetworkGame } from '../remote/network-game.js';
import { Session } from '../session/session.js';
import { startSession } from '../session/start.js';
import type { RunTask } from '../worker/client.js';

/** What a `Start` leads to. The first three are questions, whose answers make another `Start`. */
export type Opened =
	| {
			readonly type: 'placement';
			readonly setup: Setup;
			readonly seat: number;
			/** The seat's random fleets are drawn from this. */
			readonly random: Random;
			withFleet(fleet: Fleet | undefined): Start;
	  }
	| Extract<Start, { type: 'campaign' }>
	| FriendQuestion
	| { readonly type: 'lobby'; readonly network: NetworkGame }
	/** `rest` is the same game as the computers play it on, once the people are out. */
	| { readonly type: 'battle'; readonly session: Session; readonly network?: NetworkGame; readonly rest?: Session }
	| { readonly type: 'puzzle'; readonly puzzles: PuzzleSession; readonly posed: PosedPuzzle }
	| { readonly type: 'adviser'; readonly board: RealBoard; readonly hider?: Hider }
	| { readonly type: 'replay'; readonly playback: Playback };

/** Opens anything that can be played, for either front end. Each kind's code is loaded only when it is wanted. */
export async function open(start: Start, runTask: RunTask, isPlain = false): Promise<Opened> {
	switch (start.type) {
		case 'new-game': {
			const { placed = [] } = start;
			const setup = { ...start.setup, seed: start.setup.seed ?? freshSeed() };
			const people = humanSeats(setup);
			const seat = isDealt(setup) ? undefined : people.at(placed.length);
			if (seat === undefined) {
				const bySeat = setup.seats.map((_, at) => placed[people.indexOf(at)]);
				return { type: 'battle', session: await startSession(setup, runTask, bySeat) };
			}
			const withFleet = (fleet: Fleet | undefined): Start => ({ type: 'new-game', setup, placed: [...placed, fleet] });
			return { type: 'placement', setup, seat, random: streamOf(setup, 'placement', seat), withFleet };
		}
		case 'saved-game': {
			const game = await (await import('./resume.js')).resume(runTask, start, isPlain);
			return game instanceof Session ? { type: 'battle', session: game } : { type: 'lobby', network: game };
		}
		case 'past-game':
			return { type: 'replay', playback: (await import('../history/past-game.js')).openPlayback(start.file, !isPlain) };
		case 'daily':
			return { type: 'battle', session: await (await import('../session/daily.js')).openDaily(runTask, start.date) };
		case 'friend': {
			const prepared = await (await import('../remote/network-request.js')).prepareRequest(start, isPlain);
			if ('start' in prepared) return prepared;
			return { type: 'lobby', network: await (await import('../remote/network-start.js')).startNetworkGame(prepared) };
		}
		case 'campaign':
			return start;
		case 'puzzles': {
			const puzzles = new (await import('../practice/puzzles.js')).PuzzleSession(runTask, start.weakness);
			return { type: 'puzzle', puzzles, posed: await puzzles.next() };
		}
		case 'real-board': {
			const { openRealBoard } = await import('../practice/real-board.js');
			return {
				type: 'adviser',
				board: openRealBoard(isPlain ? start.rules : forScreen(start.rules)),
				hider: start.hider,
			};
		}
	}
}
