import { isHotSeat, seatNames } from '../modes/setup.js';
import type { Start } from '../modes/start.js';
import { open } from '../runtime/open.js';
import { savedNotice } from '../text/result.js';
import { inProcess } from '../worker/client.js';
import { EndOfInput, type LiveConsole } from './console.js';
import { playSession, waitFor } from './controller.js';
import { askFleet } from './setup-prompts.js';

/** Names the work that a signal must wait for before the program ends. */
export type BeforeExit = (work: () => Promise<unknown>) => void;

/** Opens a start, and plays it in lines of text. */
export async function runPlain(io: LiveConsole, start: Start, beforeExit: BeforeExit = () => {}): Promise<void> {
	const opened = await open(start, inProcess, true);
	switch (opened.type) {
		case 'placement': {
			const { setup, seat, random } = opened;
			if (isHotSeat(setup)) await waitFor(io, seatNames(setup)[seat]);
			const fleet = await askFleet(io, setup.rules, random);
			if (isHotSeat(setup)) io.clear();
			return runPlain(io, opened.withFleet(fleet), beforeExit);
		}
		case 'name':
		case 'relay-notice':
			return runPlain(io, await (await import('./friend-prompts.js')).askBeforeConnecting(io, opened), beforeExit);
		case 'lobby':
			return (await import('./network.js')).playAcrossMachines(io, opened.network, beforeExit);
		case 'battle':
			beforeExit(() => opened.session.flush());
			return playSession(io, opened.session).catch((error) => {
				// A pipe's transcript stays as the lab has it.
				if (
					error instanceof EndOfInput &&
					io.isInteractive &&
					opened.session.hasSave &&
					opened.session.snapshot().isSaved
				)
					io.say(savedNotice);
				throw error;
			});
		case 'campaign':
			return (await import('./campaign.js')).campaignPlain(io, (mission) => runPlain(io, mission, beforeExit));
		case 'puzzle':
			return (await import('./puzzles.js')).puzzlesPlain(io, opened.puzzles, opened.posed);
		case 'adviser':
			return (await import('./adviser.js')).advisePlain(io, opened.board, opened.hider);
		case 'replay':
			return (await import('./replay.js')).replayPlain(io, opened.playback);
	}
}
