import type { Agent } from '../../match/agent.js';
import { allCalls, type Player } from '../player.js';
import { playerAgent } from '../player-agent.js';
import type { OutsideBot } from '../spec.js';
import { sleep } from '../stopwatch.js';
import { BotProcess } from './bot-process.js';

/** A command that can't start, such as a script with a syntax error, has exited by then. */
const commandGrace = 400;

/** A `Player` whose every call goes to the bot's process. */
export function processAgent(bot: OutsideBot, timeout?: number, onOutput?: (text: string) => void): Agent {
	let running = new BotProcess(bot, onOutput);
	let isClosed = false;
	const methods = allCalls.map((call) => [call, (...params: unknown[]) => running.call(call, params)]);
	let isFirstGame = true;

	async function restart(): Promise<void> {
		await running.close();
		if (!isClosed) running = new BotProcess(bot, onOutput);
		await running.loaded;
	}

	async function newGame(opponentName: string): Promise<unknown> {
		const hasPlayed = running.hasBeenCalled;
		try {
			return await running.call('newGame', [opponentName]);
		} catch (error) {
			// A bot that signs off after `game_over` may be seen to go only now, and that must not cost it this game.
			if (!hasPlayed || !running.hasSignedOff) throw error;
			await restart();
			return running.call('newGame', [opponentName]);
		}
	}

	const agent = playerAgent({ ...Object.fromEntries(methods), newGame } as Player, timeout, false);
	return {
		...agent,
		// Starting the bot, or starting it again if the last game broke it, is not on the game's clock.
		async begin(seat, names) {
			if (!isFirstGame && !running.isUsable) await restart();
			isFirstGame = false;
			await running.loaded;
			await agent.begin?.(seat, names);
		},
		close(): Promise<void> {
			isClosed = true;
			return running.close();
		},
	};
}

export async function checkLoading(bot: OutsideBot): Promise<string | null> {
	const trial = new BotProcess(bot);
	await (bot.kind === 'exec' ? sleep(commandGrace) : trial.loaded);
	const { fault } = trial;
	await trial.close();
	return fault;
}
