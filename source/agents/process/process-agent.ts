import { createRandom, type Random } from '../../engine/random.js';
import type { Rules } from '../../engine/rules.js';
import type { Agent } from '../../match/agent.js';
import { allCalls, defaultTimeout, disqualificationFor, type Player } from '../player.js';
import { playerAgent } from '../player-agent.js';
import { type OutsideBot, suitsPlayer } from '../spec.js';
import { viewAgent } from '../view-agent.js';
import { type BotEvent, BotProcess } from './bot-process.js';

export type ProcessOptions = {
	readonly seed: string;
	readonly timeout?: number;
	readonly onEvent?: (event: BotEvent) => void;
};

const mostLateEndings = 3;

const classicOnly = 'plays classic rules only. For a bot that plays any, start from "new-bot --protocol 2".';

/** Each process gets a new seed, or a restarted bot would repeat its crash. The seed fits a 32-bit integer. */
function start(bot: OutsideBot, random: Random, { timeout = defaultTimeout, onEvent }: ProcessOptions): BotProcess {
	return new BotProcess(bot, { seed: 1 + random.below(2 ** 31 - 1), timeout, onEvent });
}

/** An agent whose every call goes to the bot's process, in whichever protocol the bot has chosen. */
export function processAgent(bot: OutsideBot, options: ProcessOptions): Agent {
	const seeds = createRandom(options.seed);
	const fleets = createRandom(`${options.seed}/fleets`);
	let running = start(bot, seeds, options);
	let isClosed = false;
	let isFirstGame = true;
	let lateEndings = 0;
	const send = (call: string, ...params: unknown[]): Promise<unknown> => running.call(call, params);

	async function restart(): Promise<void> {
		await running.close();
		if (!isClosed) running = start(bot, seeds, options);
		await running.loaded;
	}

	async function newGame(opponentName: string): Promise<unknown> {
		const hasPlayed = running.hasBeenCalled;
		try {
			return await send('newGame', opponentName);
		} catch (error) {
			// A bot may exit after `game_over` and be noticed only now, which must not cost it this game.
			if (!hasPlayed || !running.hasExitedCleanly) throw error;
			await restart();
			return send('newGame', opponentName);
		}
	}

	const methods = allCalls.map((call) => [call, send.bind(null, call)]);
	// `BotProcess` times the calls, since only it knows when a queued call begins.
	const classic = playerAgent({ ...Object.fromEntries(methods), newGame } as Player, Infinity);
	let current = classic;
	let seated = { seat: 0, name: '' };
	return {
		async begin(seat, names) {
			if (!isFirstGame && running.fault !== null) await restart();
			isFirstGame = false;
			await running.loaded;
			try {
				await classic.begin?.(seat, names);
			} finally {
				current = running.protocol === 2 ? viewAgent(send, seat, names, fleets) : classic;
				seated = { seat, name: names[seat] };
			}
		},
		async place(rules) {
			if (current !== classic || suitsPlayer(rules)) return current.place(rules);
			throw disqualificationFor(seated.seat, seated.name, 'newGame', 'did not choose protocol 2.');
		},
		act: (view) => (current as Required<Agent>).act(view),
		observe: (seen) => current.observe?.(seen),
		flush: () => running.flush(),
		async end(ending, view) {
			// A bot that hangs in `game_over` loses nothing, but would delay every game by a time-out.
			if (lateEndings >= mostLateEndings) return;
			const wasRunning = running.fault === null;
			await current.end?.(ending, view);
			lateEndings = wasRunning && running.hasTimedOut ? lateEndings + 1 : 0;
		},
		close(): Promise<void> {
			isClosed = true;
			return running.close();
		},
	};
}

/** Why the bot can't play by these rules, worded to follow its name, or null if it can. */
export async function checkLoading(bot: OutsideBot, rules: Rules, options: ProcessOptions): Promise<string | null> {
	const trial = start(bot, createRandom(options.seed), options);
	await trial.loaded;
	// A program shows that it is ready only by answering.
	const failure = trial.isHosted
		? null
		: await trial.call('newGame', ['check']).then(
				() => null,
				(error: Error) => error.message,
			);
	const { fault, protocol } = trial;
	await trial.close();
	if (fault === null && (protocol === 2 || suitsPlayer(rules))) return null;
	return (fault ?? failure) === null ? classicOnly : `could not be loaded: it ${fault ?? failure}`;
}
