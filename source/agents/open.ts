import { isStrategyName, strategies } from '../bots/strategies.js';
import { createRandom } from '../engine/random.js';
import { InputError } from '../engine/result.js';
import type { Agent } from '../match/agent.js';
import { Alpha } from './alpha.js';
import { playerAgent } from './player-agent.js';
import type { BotSpec } from './spec.js';
import { strategyAgent } from './strategy-agent.js';

type Options = {
	readonly seed: string;
	/** The seconds that one call to an outside bot may take. */
	readonly timeout?: number;
	/** Gets whatever an outside bot prints. */
	readonly onOutput?: (text: string) => void;
};

/** Whoever opens an agent must close it, since it may have a process. */
export async function openAgent(bot: BotSpec, { seed, timeout, onOutput }: Options): Promise<Agent> {
	if (isStrategyName(bot)) return strategyAgent(strategies[bot], createRandom(seed));
	if (bot === 'alpha') return playerAgent(new Alpha({ seed }), Infinity);
	return (await import('./process/process-agent.js')).processAgent(bot, timeout, onOutput);
}

/** Starts each outside bot once, so that one that can't be loaded is reported before any game. */
export async function requireLoadable(bots: readonly BotSpec[]): Promise<void> {
	for (const bot of bots) {
		if (typeof bot === 'string') continue;
		const fault = await (await import('./process/process-agent.js')).checkLoading(bot);
		if (fault) throw new InputError(`The bot ${bot.name} could not be loaded: it ${fault}`);
	}
}
